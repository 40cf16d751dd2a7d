/* Oscar64's floats, as their bits; cc65 has none. They are laid out as IEEE 754's, but every result
 * is cut off instead of rounded, and there is no NaN. The translator puts this text before
 * operations.h. */
#ifndef GF_RUNTIME_FLOATS_H
#define GF_RUNTIME_FLOATS_H

#include <stdbool.h>
#include <stdint.h>

#define GF_FLOAT_OPERATION static __attribute__((noinline, unused))
#define GF_FLOAT_SIGN 0x80000000U

enum {
    GF_FLOAT_DIGITS = 24,
    GF_FLOAT_LEADING_ONE = 1 << (GF_FLOAT_DIGITS - 1),
    GF_FLOAT_BIAS = 127,
    GF_FLOAT_INFINITE = 255, /* as an exponent */
};

typedef struct gf_float_parts {
    uint32_t sign, digits;
    int exponent;
} gf_float_parts;

static inline gf_float_parts float_parts(uint64_t bits) {
    const int exponent = (int)(bits >> (GF_FLOAT_DIGITS - 1) & 0xFF);
    const uint32_t fraction = (uint32_t)bits % GF_FLOAT_LEADING_ONE;
    return (gf_float_parts){(uint32_t)bits & GF_FLOAT_SIGN,
                            exponent != 0 ? fraction | GF_FLOAT_LEADING_ONE : fraction, exponent};
}

static inline uint32_t float_from(uint32_t sign, uint32_t digits, int exponent) {
    if (exponent >= GF_FLOAT_INFINITE) {
        return sign | (uint32_t)GF_FLOAT_INFINITE << (GF_FLOAT_DIGITS - 1);
    }
    return exponent < 0
               ? 0
               : sign | (uint32_t)exponent << (GF_FLOAT_DIGITS - 1) | digits % GF_FLOAT_LEADING_ONE;
}

/* The digits that fall off the smaller number are lost before the two meet. */
static inline int32_t float_aligned(gf_float_parts number, int exponent) {
    const int shift = exponent - number.exponent;
    const int32_t digits = shift < GF_FLOAT_DIGITS ? (int32_t)(number.digits >> shift) : 0;
    return number.sign != 0 ? -digits : digits;
}

GF_FLOAT_OPERATION uint32_t float_add(uint64_t left, uint64_t right) {
    const gf_float_parts a = float_parts(left);
    const gf_float_parts b = float_parts(right);
    int exponent = a.exponent > b.exponent ? a.exponent : b.exponent;
    if (exponent == GF_FLOAT_INFINITE) {
        return float_from(a.sign, 0, exponent);
    }
    const int32_t sum = float_aligned(a, exponent) + float_aligned(b, exponent);
    uint32_t digits = (uint32_t)(sum < 0 ? -sum : sum);
    if (a.sign == b.sign) {
        const int carry = (int)(digits >> GF_FLOAT_DIGITS);
        return float_from(a.sign, digits >> carry, exponent + carry);
    }
    for (; digits != 0 && digits < GF_FLOAT_LEADING_ONE; digits <<= 1) {
        exponent--;
    }
    return digits == 0 || exponent <= 0 ? 0
                                        : float_from(sum < 0 ? GF_FLOAT_SIGN : 0, digits, exponent);
}

GF_FLOAT_OPERATION uint32_t float_subtract(uint64_t left, uint64_t right) {
    return float_add(left, right ^ GF_FLOAT_SIGN);
}

/* Only 24 digits of a product or quotient are worked out, even if the first of them is 0. */
static inline uint32_t float_normalised(uint32_t sign, uint64_t digits, int exponent) {
    const int shift = digits < GF_FLOAT_LEADING_ONE;
    return float_from(sign, (uint32_t)(digits << shift), exponent - shift);
}

GF_FLOAT_OPERATION uint32_t float_multiply(uint64_t left, uint64_t right) {
    const gf_float_parts a = float_parts(left);
    const gf_float_parts b = float_parts(right);
    if (a.digits == 0 || b.digits == 0) {
        return 0;
    }
    if (a.exponent == GF_FLOAT_INFINITE || b.exponent == GF_FLOAT_INFINITE) {
        return float_from(a.sign ^ b.sign, 0, GF_FLOAT_INFINITE);
    }
    return float_normalised(a.sign ^ b.sign, (uint64_t)a.digits * b.digits >> GF_FLOAT_DIGITS,
                            a.exponent + b.exponent - GF_FLOAT_BIAS + 1);
}

GF_FLOAT_OPERATION uint32_t float_divide(uint64_t left, uint64_t right) {
    const gf_float_parts a = float_parts(left);
    const gf_float_parts b = float_parts(right);
    if (a.digits == 0) {
        return 0;
    }
    if (a.exponent == GF_FLOAT_INFINITE || b.exponent == 0) {
        return float_from(a.sign ^ b.sign, 0, GF_FLOAT_INFINITE);
    }
    return float_normalised(a.sign ^ b.sign, (uint64_t)a.digits * GF_FLOAT_LEADING_ONE / b.digits,
                            a.exponent - b.exponent + GF_FLOAT_BIAS);
}

static inline int64_t float_rank(uint64_t bits) {
    const int64_t size = (int64_t)(bits % GF_FLOAT_SIGN);
    return bits & GF_FLOAT_SIGN ? -size : size;
}

/* As the bits of LLVM's predicates: equal, greater or less. */
GF_FLOAT_OPERATION unsigned float_ordering(uint64_t left, uint64_t right) {
    return float_rank(left) == float_rank(right) ? 1 : float_rank(left) > float_rank(right) ? 2 : 4;
}

/* This alone rounds, with a half going away from 0. */
GF_FLOAT_OPERATION uint32_t float_of_integer(int64_t number) {
    uint64_t size = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    if (size == 0) {
        return 0;
    }
    const int zeros = __builtin_clzll(size);
    size = ((size << zeros >> (63 - GF_FLOAT_DIGITS)) + 1) / 2;
    const int carry = (int)(size >> GF_FLOAT_DIGITS);
    return float_from(number < 0 ? GF_FLOAT_SIGN : 0, (uint32_t)(size >> carry),
                      GF_FLOAT_BIAS + 63 - zeros + carry);
}

/* Where C promises nothing, an unsigned type drops the sign, and a number that is too large gives
 * the largest that 16 or 32 bits hold. */
GF_FLOAT_OPERATION uint64_t float_to_integer(uint64_t bits, unsigned width, bool is_signed) {
    const gf_float_parts number = float_parts(bits);
    const bool is_negative = is_signed && number.sign != 0;
    const int power = number.exponent - GF_FLOAT_BIAS;
    const uint64_t largest = width > 16  ? UINT32_MAX
                             : is_signed ? (uint64_t)INT16_MAX + is_negative
                                         : UINT16_MAX;
    uint64_t size = power < 0    ? 0
                    : power > 31 ? largest
                                 : (uint64_t)number.digits << power >> (GF_FLOAT_DIGITS - 1);
    size = size < largest ? size : largest;
    return is_negative ? 0 - size : size;
}

#endif
