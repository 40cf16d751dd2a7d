/* Reports sums of memory: the real build prints them, and the model shows them on the screen. */
#include <stdio.h>

static void show(char digit) {
#ifdef REAL
    putchar(digit);
#else
    static unsigned shown;
    ((char *)0x400)[shown++] = digit;
#endif
}

static unsigned sum;

static void add(const char *bytes, unsigned size) {
    for (unsigned i = 0; i < size; i++) {
        sum = (sum << 5) + sum + (sum >> 11) + bytes[i] + 1;
    }
}

static void report(void) {
    show('=');
    for (unsigned unit = 10000; unit > 0; unit /= 10) {
        show('0' + sum / unit % 10);
    }
    show(' ');
    show(' ');
    sum = 0;
}

/* If the model returned, READY would cover some sums. */
static int finish(void) {
#ifndef REAL
    for (;;) {
    }
#endif
    return 0;
}
