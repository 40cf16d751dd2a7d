/* The handler starts 40 lines before the line that main waits for. In a BUILD it is soon over, and
 * in the model it takes about 60 lines, so that the wait never ends. WRONG is a tick that errs. */
#define AT(address) (*(volatile unsigned char *)(address))

volatile unsigned char passes;

static void on_raster(void) {
    AT(0xD019) = 1;
    ++AT(0x0401);
#ifndef BUILD
    for (passes = 0; passes < 180; passes++) {
    }
#endif
    __asm__("jmp $ea81");
}

int main(void) {
    unsigned char tick = 0;
    AT(0xDC0D) = 0x7F;
    while (AT(0xD012) != 200) {
    }
    *(void (**)(void))0x0314 = on_raster;
    AT(0xD011) = 0x1B;
    AT(0xD012) = 60;
    AT(0xD019) = 1;
    AT(0xD01A) = 1;
    for (;;) {
        while (AT(0xD012) != 100) {
        }
        AT(0x0400) = ++tick;
#ifdef WRONG
        if (tick == WRONG)
            AT(0x0400) = 0;
#endif
        while (AT(0xD012) != 200) {
        }
        ++AT(0x0402);
    }
    return 0;
}
