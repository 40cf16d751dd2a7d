#include "machine.h"
#include <cc65.h>

int imul8x8r16(signed char left, signed char right) {
    return left * right;
}

unsigned umul8x8r16(byte left, byte right) {
    return left * right;
}

long imul16x16r32(int left, int right) {
    return (long)left * right;
}

unsigned long umul16x8r32(unsigned left, byte right) {
    return (unsigned long)left * right;
}

unsigned long umul16x16r32(unsigned left, unsigned right) {
    return (unsigned long)left * right;
}

unsigned mul20(byte value) {
    return value * 20;
}

unsigned mul40(byte value) {
    return value * 40;
}

/* Both return the remainder in the high half. */
unsigned long udiv32by16r16(unsigned long dividend, unsigned divisor) {
    if (divisor == 0 || divisor > 0x8000 || dividend / divisor > 0xFFFF) {
        __gf_doubt("the real division of 32 bits by 16 overflows here");
    }
    return dividend % divisor << 16 | (unsigned)(dividend / divisor);
}

long idiv32by16r16(long dividend, int divisor) {
    const unsigned long sizes =
        udiv32by16r16(dividend < 0 ? -dividend : dividend, divisor < 0 ? -divisor : divisor);
    return (sizes & 0xFFFF0000) | (unsigned)(dividend / divisor);
}

/* Degrees, to 256ths. */
int _sin(unsigned angle) {
    static const int quarter[] = {0,   4,   9,   13,  18,  22,  27,  31,  36,  40,  44,  49,  53,
                                  58,  62,  66,  71,  75,  79,  83,  88,  92,  96,  100, 104, 108,
                                  112, 116, 120, 124, 128, 132, 136, 139, 143, 147, 150, 154, 158,
                                  161, 165, 168, 171, 175, 178, 181, 184, 187, 190, 193, 196, 199,
                                  202, 204, 207, 210, 212, 215, 217, 219, 222, 224, 226, 228, 230,
                                  232, 234, 236, 237, 239, 241, 242, 243, 245, 246, 247, 248, 249,
                                  250, 251, 252, 253, 254, 254, 255, 255, 255, 256, 256, 256, 256};
    const unsigned in_half = angle % 180;
    const int size = quarter[in_half <= 90 ? in_half : 180 - in_half];
    if (angle >= 360) {
        __gf_doubt("_sin and _cos take 0 to 359 degrees");
    }
    return angle < 180 ? size : -size;
}

int _cos(unsigned angle) {
    return _sin(angle < 270 ? angle + 90 : angle < 360 ? angle - 270 : angle);
}

byte doesclrscrafterexit(void) {
    return 0;
}
