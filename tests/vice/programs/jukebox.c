/* A handler plays a scale, whatever the main program is doing: waiting on a title screen, drawing a
 * level, pausing, or running passes that end on either side of the next frame. */
#ifndef WRONG
#define WRONG 0
#endif
#ifndef PAUSE
#define PAUSE 5
#endif
#ifndef LINE
#define LINE 252
#endif
#define AT(address) (*(volatile unsigned char *)(address))

volatile unsigned char frames;
unsigned char wrong = WRONG, pause = PAUSE;

static void on_raster(void) {
    AT(0xD019) = 1;
    ++frames;
    AT(0xD401) = frames + (frames == wrong);
    AT(0xD404) = frames >> 2 & 1;
    __asm__("jmp $ea81");
}

static void work(unsigned rounds) {
    while (rounds-- > 0) {
        AT(0xC000) = rounds;
    }
}

static void wait_frames(unsigned char count) {
    const unsigned char end = frames + count;
    while (frames != end) {
    }
}

int main(void) {
    unsigned char pass = 0;
    unsigned char seen;
    unsigned random = 3;
    AT(0xDC0D) = 0x7F;
    *(void (**)(void))0x0314 = on_raster;
    AT(0xD011) = 0x1B;
    AT(0xD012) = LINE;
    AT(0xD019) = 1;
    AT(0xD01A) = 1;
#ifdef TITLE
    while (AT(0xDC00) & 16) {
    }
#endif
#ifndef AT_ONCE
    work(3000);
#endif
    for (;;) {
        seen = frames;
        while (frames == seen) {
        }
        AT(0x0400) = ++pass;
#ifdef BUSY
        random = random * 25173 + 13849;
        work(100 + (random >> 9));
#endif
        if (pass == 10) {
            wait_frames(pause);
        }
    }
    return 0;
}
