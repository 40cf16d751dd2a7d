/* A handler plays a scale. Each pass takes half a frame, but the fifth takes about twenty frames,
 * and so decides how far the scale has got. It also starts a second voice when it is half done. */
#ifndef WRONG
#define WRONG 0
#endif
#ifndef FIRST_HALF
#define FIRST_HALF 1500
#define SECOND_HALF 1500
#endif
#define AT(address) (*(volatile unsigned char *)(address))

volatile unsigned char frames, has_second_voice;
unsigned char second_pitch;

static void on_raster(void) {
    AT(0xD019) = 1;
    ++frames;
    AT(0xD401) = frames + (frames == WRONG);
    if (has_second_voice) {
        AT(0xD408) = ++second_pitch;
    }
    __asm__("jmp $ea81");
}

static void work(unsigned rounds) {
    while (rounds-- > 0) {
        AT(0xC000) = rounds;
    }
}

int main(void) {
    unsigned char pass = 0;
    unsigned char seen;
    AT(0xDC0D) = 0x7F;
    while (AT(0xD012) != 100) {
    }
    *(void (**)(void))0x0314 = on_raster;
    AT(0xD011) = 0x1B;
    AT(0xD012) = 220;
    AT(0xD019) = 1;
    AT(0xD01A) = 1;
    for (;;) {
        seen = frames;
        while (frames == seen) {
        }
        if (++pass == 5) {
            work(FIRST_HALF);
            has_second_voice = 1;
            work(SECOND_HALF);
        }
        work(60);
        AT(0x0400) = pass;
    }
    return 0;
}
