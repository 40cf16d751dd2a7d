# Games whose ticks are not simply work and then a wait for the raster.
source "$SOURCE_DIR/tests/support/lib.sh"
needs_translator

cat >game.c <<'END'
#define AT(address) (*(volatile char *)(address))
volatile char flag;
/* Passes so many raster lines, which is work that depends on no estimate. */
static void work(void) {
    unsigned seen = 0;
    char last = AT(0xD012);
    while (seen < LINES) {
        char line = AT(0xD012);
        if (line != last) seen++;
        last = line;
        AT(0xC000)++;
    }
}
__hwinterrupt void handler(void) {
    flag = 1;
#ifdef IN_HANDLER
    work();
#endif
    AT(0xD019) = 1;
}
int main(void) {
    __asm { sei }
    AT(0xDC0D) = 0x7F;
    flag = AT(0xDC0D);
    AT(1) = 0x35;
    *(void **)0xFFFE = handler;
    AT(0xD011) = 0x0B;
    AT(0xD012) = 10;
    AT(0xD01A) = 1;
    __asm { cli }
#if defined IN_HANDLER
    for (;;) {}
#elif defined TITLE
    while (AT(0xDC00) & 16) {}
#elif defined SEEDING
    while (AT(0xDC00) & 16) AT(0xC001)++;
#endif
    for (char pass = 0;; pass++) {
        while (!flag) {}
        flag = 0;
        work();
#ifdef STATUS
        if (pass == 5) return STATUS;
#endif
    }
}
END
budget() { exits "$1" goldframe budget game.c --ticks 100 --max-lost-frames 0 "${@:2}"; }

# 390 lines are a frame and a quarter, so every fourth tick has used up another frame.
budget 0 -D LINES=280
budget 1 -D LINES=390
says out "Lost frames: 2[56],"

# The handler misses every other interrupt.
budget 0 -D LINES=200 -D IN_HANDLER
says out "In 100 ticks, from tick 1, the program works only in interrupt handlers"
says out "worst .* 20[01]\.[0-9] "
budget 1 -D LINES=200 -D IN_HANDLER --max-cycles 10000
budget 1 -D LINES=390 -D IN_HANDLER
says out "Lost frames: 50,"

echo "50..52 fire" >start.input
budget 2 -D LINES=390 -D TITLE
says err "no tick of game.c is a pass of a main loop.*only waits.*give it input"
budget 1 -D LINES=390 -D TITLE --input start.input
says out "In 49 ticks, from tick 1, the program only waits"
budget 2 -D LINES=390 -D SEEDING
says err "works without ever waiting"
exits 0 goldframe budget game.c --ticks 100 -D LINES=390 -D TITLE

budget 2 -D LINES=200 -D STATUS=3
says err "ended with status 3"
budget 0 -D LINES=200 -D STATUS=0
says out "In 94 ticks, from tick 7, the program has ended"

# Each pass takes 5 cycles more than the last, so one or two miss the line by less than the wait
# takes to notice it. They too lose a frame: all the frames that are not ticks are lost ones.
cat >creeping.c <<'END'
#define AT(address) (*(volatile char *)(address))
char rounds;
int main(void) {
    __asm { sei }
    AT(0xD011) = 0x0B;
    for (;;) {
        while (AT(0xD011) & 0x80) {}
        while (!(AT(0xD011) & 0x80)) {}
        rounds++;
        __asm {
            ldy #15
        outer:
            ldx #255
        inner:
            dex
            bne inner
            dey
            bne outer
            ldx rounds
        extra:
            dex
            bne extra
        }
    }
}
END
exits 0 goldframe budget creeping.c --ticks 120 --csv
awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) column[$i] = i }
    NR > 3 && $column["frame"] - frame != 1 + lost { print "tick " $1 - 1 " is miscounted"; exit 1 }
    NR > 2 { frame = $column["frame"]; lost = $column["lost_frames"]; all += lost }
    END { exit all < 20 || all > 60 || NR != 122 }' out || fail "lost frames are not those that passed"
# A tick starts 6 cycles after the line does, and the wait's first look takes 4.
awk -F, -v late=$((312 * 63 - 6 - 4)) 'NR > 2 && ($4 >= late) != $5 { exit 1 }' out ||
    fail "a frame is lost from another length of tick"
