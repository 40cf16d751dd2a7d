/* Ticks of unusual lengths, chosen with the joystick at the start: up for dozens in a frame, down
 * for hundreds of frames each, left for a program that never waits. It draws one row and stops. */
#define SCREEN ((unsigned char *)0x0400)
#define RASTER (*(volatile unsigned char *)0xD012)
#define JOYSTICK (*(volatile unsigned char *)0xDC00)

enum { UP = 1, DOWN = 2, LEFT = 4 };

static void work(unsigned rounds) {
    static unsigned char sums[256];
    while (rounds-- > 0) {
        for (unsigned char i = 1; i != 0; i++) {
            sums[i] += sums[i - 1] + 1;
        }
    }
}

static void wait_for_lines(void) {
    while (RASTER & 4) {
    }
    while (!(RASTER & 4)) {
    }
}

int main(void) {
    const unsigned char held = ~JOYSTICK;
    *(volatile unsigned char *)0xDC0D = 0x7F; /* no interrupts */
    if (held & LEFT) {
        for (unsigned char i = 0; i < 40; i++) {
            work(2);
            SCREEN[20 * 40 + i] = 1 + i;
        }
        for (;;) {
            work(1);
        }
    }
    for (;;) {
        SCREEN[20 * 40]++;
        if (held & DOWN) {
            work(400);
        }
        wait_for_lines();
    }
}
