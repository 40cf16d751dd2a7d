# A C program against its own build, with no marks: the ticks are found, and each kind of fault is
# caught and explained. The program waits in three places, so pass N ends with tick 3N.
. "$SOURCE_DIR/tests/support/lib.sh"
needs x64sc "$OPEN_ROMS" cl65
needs_translator
cp "$SOURCE_DIR"/tests/vice/programs/*.c .
printf '%s\n' '3..5 fire' '6..8 joy1:left' '9..11 key:e' '12..14 up key:a key:space' >play.txt

# against STATUS PROGRAM [CL65-FLAG...]
against() {
    cl65 -t c64 -Ln game.lbl -o game.prg "${@:3}" "$2"
    exits "$1" goldframe lockstep "$2" game.prg --compiler cc65 --input play.txt --ticks 40
}
# fault NAME TICK WHAT SOURCE-TEXT
fault() {
    against 1 senses.c "-DFAULT=$1"
    says out "^differs at tick $2:"
    says out "$3"
    says out "^senses.c:$(grep -nF "$4" senses.c | cut -d: -f1) last stored"
}

against 0 senses.c
says out "^lost frames: 0 in VICE"
says out "^pictures: [3-9][0-9]% "
lacks out "estimated"
fault POINTER 18 'pointer of sprite 0 differs: expected \$81, found \$82' 'WRONG(POINTER)'
says out "^wrote game.diff.png"
lacks err "older"
[ -s game.diff.png ] || fail "no picture"
fault SHAPE 18 "shape of sprite 0 differs, first in byte 7" 'WRONG(SHAPE)'
fault FONT 18 'font differs, first in character \$20, byte 3' 'WRONG(FONT)'
fault BITMAP 24 "bitmap differs, first in row 24, column 32" 'WRONG(BITMAP)'
fault PITCH 18 'SID differs, first at \$D401' 'WRONG(PITCH)'
fault NOTE 18 "notes that the SID's voice 1 began" '= 0x11;'
fault VARIABLE 21 "since tick 18: scores\[1\], now 8 in the model and 10 in VICE" '/ 10'

# The KERNAL's interrupt, left on, changes nothing here but the timing.
cat >quiet.c <<'C'
#define AT(address) (*(volatile unsigned char *)(address))
int main(void) {
    AT(0xDC0D) = OFF;
    for (;;) {
        while (AT(0xD011) & 0x80) {}
        while (!(AT(0xD011) & 0x80)) {}
        ++AT(0x0400);
    }
    return 0;
}
C
cl65 -t c64 -DOFF=0 -o game.prg quiet.c
sleep 2 && touch quiet.c # a later second by any file system's clock
exits 1 goldframe lockstep quiet.c game.prg --compiler cc65 -D OFF=0x7F --ticks 20
says out "keeps taking interrupts"
says err "game.prg is older than quiet.c"

# The border shows how long the work takes, which is a third of a frame in the model. Wherever that
# ends in the build, the lines after it are compared.
cat >meter.c <<'C'
#define AT(address) (*(volatile unsigned char *)(address))
static unsigned char i;
int main(void) {
    for (;;) {
        while (AT(0xD011) & 0x80) {}
        while (!(AT(0xD011) & 0x80)) {}
        AT(0xD020) = 2;
        for (i = 0; i < 200; i++) {
            __asm__("inc $02");
#ifdef SLOWER
            __asm__("inc $02");
            __asm__("inc $02");
            __asm__("inc $02");
#endif
        }
        AT(0xD020) = 5;
    }
    return 0;
}
C
against 0 meter.c -O
says out "^pictures: [5-9][0-9]% "
against 0 meter.c -DSLOWER
says out "^pictures: [1-5][0-9]% "

against 0 flag.c
against 1 flag.c -DSPLIT=5
says out "picture differs .* raster line 10[0-9] .* expected red, found green"

# What a program that never waits shows depends on its speed, so there is nothing to pass.
echo 'int main(void) { unsigned char n = 0; for (;;) *(volatile char *)0x400 = ++n; return 0; }' >busy.c
against 2 busy.c
says err "could not be compared"

printf '9 key:restore\n' >play.txt
against 2 flag.c
says err "RESTORE"
