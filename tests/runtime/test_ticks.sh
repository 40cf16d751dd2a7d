# Where the ticks of a C program end. Each program counts its passes in the first screen cell.
source "$SOURCE_DIR/tests/translate/lib.sh"

cat >game.c <<'END'
#define REG(address) (*(volatile unsigned char *)(address))
#define PASS ++REG(0x0400)
volatile unsigned char frames;
unsigned char state;
static void wait_top(void) { while (REG(0xD011) & 0x80) {} }
static void wait_bottom(void) { while (!(REG(0xD011) & 0x80)) {} }
static void wait_frame(void) { wait_top(); wait_bottom(); }
static void work(unsigned n) { while (n--) REG(0xC000) = n; }
__hwinterrupt void on_raster(void) { frames++; REG(0xD019) = 1; }
static void use_interrupt(void) {
    REG(0xDC0D) = 0x7F;
    state = REG(0xDC0D);
    *(void **)0xFFFE = on_raster;
    REG(1) = 0x35;
    REG(0xD011) = 0x1B;
    REG(0xD019) = REG(0xD01A) = 1;
}

static void usual(void) { for (;;) { wait_frame(); PASS; } }
static void round_the_loop(void) { for (int i = 0;; i++) { wait_bottom(); PASS; wait_top(); } }
static void two_frames(void) { for (;;) { wait_frame(); wait_frame(); PASS; } }
static void too_slow(void) { for (;;) { wait_frame(); PASS; work(1); while (REG(0xD012) != 0) work(1); work(1); while (!(REG(0xD011) & 0x80)) work(1); } }
static void on_flag(void) { use_interrupt(); for (;;) { frames = 0; while (frames < 3) {} PASS; } }
static void if_flag(void) { use_interrupt(); frames = 0; for (;;) if (frames) { frames = 0; PASS; } }
static void twice_a_frame(void) { for (;;) { while (REG(0xD012) != 100) {} PASS; while (REG(0xD012) != 200) {} PASS; } }
static void reading_twice(void) { for (;;) { wait_frame(); while (REG(0xD012) != REG(0xD012)) {} PASS; } }
static void no_default(void) { for (;;) { wait_frame(); state = 2; while (state) switch (state) { case 2: state = 1; break; case 1: state = 0; } PASS; } }
static void on_fire(void) { while (REG(0xDC00) & 16) {} for (;;) { PASS; wait_frame(); } }
static void long_boot(void) { work(60000); usual(); }
static void never_waits(void) { for (;;) work(100); }
static void polls_as_it_works(void) { while (REG(0xDC00) & 16) work(100); PASS; }
static void stops(void) { PASS; for (;;) {} }
static void returns(void) { PASS; }

int main(void) {
    REG(0x0400) = 0;
    PROGRAM();
    return 0;
}
END
echo '12..14 fire' >fire.txt
goldframe() { "$BUILD_DIR/goldframe" "$@" -D PROGRAM="$program" --input fire.txt; }
passes() { goldframe dump game.c --tick "$1" --format bin 2>/dev/null | od -An -N1 -tu1 | tr -d ' '; }
column() { awk -F, -v name="$2" -v row="$1" 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i } $1 == row { print $at[name] }' budget.csv; }

# expect PROGRAM PASSES FRAMES LOST: the passes by tick 20, the frames from tick 10 to tick 20, and
# what tick 20 loses.
expect() {
    program=$1
    goldframe budget game.c --ticks 20 --csv >budget.csv
    local found="$(passes 20) $(($(column 20 frame) - $(column 10 frame))) $(column 20 lost_frames)"
    [ "$found" = "${*:2}" ] || fail "$1 gives $found, not ${*:2}"
}

expect usual 20 10 0
[ "$(column 20 cycles)" -lt 100 ] || fail "the wait counts as work"
expect round_the_loop 20 10 0
expect two_frames 20 20 0
expect too_slow 20 20 1
expect on_flag 20 30 0
expect if_flag 20 10 0
expect twice_a_frame 20 5 0
expect reading_twice 20 10 0
expect no_default 20 10 0
expect on_fire 9 10 0
expect long_boot 20 10 0
[ "$(column 1 frame)" -gt 20 ] || fail "the boot was cut into ticks"
expect never_waits 0 10 0
expect polls_as_it_works 1 10 0
[ "$(passes 11)" = 0 ] || fail "it saw the button early"
expect stops 1 10 0
expect returns 1 10 0

# With every cost a hundred times as large, the passes are the same.
program=round_the_loop
"$BUILD_DIR/goldframe" costs game.c -D PROGRAM=$program | awk '$2 ~ /^[0-9]+$/ && NR > 1 { $2 *= 100 } 1' >slow.costs
[ "$(goldframe dump game.c --tick 20 --costs slow.costs --format bin | od -An -N1 -tu1)" -eq 20 ] ||
    fail "the ticks depend on the costs"
