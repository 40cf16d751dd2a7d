/* Waits on its raster interrupt's flag. The handler splits the border, in the colour SPLIT. */
#ifndef SPLIT
#define SPLIT 2
#endif
#define AT(address) (*(volatile unsigned char *)(address))

volatile unsigned char frames;

static void on_raster(void) {
    AT(0xD019) = 1;
    if (AT(0xD012) < 200) {
        AT(0xD020) = SPLIT;
        AT(0xD012) = 220;
    } else {
        AT(0xD020) = 0;
        AT(0xD012) = 100;
        ++frames;
    }
    __asm__("jmp $ea81");
}

int main(void) {
    unsigned char seen = 0;
    AT(0xDC0D) = 0x7F;
    AT(0xD020) = 0;
    *(void (**)(void))0x0314 = on_raster;
    AT(0xD011) = 0x1B;
    AT(0xD012) = 220;
    AT(0xD019) = 1;
    AT(0xD01A) = 1;
    while (seen < 20) {
        while (frames == seen) {
        }
        AT(0x0400) = ++seen;
    }
    for (;;) {
    }
    return 0;
}
