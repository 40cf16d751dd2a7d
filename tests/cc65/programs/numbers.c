/* stdlib.h, cc65.h and the calendar of time.h */
#include <cc65.h>
#include <errno.h>
#include <stdlib.h>
#include <time.h>

#include "log.h"

static char text[80];

static long any_long(void) {
    const unsigned long high = any();
    const long value = high << 16 | any();
    return value >> below(32);
}

static void random_numbers(void) {
    byte i;
    note("rand");
    for (i = 0; i < 8; ++i) {
        note_word(rand());
    }
    end_line();
    srand(any());
}

static void to_text(void) {
    static const byte bases[] = {10, 10, 16, 2, 8, 7};
    const long value = any_long();
    const byte base = PICK(bases);
    note("itoa");
    note_long(value);
    note_word(base);
    note(itoa(value, text, base));
    note(utoa(value, text, base));
    note(ltoa(value, text, base));
    note(ultoa(value, text, base));
    end_line();
}

static void from_text(void) {
    static const char *const starts[] = {"", "", " ", "\t\n", "-", "+", " -", "0", "0x", "-0X"};
    static const byte bases[] = {0, 0, 10, 16, 8, 36};
    const char *start = PICK(starts);
    const byte base = PICK(bases);
    byte length = 0, i;
    char *end;
    while (*start != 0) {
        text[length++] = *start++;
    }
    for (i = below(13); i > 0; --i) {
        text[length++] = "01234567890123456789012345aFz "[below(30)];
    }
    text[length] = 0;
    note("strtol");
    note(text);
    note_word(base);
    note_word(atoi(text));
    note_long(atol(text));
    errno = 0;
    note_long(strtol(text, &end, base));
    note_byte(end - text);
    note_byte(errno);
    errno = 0;
    note_long(strtoul(text, &end, base));
    note_byte(end - text);
    note_byte(errno);
    end_line();
}

static void arithmetic(void) {
    const long wide = any_long();
    const int left = any_long(), right = any_long() | 1;
    div_t parts;
    parts = div(left, right);
    note("div");
    note_long(wide);
    note_word(left);
    note_word(right);
    note_word(parts.quot);
    note_word(parts.rem);
    note_word(abs(left));
    note_long(labs(wide));
    note_word(imul8x8r16(left, right));
    note_word(umul8x8r16(left, right));
    note_long(imul16x16r32(left, right));
    note_long(umul16x16r32(left, right));
    note_long(umul16x8r32(left, right));
    note_word(mul20(left));
    note_word(mul40(left));
    note_long(udiv32by16r16((unsigned long)(unsigned)left * abs(right) + 1, abs(right)));
    note_long(idiv32by16r16((long)left * right + 1, right));
    end_line();
}

static int by_high_half(const void *one, const void *other) {
    return (*(const byte *)one >> 5) - (*(const byte *)other >> 5);
}

/* Many keys are equal, so the order that results tells one method from another. */
static void sort(void) {
    static byte items[2 * 16];
    const byte count = below(17), key = any();
    byte i;
    for (i = 0; i < sizeof(items); ++i) {
        items[i] = any();
    }
    qsort(items, count, 2, by_high_half);
    note("qsort");
    note_bytes(items, 2 * count);
    note_place(bsearch(&key, items, count, 2, by_high_half), items);
    end_line();
}

static void use_heap(void) {
    static byte *blocks[6], sizes[6], *first;
    const byte which = below(6), size = below(4) == 0 ? below(4) : below(60), way = below(4);
    byte i, kept = 0;
    if (first == 0) {
        first = malloc(1);
    }
    if (way == 0) {
        kept = size < sizes[which] ? size : sizes[which];
        blocks[which] = realloc(blocks[which], size);
    } else {
        free(blocks[which]);
        kept = way == 1 ? size : 0;
        blocks[which] = way == 1 ? calloc(size, 1) : malloc(size);
    }
    sizes[which] = blocks[which] != 0 ? size : 0;
    note("heap");
    note_byte(which << 4 | way);
    note_word(size);
    note_place(blocks[which], first);
    note_sum((unsigned)blocks[which], kept, 0xFF);
    note_word(blocks[which] != 0 ? _heapblocksize(blocks[which]) : 0);
    end_line();
    for (i = 0; i < sizes[which]; ++i) {
        blocks[which][i] = i + which;
    }
}

static void calendar(void) {
    const time_t moment = any_long() & 0x7FFFFFFF;
    struct tm *parts = gmtime(&moment);
    note("time");
    note_long(moment);
    note_bytes(parts, sizeof(*parts));
    note(ctime(&moment));
    end_line();
    parts = localtime(&moment);
    parts->tm_min += below(200);
    parts->tm_mday += below(50);
    parts->tm_mon += below(14);
    note_long(mktime(parts));
    note_word(strftime(text, 80, "%a %A %b %B %d %H %I %j %m %M %p %S %U %w %W %y %Y %%", parts));
    note(text);
    note_word(strftime(text, 80, "%c,%x,%X,%Z", parts));
    note(text);
    note_word(strftime(text, below(8), "%Y", parts));
    end_line();
}

static void leave_first(void) {
    SHOW("atexit", 1);
}

static void leave_last(void) {
    SHOW("atexit", 2);
    finish();
}

int main(void) {
    unsigned i;
    for (i = 0; i < 40; ++i) {
        to_text();
        from_text();
        from_text();
        use_heap();
        use_heap();
        if (i % 2 == 0) {
            arithmetic();
            sort();
        }
        if (i % 5 == 0) {
            random_numbers();
            calendar();
        }
    }
    for (i = 0; i < 360; ++i) {
        note_byte(_sin(i));
        note_byte(_sin(i) >> 8 ^ _cos(i));
        if (i % 30 == 29) {
            end_line();
        }
    }
    SHOW("too much", malloc(60000U) == 0);
    SHOW("atexit", atexit(leave_last));
    SHOW("atexit", atexit(leave_first));
    return 0;
}
