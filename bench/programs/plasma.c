/* Never waits: it fills the screen from a table of waves, as fast as it can. */
#define SCREEN ((unsigned char *)0x0400)
#define COLOUR ((unsigned char *)0xD800)

static unsigned char wave[256];
static unsigned char across[40];

static void make_wave(void) {
    unsigned i;
    for (i = 0; i < 256; i++) {
        wave[i] = i < 128 ? i : 255 - i;
    }
}

static void draw(unsigned char phase) {
    unsigned char *screen = SCREEN;
    unsigned char *colour = COLOUR;
    unsigned char x;
    unsigned char y;
    for (x = 0; x < 40; x++) {
        across[x] = wave[(unsigned char)(phase + 5 * x)];
    }
    for (y = 0; y < 25; y++) {
        const unsigned char down = wave[(unsigned char)(3 * phase + 7 * y)];
        for (x = 0; x < 40; x++) {
            const unsigned char height = across[x] + down;
            screen[x] = 64 + (height >> 3);
            colour[x] = height >> 4;
        }
        screen += 40;
        colour += 40;
    }
}

int main(void) {
    unsigned char phase = 0;
    make_wave();
    for (;;) {
        draw(phase++);
    }
}
