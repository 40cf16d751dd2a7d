/* C as cc65 has it. */
#include <limits.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "log.h"

/* clang-format off */
static const char every_code[] =
    "\x00\x01\x02\x03\x04\x05\x06\x07\x08\x09\x0A\x0B\x0C\x0D\x0E\x0F"
    "\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1A\x1B\x1C\x1D\x1E\x1F"
    "\x20\x21\x22\x23\x24\x25\x26\x27\x28\x29\x2A\x2B\x2C\x2D\x2E\x2F"
    "\x30\x31\x32\x33\x34\x35\x36\x37\x38\x39\x3A\x3B\x3C\x3D\x3E\x3F"
    "\x40\x41\x42\x43\x44\x45\x46\x47\x48\x49\x4A\x4B\x4C\x4D\x4E\x4F"
    "\x50\x51\x52\x53\x54\x55\x56\x57\x58\x59\x5A\x5B\x5C\x5D\x5E\x5F"
    "\x60\x61\x62\x63\x64\x65\x66\x67\x68\x69\x6A\x6B\x6C\x6D\x6E\x6F"
    "\x70\x71\x72\x73\x74\x75\x76\x77\x78\x79\x7A\x7B\x7C\x7D\x7E\x7F"
    "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F"
    "\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F"
    "\xA0\xA1\xA2\xA3\xA4\xA5\xA6\xA7\xA8\xA9\xAA\xAB\xAC\xAD\xAE\xAF"
    "\xB0\xB1\xB2\xB3\xB4\xB5\xB6\xB7\xB8\xB9\xBA\xBB\xBC\xBD\xBE\xBF"
    "\xC0\xC1\xC2\xC3\xC4\xC5\xC6\xC7\xC8\xC9\xCA\xCB\xCC\xCD\xCE\xCF"
    "\xD0\xD1\xD2\xD3\xD4\xD5\xD6\xD7\xD8\xD9\xDA\xDB\xDC\xDD\xDE\xDF"
    "\xE0\xE1\xE2\xE3\xE4\xE5\xE6\xE7\xE8\xE9\xEA\xEB\xEC\xED\xEE\xEF"
    "\xF0\xF1\xF2\xF3\xF4\xF5\xF6\xF7\xF8\xF9\xFA\xFB\xFC\xFD\xFE\xFF";
static const char typed[] = " !\"#$%&'()*+,-./09:;<=>?@AZ[\\]^_`az{|}~\a\b\f\n\r\t\v\101\0";

#pragma charmap(0x61, 0x01)
#pragma charmap(0x20, 0x60)
static const char mapped[] = "a b";
static const char mapped_letter = 'a';
#pragma charmap(0x61, 0x41)
#pragma charmap(0x20, 0x20)

#pragma bss-name(push, "BSS")
static int in_a_segment;
#pragma bss-name(pop)
#pragma optimize(push, on)
#pragma codesize(200)
#pragma register-vars(on)
#pragma warn(unused-param, off)
static int __fastcall__ fast(int left, byte right) { register int sum = left; return sum + right; }
static int __cdecl__ slow(int left, byte right) { return left - right; }
static int fastcall bare(int unused __attribute__((unused))) { return 0b1010; }
#pragma optimize(pop)

#pragma static-locals(push, on)
static byte remembers(byte set) { byte kept; if (set) { kept = set; } return kept; }
static byte starts_again(void) { byte count = 5; return ++count; }
#pragma static-locals(pop)
static byte recurses(byte depth) { byte kept; kept = depth; if (depth) { recurses(depth - 1); } return kept; }
/* clang-format on */

struct fields {
    unsigned low : 3;
    unsigned middle : 7;
    unsigned high : 5;
    unsigned next : 4;
    byte after;
};
struct short_fields {
    byte before;
    unsigned one : 1;
    unsigned two : 2;
};
struct listed_fields {
    unsigned one : 9, two : 9, : 3, three : 4;
    unsigned : 0;
    unsigned four : 2;
};
struct signed_field {
    int value : 4;
};
struct mixed {
    char first;
    long second;
    int third[2];
};
enum small { NONE, SOME = 200 };

static long sum(const char *kinds, ...) {
    va_list arguments;
    long total = 0;
    va_start(arguments, kinds);
    for (; *kinds != 0; ++kinds) {
        total *= 3;
        if (*kinds == 'l') {
            total += va_arg(arguments, long);
        } else if (*kinds == 's') {
            total += *va_arg(arguments, char *);
        } else {
            total += va_arg(arguments, int);
        }
    }
    va_end(arguments);
    return total;
}

static void try_fields(void) {
    static struct fields fields;
    static struct listed_fields listed;
    static struct signed_field small;
    fields.low = any();
    fields.middle = any();
    fields.high = any();
    fields.next = any();
    fields.after = any();
    listed.two = any();
    listed.three = any();
    listed.four = any();
    note("fields");
    note_bytes(&listed, sizeof(listed));
    note_bytes(&fields, sizeof(fields));
    note_word(fields.middle + fields.next);
    end_line();
    small.value = any();
    SHOW("int field", small.value);
}

static void try_arithmetic(void) {
    const int left = any(), right = (int)any() >> below(15) | 1;
    const signed char tiny = any();
    const char plain = any();
    const byte places = below(16);
    note("arithmetic");
    note_word(left);
    note_word(right);
    note_word(left * right);
    note_word(left / right);
    note_word(left % right);
    note_word((unsigned)left / right);
    note_word(left >> places);
    note_word(left << places);
    note_word(tiny + plain);
    note_word(plain * plain);
    note_long((long)left * right / 7);
    note_byte(left < (unsigned)right);
    note_long(sum("ilsi", tiny, (long)left << 4, "Q", plain));
    note_word(fast(left, plain) ^ slow(right, plain));
    end_line();
}

int main(void) {
    byte i;
    for (i = 0; i < 4; ++i) {
        note_bytes(every_code + i * 64, 64);
        end_line();
    }
    note_bytes(typed, sizeof(typed));
    note_bytes(mapped, sizeof(mapped));
    note_byte(mapped_letter);
    end_line();
    SHOW("characters", 'A' << 8 | '\n');
    SHOW("high character", '\xFF');
#if 'a' == 0x41
    SHOW("#if maps characters", 1);
#else
    SHOW("#if maps characters", 0);
#endif
    SHOW("sizes", sizeof(int) << 12 | sizeof(long) << 8 | sizeof(void *) << 4 | sizeof('a'));
    SHOW("enum and bool", sizeof(enum small) << 8 | sizeof(bool));
    SHOW("bool", (bool)0x102);
    SHOW("struct", sizeof(struct mixed) << 8 | offsetof(struct mixed, third));
    SHOW("fields", sizeof(struct fields) << 8 | sizeof(struct short_fields));
    SHOW("constants", sizeof(40000) << 8 | sizeof(0x9C40));
    SHOW("limits", CHAR_MAX + INT_MAX + (UINT16_MAX >> 4));
    SHOW("version", __CC65__);
    SHOW("target", __C64__ + __CBM__);
    SHOW("keywords", bare(0) + in_a_segment);
    remembers(9);
    SHOW("static-locals", remembers(0));
    starts_again();
    SHOW("static-locals with a value", starts_again());
    SHOW("after static-locals", recurses(3));
    for (i = 0; i < 40; ++i) {
        try_fields();
        try_arithmetic();
    }
    finish();
    return 0;
}
