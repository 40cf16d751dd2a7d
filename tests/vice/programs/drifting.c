/* Each pass takes a little over a frame, so the ticks end lower and lower, and cross a split. With
 * SLOWER they drift 60 cycles further each time. */
#ifndef LOWER
#define LOWER 0
#endif
#ifndef WRONG
#define WRONG 0
#endif
#define AT(address) (*(volatile unsigned char *)(address))

unsigned char passes, rounds;

static void on_raster(void) {
    AT(0xD019) = 1;
    if (AT(0xD012) < 200) {
        AT(0xD020) = 2;
        AT(0xD012) = 200;
    } else {
        AT(0xD020) = LOWER;
        AT(0xD012) = 60;
    }
    __asm__("jmp $ea81");
}

static void work(void) {
    for (rounds = 0; rounds < 14; ++rounds) {
        __asm__("ldx #255");
    again:
        __asm__("dex");
        __asm__("bne %g", again);
    }
    for (rounds = 0; rounds < 28; ++rounds) {
        AT(0xC000) = rounds;
    }
#ifdef SLOWER
    __asm__("ldx #12");
slower:
    __asm__("dex");
    __asm__("bne %g", slower);
#endif
}

int main(void) {
    AT(0xDC0D) = 0x7F;
    *(void (**)(void))0x0314 = on_raster;
    AT(0xD011) = 0x1B;
    AT(0xD012) = 60;
    AT(0xD019) = 1;
    AT(0xD01A) = 1;
    while (!(AT(0xD011) & 0x80)) {
    }
    for (;;) {
        while (AT(0xD011) & 0x80) {
        }
        while (AT(0xD012) < 100) {
        }
        ++passes;
        work();
#ifdef METER
        AT(0x0401) = AT(0xD012);
#endif
        AT(0x0400) = passes + (passes == WRONG);
    }
    return 0;
}
