#include "translate/source/literals.h"

#include "base/limits.h"

#include <stdlib.h>

gf_charmap gf_charmap_of(gf_compiler compiler) {
    /* Besides the letters, cc65 changes these. */
    static const uint8_t pairs[][2] = {{0x08, 0x14}, {0x14, 0x08}, {0x0A, 0x0D}, {0x0D, 0x0A},
                                       {0x0B, 0x11}, {0x11, 0x0B}, {0x0C, 0x93}, {0x93, 0x0C},
                                       {0x5C, 0xBF}, {0x5F, 0xA4}, {0x60, 0xAD}, {0x7B, 0xB3},
                                       {0x7C, 0xDD}, {0x7D, 0xAB}, {0x7E, 0xB1}, {0x7F, 0xDF}};
    gf_charmap charmap;
    for (size_t i = 0; i < sizeof charmap.code; i++) {
        const bool is_moved_down = compiler == GF_CC65 && i >= 0xC0 && i <= 0xDF;
        charmap.code[i] = (uint8_t)(is_moved_down ? i - 0x60 : i);
    }
    for (size_t i = 0; compiler == GF_CC65 && i < GF_COUNT(pairs); i++) {
        charmap.code[pairs[i][0]] = pairs[i][1];
    }
    for (uint8_t i = 0; compiler == GF_CC65 && i < 26; i++) {
        charmap.code['a' + i] = (uint8_t)(0x41 + i);
        charmap.code['A' + i] = (uint8_t)(0xC1 + i);
    }
    return charmap;
}

static uint8_t screen_code(uint8_t petscii) {
    static const uint8_t quarters[] = {0x00, 0x20, 0x00, 0x40, 0x00, 0x60, 0x40, 0x60};
    return (uint8_t)(quarters[petscii >> 5] | (petscii & 0x1F));
}

/* Oscar64's prefixes: p is PETSCII and s is screen codes. In capitals, they fold the letters. */
static uint8_t with_prefix(char prefix, uint8_t byte) {
    const bool small = byte >= 'a' && byte <= 'z';
    const bool capital = byte >= 'A' && byte <= 'Z';
    const uint8_t folded = small ? byte ^ 0x20 : byte;
    switch (prefix) {
    case 'p':
        return capital ? byte | 0x80 : folded;
    case 'P':
        return folded;
    case 's':
        return screen_code(capital ? byte ^ 0x20 : folded);
    case 'S':
        return screen_code(folded);
    default:
        return byte;
    }
}

static uint8_t read_digits(const char **at, int base, size_t most) {
    char digits[9] = "";
    const size_t length = strspn(*at, base == 8 ? "01234567" : "0123456789abcdefABCDEF");
    memcpy(digits, *at, GF_MIN(length, most));
    *at += GF_MIN(length, most);
    return (uint8_t)strtoul(digits, NULL, base);
}

/* `at` is past the backslash. */
static uint8_t read_escape(const char **at, char prefix, gf_compiler compiler) {
    const char *letters = compiler == GF_CC65 ? "nrtfbva" : "nrtfbv";
    const char letter = **at;
    if (letter >= '0' && letter <= '7') {
        return read_digits(at, 8, 3);
    }
    ++*at;
    if (letter == 'x') {
        return with_prefix(prefix, read_digits(at, 16, compiler == GF_CC65 ? 8 : 2));
    }
    if (letter == 'y' && compiler == GF_OSCAR64) {
        return read_digits(at, 16, 2); /* a byte that no prefix changes */
    }
    const char *known = strchr(letters, letter);
    return known != NULL ? (uint8_t) "\n\r\t\f\b\v\a"[known - letters]
                         : with_prefix(prefix, (uint8_t)letter);
}

gf_bytes gf_literal_bytes(gf_job *job, const gf_token *literal, const gf_charmap *charmap) {
    const gf_compiler compiler = job->request->compiler;
    const char prefix = literal->text[0];
    const char *at = strpbrk(literal->text, "\"'") + 1;
    const char *end = literal->text + strlen(literal->text) - 1;
    if (at > literal->text + 1 && (prefix == 'L') != (compiler == GF_CC65)) {
        gf_job_fail(job, literal->spot, "%s has no literals that begin with %c; check --compiler",
                    gf_compiler_name(compiler), prefix);
    }
    gf_bytes bytes = {0};
    while (at < end) {
        const char next = *at++;
        const uint8_t byte =
            next == '\\' ? read_escape(&at, prefix, compiler) : with_prefix(prefix, (uint8_t)next);
        GF_PUSH(job, bytes, charmap != NULL ? charmap->code[byte] : byte);
    }
    return bytes;
}

uint8_t gf_literal_character(gf_job *job, const gf_token *literal, const gf_charmap *charmap) {
    const gf_bytes bytes = gf_literal_bytes(job, literal, charmap);
    if (bytes.count != 1) {
        gf_job_fail(job, literal->spot, "%s is not one character of one byte", literal->text);
    }
    return bytes.items[0];
}

const char *gf_literal_inside(gf_job *job, const gf_token *literal) {
    const char *start = strpbrk(literal->text, "\"'") + 1;
    return gf_intern(job, start, strlen(start) - 1);
}
