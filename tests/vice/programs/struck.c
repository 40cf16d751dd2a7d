/* The KERNAL's interrupt strikes just after each wait, two cycles later in every tick: in a routine
 * that the tick has called, or right behind the tick's only store. */
#define AT(address) (*(volatile unsigned char *)(address))
#define WAIT()                     \
    while (AT(0xD011) & 0x80) {    \
    }                              \
    while (!(AT(0xD011) & 0x80)) { \
    }

enum { PAL_FRAME = 312 * 63 };

static void count(void) {
    ++AT(0x0400);
}

int main(void) {
    AT(0xDC04) = (PAL_FRAME + 1) & 0xFF;
    AT(0xDC05) = (PAL_FRAME + 1) >> 8;
    WAIT();
    AT(0xDC0E) = 0x11;
    for (;;) {
        WAIT();
        count();
    }
    return 0;
}
