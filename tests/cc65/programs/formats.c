/* The printf and scanf families, on strings. */
#include <stdio.h>

#include "log.h"

static char format[40], text[80];
static byte length;

static void add(char *to, const char *part) {
    while (*part != 0) {
        to[length++] = *part++;
    }
    to[length] = 0;
}

static void print_one(void) {
    static const char *const flags[] = {"", "", "", "", "-", "+", " ", "#", "0", "0"};
    static const char *const widths[] = {"", "", "1", "3", "6", "12"};
    static const char *const precisions[] = {"", "", "", "", "", ".0", ".2", ".7", "."};
    static const char *const kinds[] = {"d", "d",  "i",  "u",  "x",  "X",  "o",  "c", "s",
                                        "p", "hd", "zu", "ld", "lu", "lx", "lo", "%"};
    static const char *const words[] = {"", "a", "Lantern"};
    const char *kind = PICK(kinds);
    const unsigned long high = any();
    long value = below(8) == 0 ? 0 : (long)(high << 16 | any()) >> below(32);
    if (kind[0] == 'o' || kind[1] == 'o') {
        value |= 1; /* the real %#o crashes on 0 */
    }
    length = 0;
    add(format, "[%");
    add(format, PICK(flags));
    add(format, PICK(flags));
    add(format, PICK(widths));
    add(format, PICK(precisions));
    add(format, kind);
    add(format, "]");
    note(format);
    note_long(value);
    if (*kind == 's') {
        note_word(sprintf(text, format, PICK(words)));
    } else if (*kind == 'l') {
        note_word(sprintf(text, format, value));
    } else {
        note_word(sprintf(text, format, (int)value));
    }
    note(text);
    end_line();
}

static void print_several(void) {
    const byte room = below(12), width = below(6), precision = below(4);
    int so_far = 0;
    text[0] = text[1] = '?';
    note_word(snprintf(text, room, "%*d%n,%.*s%c", width, -7, &so_far, precision, "word", '!'));
    note_word(so_far);
    note_bytes(text, 12);
    end_line();
}

static void scan_one(void) {
    static const char *const kinds[] = {"%d",  "%d",   "%i",     "%u",    "%x",    "%o",  "%ld",
                                        "%2d", "%hhd", "%s",     "%3s",   "%c",    "%2c", " %c",
                                        "%n",  "%lx",  "%[0-9]", "%[^,]", "%*d%d", ",%d", "%%%d"};
    static const char *const pieces[] = {"12", "7", "-45", "+3", "0x1f", "017", "70000", " ",
                                         " ",  " ", ",",   "ab", "Z",    "%",   "\n"};
    static byte first[32], second[32];
    byte i;
    length = 0;
    add(format, PICK(kinds));
    add(format, PICK(kinds));
    length = 0;
    text[0] = 0;
    for (i = below(5); i > 0; --i) {
        add(text, PICK(pieces));
    }
    for (i = 0; i < 5; ++i) {
        first[i] = second[i] = 0xEE;
    }
    note(format);
    note(text);
    note_word(sscanf(text, format, first, second));
    note("");
    note_bytes(first, 5);
    note("");
    note_bytes(second, 5);
    end_line();
}

int main(void) {
    unsigned i;
    for (i = 0; i < 300; ++i) {
        print_one();
    }
    for (i = 0; i < 15; ++i) {
        print_several();
    }
    for (i = 0; i < 200; ++i) {
        scan_one();
    }
    SHOW("least", sprintf(text, "%d %ld %q|", -32767 - 1, -2147483647L - 1));
    note(text);
    end_line();
    finish();
    return 0;
}
