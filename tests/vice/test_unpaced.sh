# C programs whose waits are hard to meet at: there are none, they never have to wait, or they come late.
. "$SOURCE_DIR/tests/support/lib.sh"
needs x64sc "$OPEN_ROMS" cl65
needs_translator
cp "$SOURCE_DIR"/tests/vice/programs/*.c .

# against STATUS PROGRAM [CL65-FLAG...]
against() {
    cl65 -t c64 -o game.prg "${@:3}" "$2"
    exits "$1" goldframe lockstep "$2" game.prg --compiler cc65 --ticks 30 --timeout "${timeout:-30}"
}

against 0 restless.c
says out "^never waiting, so compared by the order of its stores.*: 31 ticks, from tick 0"
# About 12 steps take a frame, so each of these comes after most ticks have matched.
for fault in WRONG SKIP STOP; do
    against 2 restless.c -D$fault=300
    says err "in tick (1[6-9]|2[0-9]) VICE stopped showing"
    says err "31 of the ticks, from tick 0, could not be compared"
done

against 0 hasty.c
against 1 hasty.c -DWRONG=9
says out "^differs at tick 18:"

against 0 struck.c -O
lacks out "estimated"

against 0 tight.c -O -DBUILD
says out "^the model ran with (75|50)% of its estimated costs: .* in tick 1,"
against 1 tight.c -O -DBUILD -DWRONG=9
says out "^differs at tick 18:"

# Unoptimised, the second loop goes round only twice.
cat >brief.c <<'END'
#include <c64.h>
int main(void) {
    for (;;) {
        ++*(volatile char *)0x400;
        while (VIC.rasterline != 250) {}
        while (VIC.rasterline == 250) {}
    }
    return 0;
}
END
against 0 brief.c

# Its first tick takes 7 seconds on the C64.
cat >late.c <<'END'
int main(void) {
    volatile unsigned long count;
    for (count = 0; count < 20000; count++) *(volatile char *)0x400 = count >> 8;
    for (;;) {}
    return 0;
}
END
timeout=4 against 0 late.c
lacks out "never waiting|not compared"
