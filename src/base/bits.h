/* Walking over the bits of a mask. */
#ifndef GF_BASE_BITS_H
#define GF_BASE_BITS_H

#include <stdint.h>

/* The number of the lowest 1. There must be one. */
static inline int gf_lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    int lowest = 0;
    while (!(bits >> lowest & 1)) {
        lowest++;
    }
    return lowest;
#endif
}

/* Takes the lowest 1 out of the mask, and returns its number. */
static inline int gf_take_bit(unsigned *bits) {
    const int lowest = gf_lowest_bit(*bits);
    *bits &= *bits - 1;
    return lowest;
}

#endif
