/* Text above, a bitmap below. Tests name its lines. */
#define VIC ((volatile unsigned char *)0xD000)

int main(void) {
    *(volatile unsigned char *)(0x2000 + 20 * 320 + 3) = 0xFF;
    for (;;) {
        while (VIC[0x12] != 150) {
        }
        VIC[0x11] = 0x3B;
        VIC[0x18] = 0x18;
        while (VIC[0x12] != 252) {
        }
        VIC[0x11] = 0x1B;
        VIC[0x18] = 0x15;
    }
}
