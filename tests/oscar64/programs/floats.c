/* Sums of many results with floats, one for each operation. */
#include "sums.h"

#include <math.h>

static union {
    float number;
    unsigned long bits;
} left, right, result;

static unsigned long seed = 1;

static unsigned long next(void) {
    seed ^= seed << 13;
    seed ^= seed >> 17;
    seed ^= seed << 5;
    return seed;
}

/* Most lie close enough together to share digits. */
static unsigned long any_float(bool may_be_infinite) {
    const unsigned long bits = next();
    const char kind = (char)next() % 16;
    if (kind == 0) {
        return 0;
    }
    if (kind == 1 && may_be_infinite) {
        return bits | 0x00800000UL;
    }
    return (bits & (kind == 2 ? 0x80700000UL : 0x807FFFFFUL)) | (115 + next() % 48) << 23;
}

static void operate(char operation) {
    switch (operation) {
    case 0: result.number = left.number + right.number; break;
    case 1: result.number = left.number - right.number; break;
    case 2: result.number = left.number * right.number; break;
    case 3: result.number = left.number / right.number; break;
    case 4: result.bits = (left.number < right.number) + 2 * (left.number == right.number); break;
    case 5: result.number = (long)left.bits; break;
    case 6: result.number = left.bits; break;
    case 7: result.bits = (unsigned)(int)left.number; break;
    case 8: result.bits = (unsigned)left.number; break;
    case 9: result.bits = (long)left.number; break;
    case 10: result.bits = (unsigned long)left.number; break;
    case 11: result.number = floor(left.number) + ceil(right.number); break;
    case 12: result.number = sin(left.number); break;
    case 13: result.number = atan2(left.number, right.number); break;
    case 14: result.number = left.number * 2 + 1.0 * right.number; break;
    default: result.number = sqrt(fabs(left.number)); break;
    }
}

int main(void) {
    for (char operation = 0; operation < 16; operation++) {
        for (int i = 0; i < 1000; i++) {
            left.bits = any_float(operation < 11);
            right.bits = any_float(operation < 11);
            operate(operation);
            add((const char *)&result, sizeof(result));
        }
        report();
    }
    return finish();
}
