/* Plays a scale from the KERNAL's own interrupt, while the main program polls the raster. */
#ifndef WRONG
#define WRONG 0
#endif
#define AT(address) (*(volatile unsigned char *)(address))

unsigned char pitch, wrong = WRONG;

static void on_timer(void) {
    ++pitch;
    AT(0xD401) = pitch + (pitch >= wrong && wrong != 0);
    __asm__("jmp $ea31");
}

int main(void) {
    unsigned char pass = 0;
    __asm__("sei");
    *(void (**)(void))0x0314 = on_timer;
    __asm__("cli");
    for (;;) {
        while (!(AT(0xD011) & 0x80)) {
        }
        AT(0x0400) = ++pass;
        while (AT(0xD011) & 0x80) {
        }
    }
    return 0;
}
