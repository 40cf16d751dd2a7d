#include "atari/font.h"

#include "machine/system.h"

#include <goldframe/atari.h>
#include <goldframe/c64_names.h>

#include <string.h>

enum { GLYPH_SIZE = 8, LOWER_CASE_SET = 256 /* glyphs */ };

/* Where goldframe's font, which is in the C64's order, has an ASCII character. */
static int glyph_of(int character) {
    switch (character) {
    case '\\':
        return 0x4D;
    case '_':
        return 0x64;
    default:
        return (character >= 'a' ? LOWER_CASE_SET : 0) + GF_C64_CODE(character);
    }
}

void gf_atari_font(const gf_system *system, uint8_t font[GF_ATARI_FONT_SIZE]) {
    memset(font, 0, GF_ATARI_FONT_SIZE);
    for (int character = ' '; character <= 'z'; character++) {
        if (character != '`') {
            memcpy(font + GF_ATARI_CODE(character) * GLYPH_SIZE,
                   system->config->chargen + glyph_of(character) * GLYPH_SIZE, GLYPH_SIZE);
        }
    }
}

const char *gf_atari_character(uint8_t code) {
    static const char capitals[64][2] = {
        " ", "!", "\"", "#", "$", "%", "&", "'", "(", ")", "*", "+", ",",  "-", ".", "/",
        "0", "1", "2",  "3", "4", "5", "6", "7", "8", "9", ":", ";", "<",  "=", ">", "?",
        "@", "A", "B",  "C", "D", "E", "F", "G", "H", "I", "J", "K", "L",  "M", "N", "O",
        "P", "Q", "R",  "S", "T", "U", "V", "W", "X", "Y", "Z", "[", "\\", "]", "^", "_"};
    static const char small[26][2] = {"a", "b", "c", "d", "e", "f", "g", "h", "i",
                                      "j", "k", "l", "m", "n", "o", "p", "q", "r",
                                      "s", "t", "u", "v", "w", "x", "y", "z"};
    if (code >= 'a' && code <= 'z') {
        return small[code - 'a'];
    }
    return code < 64 ? capitals[code] : NULL;
}
