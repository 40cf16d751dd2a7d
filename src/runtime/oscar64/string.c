/* Oscar64's own string.c, but for the routines that the compiler writes in place. These keep hold
 * of the object that a pointer came from, so that an overrun through them is caught. */
#pragma goldframe replace(memset, memclr, memcpy, strcpy)
#include <string.c>

/* For each byte: an indexed store, a load if there is one, and a share of the loop. */
enum { __FILL_CYCLES = 8, __COPY_CYCLES = 13, __STRING_CYCLES = 16 };

#pragma goldframe exact(on)

void *memset(void *to, int value, int size) {
    for (unsigned i = 0; i < (unsigned)size; i++) {
        __gf_cycles_about(__FILL_CYCLES);
        ((char *)to)[i] = value;
    }
    return to;
}

void *memclr(void *to, int size) {
    return memset(to, 0, size);
}

void *memcpy(void *to, const void *from, int size) {
    for (unsigned i = 0; i < (unsigned)size; i++) {
        __gf_cycles_about(__COPY_CYCLES);
        ((char *)to)[i] = ((const char *)from)[i];
    }
    return to;
}

char *strcpy(char *to, const char *from) {
    for (unsigned i = 0;; i++) {
        __gf_cycles_about(__STRING_CYCLES);
        if ((to[i] = from[i]) == 0) {
            return to;
        }
    }
}
