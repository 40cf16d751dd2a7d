/* One sprite, shown twice. The tick ends with the upper one set up, so only the picture has the
 * lower one. That changes after five passes, when nothing depends on the boot's length any more. */
#ifndef LOWER_Y
#define LOWER_Y 130
#endif
#ifndef LOWER_SHAPE
#define LOWER_SHAPE 14
#endif
#define AT(address) (*(volatile unsigned char *)(address))

unsigned char lower_y = 130, lower_shape = 14;

static void on_raster(void) {
    AT(0xD019) = 1;
    if (AT(0xD012) < 200) {
        AT(0xD001) = lower_y;
        AT(0x07F8) = lower_shape;
        AT(0xD012) = 220;
    } else {
        AT(0xD001) = 60;
        AT(0x07F8) = 13;
        AT(0xD012) = 120;
    }
    __asm__("jmp $ea81");
}

int main(void) {
    unsigned char i;
    AT(0xDC0D) = 0x7F;
    for (i = 0; i < 128; ++i) {
        AT(0x0340 + i) = i * 5;
    }
    AT(0x07F8) = 14;
    AT(0xD000) = 100;
    AT(0xD015) = 1;
    *(void (**)(void))0x0314 = on_raster;
    AT(0xD011) = 0x1B;
    AT(0xD012) = 220;
    AT(0xD019) = 1;
    AT(0xD01A) = 1;
    for (;;) {
        while (AT(0xD012) != 251) {
        }
        AT(0x0400) = ++i;
        if (i == 128 + 5) {
            lower_y = LOWER_Y;
            lower_shape = LOWER_SHAPE;
        }
        while (AT(0xD012) == 251) {
        }
    }
    return 0;
}
