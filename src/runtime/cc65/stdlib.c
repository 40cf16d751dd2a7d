#include "machine.h"

#include "characters.h"
#include <stdlib.h>

#include "heap.h"

#pragma goldframe exact(on)

static unsigned long random_state = 1;

int rand(void) {
    __gf_cycles_about(85);
    random_state = random_state * 0x01010101 + 0xB3B3B3B3;
    return (random_state >> 8 & 0x7F00) | random_state >> 24;
}

void srand(unsigned seed) {
    __gf_cycles_about(30);
    random_state = seed;
}

void _randomize(void) {
    enum { RASTER = 0xD012, JIFFIES_LOW = 0xA2 };
    __gf_cycles_about(15);
    srand(AT(RASTER) << 8 | AT(JIFFIES_LOW));
}

int abs(int value) {
    __gf_cycles_about(30);
    return value < 0 ? -value : value;
}

char *utoa(unsigned value, char *text, int base) {
    __gf_cycles_about(200);
    write_digits(value, text, base, SHORT_DIGIT_CYCLES);
    return text;
}

char *ultoa(unsigned long value, char *text, int base) {
    __gf_cycles_about(250);
    write_digits(value, text, base, LONG_DIGIT_CYCLES);
    return text;
}

#pragma goldframe exact(off)

char *itoa(int value, char *text, int base) {
    const int negative = base == 10 && value < 0;
    text[0] = '-';
    utoa(negative ? -value : value, text + negative, base);
    return text;
}

char *ltoa(long value, char *text, int base) {
    const int negative = base == 10 && value < 0;
    text[0] = '-';
    ultoa(negative ? -value : value, text + negative, base);
    return text;
}

long labs(long value) {
    return value < 0 ? -value : value;
}

div_t div(int dividend, int divisor) {
    return (div_t){.quot = dividend / divisor, .rem = dividend % divisor};
}

long atol(const char *text) {
    long value = 0;
    while (*text == ' ' || *text == '\t') {
        text++;
    }
    const int negative = *text == '-';
    for (text += negative || *text == '+'; digit_value(*text) < 10; text++) {
        value = value * 10 + digit_value(*text);
    }
    return negative ? -value : value;
}

int atoi(const char *text) {
    return atol(text);
}

static unsigned long read_number(const char *text, char **end, int base, int is_signed) {
    const char *at = text;
    while (is_space(*at)) {
        at++;
    }
    const int negative = *at == '-';
    at += negative || *at == '+';
    if ((base == 0 || base == 16) && at[0] == '0' && in_small(at[1]) == 'x') {
        at += 2;
        base = 16;
    }
    if (base == 0) {
        base = *at == '0' ? 8 : 10;
        at += base == 8;
    }

    const unsigned long most = !is_signed ? 0xFFFFFFFF : 0x7FFFFFFFUL + negative;
    unsigned long value = 0;
    int too_large = 0;
    for (; digit_value(*at) < base; text = ++at) {
        too_large |= value > (most - digit_value(*at)) / base;
        value = value * base + digit_value(*at);
    }
    if (end != 0) {
        *end = (char *)text;
    }
    if (too_large) {
        _errno = OUT_OF_RANGE;
        return most;
    }
    return negative ? -value : value;
}

long strtol(const char *text, char **end, int base) {
    return read_number(text, end, base, 1);
}

unsigned long strtoul(const char *text, char **end, int base) {
    return read_number(text, end, base, 0);
}

typedef int comparison(const void *one, const void *other);

void _swap(void *one, void *other, size_t size) {
    for (size_t i = 0; i < size; i++) {
        const byte kept = ((byte *)one)[i];
        ((byte *)one)[i] = ((byte *)other)[i];
        ((byte *)other)[i] = kept;
    }
}

/* Round the first item, whose place it returns. That leaves equal items in the real order. */
static size_t partition(byte *items, size_t count, size_t size, comparison *compare) {
    size_t low = 1, high = count - 1;
    while (low <= high) {
        if (compare(items, items + low * size) >= 0) {
            low++;
        } else if (compare(items, items + high * size) < 0) {
            high--;
        } else {
            _swap(items + low++ * size, items + high-- * size, size);
        }
    }
    _swap(items, items + high * size, size);
    return high;
}

void qsort(void *items, size_t count, size_t size, comparison *compare) {
    while (count > 1) {
        const size_t before = partition(items, count, size, compare);
        const size_t after = count - before - 1;
        byte *const rest = (byte *)items + (before + 1) * size;
        if (before > after) {
            qsort(rest, after, size, compare);
            count = before;
        } else {
            qsort(items, before, size, compare);
            items = rest;
            count = after;
        }
    }
}

/* Finds the first of several that are equal. */
void *bsearch(const void *key, const void *items, size_t count, size_t size, comparison *compare) {
    void *found = 0;
    for (size_t low = 0, high = count; low < high;) {
        const size_t middle = low + (high - low - 1) / 2;
        byte *const item = (byte *)items + middle * size;
        const int order = compare(key, item);
        found = order == 0 ? item : found;
        if (order > 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return found;
}

enum { MOST_EXIT_FUNCTIONS = 5 };
static void (*exit_functions[MOST_EXIT_FUNCTIONS])(void);
static byte exit_function_count;

int atexit(void (*function)(void)) {
    enum { NO_SPACE = 8 };
    if (exit_function_count == MOST_EXIT_FUNCTIONS) {
        _errno = NO_SPACE;
        return -1;
    }
    exit_functions[exit_function_count++] = function;
    return 0;
}

void __cc65_run_exit_functions(void) {
    while (exit_function_count > 0) {
        exit_functions[--exit_function_count]();
    }
}

void exit(int status) {
    __cc65_exit(status);
}

void abort(void) {
    for (const char *text = "ABNORMAL PROGRAM TERMINATION\n"; *text != 0; text++) {
        PRINT(*text);
    }
    __cc65_exit(EXIT_ABORT);
}
