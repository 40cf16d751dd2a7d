#include "machine.h"

#include "characters.h"
#include <ctype.h>

#pragma goldframe exact(on)

/* A test returns those of ctype.h's bits that it looks for. */
static byte kinds_of(int code) {
    __gf_cycles_about(50);
    if ((unsigned)code > 255) {
        return 0;
    }
    const byte value = digit_value(code);
    return (is_small(code) ? _CT_LOWER : 0) | (is_capital(code) ? _CT_UPPER : 0) |
           (value < 10 ? _CT_DIGIT : 0) | (value < 16 ? _CT_XDIGIT : 0) |
           ((code & 0x7F) < ' ' ? _CT_CNTRL : 0) | ((code & 0x7F) == ' ' ? _CT_SPACE : 0) |
           (is_space(code) && (code & 0x7F) != ' ' ? _CT_OTHER_WS : 0) |
           ((code & 0x7F) == ' ' || code == '\t' ? _CT_SPACE_TAB : 0);
}

#define HAS(name, kinds)               \
    int name(int code) {               \
        return kinds_of(code) & kinds; \
    }
#define LACKS(name, kinds, yes)                                          \
    int name(int code) {                                                 \
        return kinds_of(code) & kinds || (unsigned)code > 255 ? 0 : yes; \
    }

HAS(isalnum, _CT_ALNUM)
HAS(isalpha, _CT_ALPHA)
HAS(isblank, _CT_SPACE_TAB)
HAS(iscntrl, _CT_CNTRL)
HAS(isdigit, _CT_DIGIT)
HAS(islower, _CT_LOWER)
HAS(isspace, _CT_WS)
HAS(isupper, _CT_UPPER)
HAS(isxdigit, _CT_XDIGIT)
LACKS(isgraph, _CT_NOT_GRAPH, 0xFF)
LACKS(isprint, _CT_NOT_PRINT, 0x10)
LACKS(ispunct, _CT_NOT_PUNCT, 0xFF)

int isascii(int code) {
    __gf_cycles_about(20);
    return (unsigned)code < 128 ? 0xFF : 0;
}

int tolower(int code) {
    return kinds_of(code) & _CT_UPPER ? in_small(code) : code;
}

int toupper(int code) {
    return kinds_of(code) & _CT_LOWER ? in_capitals(code) : code;
}

byte toascii(byte code) {
    __gf_cycles_about(30);
    return is_small(code) ? code + 0x20 : code >= 'A' && code <= 'Z' + 1 ? code - 0x80 : code;
}
