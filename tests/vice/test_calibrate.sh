# An unchanged C program's costs, measured on one script, predict another's ticks.
. "$SOURCE_DIR/tests/support/lib.sh"
needs_translator
needs cl65 x64sc "$OPEN_ROMS"

cp "$SOURCE_DIR/examples/lantern/lantern.c" .
cl65 -t c64 -Oirs -o lantern.prg lantern.c
printf '%s\n' '5 fire' '10..70 down right' '71..150 left' '151..230 up' '231..400 right' >other.txt
calibrate() { goldframe calibrate lantern.c lantern.prg --compiler cc65 "$@"; }
exits 1 calibrate --input other.txt --ticks 100 --check
exits 0 calibrate --input "$SOURCE_DIR/examples/lantern/goldens/hunt.input" --ticks 800 -o lantern.costs
exits 0 calibrate --input other.txt --ticks 400 --costs lantern.costs --check
says out "median 0\.[0-9]+%"
cat out

# A tick that waits on its interrupt's flag costs its own few cycles, and not the wait.
cat >flag.c <<'C'
#include <c64.h>
#include <string.h>
static volatile unsigned char frame;
static unsigned char step, steps, i;
static void handler(void) {
    VIC.irr = 1;
    frame = 1;
#ifdef STRUCK
    for (step = ++steps & 7; step != 0; step--) {
        ++*(unsigned char *)0x0401;
    }
#endif
    __asm__("jmp $ea81");
}
int main(void) {
    __asm__("sei");
    memset((void *)0x0400, 32, 1000);
    CIA1.icr = 0x7F;
    __asm__("bit $dc0d");
    *(void (**)(void))0x0314 = handler;
    VIC.ctrl1 = 0x1B;
    VIC.rasterline = 251;
    VIC.irr = 1;
    VIC.imr = 1;
    __asm__("cli");
    for (;;) {
#ifdef STRUCK
        while (VIC.rasterline != 248) {
        }
        for (i = 0; i < 60; i++) {
            ++*(unsigned char *)0x0402;
        }
#else
        while (!frame) {
        }
#endif
        frame = 0;
        ++*(unsigned char *)0x0400;
    }
}
C
cl65 -t c64 -Oirs -o flag.prg flag.c
exits 0 goldframe calibrate flag.c flag.prg --compiler cc65 --ticks 50 -o flag.costs
cat out
exits 0 goldframe budget flag.c --compiler cc65 --ticks 50 --costs flag.costs
says out "typical \(median\) +[1-3][0-9] "

# A handler that strikes during the work is measured with it.
cl65 -t c64 -Oirs -DSTRUCK -o struck.prg flag.c
exits 0 goldframe calibrate flag.c struck.prg --compiler cc65 -D STRUCK --ticks 50 -o struck.costs
says struck.costs "^function handler "
says out "no tick is out by a raster line"
cat out
