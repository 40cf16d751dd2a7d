/* Its handler runs during the wait, or with STRUCK during the work. */
#include <c64.h>
#include <string.h>
static volatile unsigned char frame;
static unsigned char step, steps, i;
static void handler(void) {
    VIC.irr = 1;
    frame = 1;
    for (step = ++steps & 7; step != 0; step--) {
        ++*(unsigned char *)0x0401;
    }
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
