/* Counts its ticks, and can show how many raster lines its work takes. The joystick changes it:
 * fire shows that reading, down turns the screen to noise, and each other way makes a mistake. */
#define SCREEN ((unsigned char *)0x0400)
#define COLOUR ((unsigned char *)0xD800)
#define VIC ((volatile unsigned char *)0xD000)
#define SPRITE ((unsigned char *)0x0340)
#define JOYSTICK (*(volatile unsigned char *)0xDC00)

enum { UP = 1, DOWN = 2, LEFT = 4, RIGHT = 8, FIRE = 16 };
enum { CONTROL = 0x11, RASTER = 0x12, SPRITES_ON = 0x15, SPRITE_COLOUR = 0x27 };
enum { READING = 24 * 40 + 20 };

static void show(unsigned at, unsigned char digits, unsigned value) {
    while (digits-- > 0) {
        SCREEN[at + digits] = '0' + value % 10;
        value /= 10;
    }
}

static unsigned char measure(void) {
    static unsigned char scratch[60];
    const unsigned char start = VIC[RASTER];
    for (unsigned char i = 0; i < sizeof scratch; i++) {
        scratch[i] = i;
    }
    return VIC[RASTER] - start;
}

static void draw_noise(void) {
    for (unsigned i = 0; i < 1000; i++) {
        SCREEN[i] = VIC[RASTER];
    }
}

static void wait_for_frame(void) {
    while (VIC[CONTROL] & 0x80) {
    }
    while (!(VIC[CONTROL] & 0x80)) {
    }
}

int main(void) {
    *(volatile unsigned char *)0xDC0D = 0x7F; /* no interrupts */
    for (unsigned i = 0; i < 1000; i++) {
        SCREEN[i] = i / 40 == 12 ? 1 + i % 26 : ' ';
        COLOUR[i] = 1;
    }
    for (unsigned char i = 0; i < 63; i++) {
        SPRITE[i] = i == 0;
    }
    SCREEN[0x3F8] = 0x0340 / 64;
    VIC[0] = VIC[1] = 100;
    VIC[SPRITE_COLOUR] = 7;
    wait_for_frame();
    for (unsigned tick = 1;; tick++) {
        const unsigned char held = ~JOYSTICK;
        SCREEN[READING - 1] = held & LEFT ? '*' : ' ';
        COLOUR[READING + 1] = held & UP ? 2 : 1;
        VIC[SPRITES_ON] = (held & RIGHT) != 0;
        show(20 * 40, 5, tick);
        if (held & FIRE) {
            show(READING, 2, measure());
        }
        if (held & DOWN) {
            draw_noise();
        }
        wait_for_frame();
    }
}
