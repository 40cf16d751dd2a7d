/* Its second wait is always over before it begins. */
#define CONTROL (*(volatile unsigned char *)0xD011)
#define SCREEN ((volatile unsigned char *)0x0400)

int main(void) {
    unsigned char pass = 0;
    __asm__("sei");
    for (;;) {
        while (CONTROL & 0x80) {}
        while (!(CONTROL & 0x80)) {}
        SCREEN[0] = ++pass;
        SCREEN[1] = CONTROL & 0x7F; /* no wait */
        SCREEN[2] = pass;
        while (!(CONTROL & 0x80)) {}
        SCREEN[3] = pass
#ifdef WRONG
                    + (pass == WRONG)
#endif
            ;
    }
    return 0;
}
