# A wait of another length is a difference, unless chance may have made it so.
. "$SOURCE_DIR/tests/support/lib.sh"
needs x64sc "$OPEN_ROMS" cl65
needs_translator

# program BODY: a main loop, with the KERNAL's interrupt left on. `count` is 1 in the model.
program() {
    cat >game.c <<C
#define AT(address) (*(volatile unsigned char *)(address))
#ifndef COUNT
#define COUNT 1
#endif
unsigned char pass, i, end, count = COUNT;
int main(void) {
    for (;;) {
        $1
        AT(0x0400) = ++pass;
    }
    return 0;
}
C
}
# against STATUS COUNT TICKS
against() {
    cl65 -t c64 -O -DCOUNT="$2" -o game.prg game.c
    exits "$1" goldframe lockstep game.c game.prg --compiler cc65 --ticks "$3"
}

# At half speed each wait is only a jiffy longer, which is 0.83 of a frame.
program 'end = AT(0xA2) + count; while (AT(0xA2) != end) {}'
against 0 1 30
lacks out "wait in VICE"
against 0 2 7
says out "^a longer or shorter wait in VICE, which timing may explain: [78] ticks"
against 1 2 30
says out "^the tick waits for 1.7 frames in VICE, and for 0.8 in the model$"

# The interrupt sometimes hides the line from one side, as its length is not the same on both.
program 'while (AT(0xD012) != 255) {} while (AT(0xD012) == 255) {}'
against 0 1 500
says out "^a longer or shorter wait in VICE, which timing may explain: [1-9] ticks?"

# The first loop ends on line 256, just after the line on which the whole wait will.
program 'for (i = 0; i < 4; ++i) { while (AT(0xD012) >= 250) {} while (AT(0xD012) < 250) {} }'
against 0 1 40
lacks out "wait in VICE"
