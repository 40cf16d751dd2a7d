/* string.h and ctype.h */
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "log.h"

static char one[40], other[40], large[700];

static void make_text(char *text) {
    static const char alphabet[] = "aabAB ,\"1";
    byte length = below(8), i;
    for (i = 0; i < 24; ++i) {
        text[i] = i == length ? 0 : alphabet[below(sizeof(alphabet) - 1)];
    }
}

static void begin(const char *name) {
    byte i;
    make_text(one);
    make_text(other);
    for (i = below(2) * below(9); i > 0; --i) {
        other[i - 1] = one[i - 1];
    }
    one[8] = other[8] = 0;
    note(name);
    note(one);
    note("/");
    note(other);
}

static void changed(const void *result) {
    note_place(result, one);
    note_sum((unsigned)one, 24, 0xFF);
}

static void tokens(char *(*split)(char *, const char *)) {
    char *token;
    for (token = split(one, " ,"); token != 0; token = split(0, " ,")) {
        note_place(token, one);
        note(token);
    }
}

#define CASE(name, action) (begin(name), action, end_line())

static void try_each(void) {
    const byte count = below(9);
    const char wanted = "aB,"[below(4)];
    SHOW("count and character", count << 8 | wanted);
    CASE("strcat", changed(strcat(one, other)));
    CASE("strncat", changed(strncat(one, other, count)));
    CASE("strcpy", changed(strcpy(one, other)));
    CASE("strncpy", changed(strncpy(one, other, count)));
    CASE("strxfrm", (note_word(strxfrm(one, other, count)), changed(one)));
    CASE("strchr", note_place(strchr(one, wanted), one));
    CASE("strrchr", note_place(strrchr(one, wanted), one));
    CASE("memchr", note_place(memchr(one, wanted, count), one));
    CASE("strpbrk", note_place(strpbrk(one, other), one));
    CASE("strstr", (other[count & 3] = 0, note_place(strstr(one, other), one)));
    CASE("strlen", note_word(strlen(one)));
    CASE("strspn", note_word(strspn(one, other)));
    CASE("strcspn", note_word(strcspn(one, other)));
    CASE("strcmp", note_word(strcmp(one, other)));
    CASE("strcoll", note_word(strcoll(one, other)));
    CASE("strncmp", note_word(strncmp(one, other, count)));
    CASE("memcmp", note_word(memcmp(one, other, count)));
    CASE("stricmp", (note_word(stricmp(one, other)), note_word(strcasecmp(other, one))));
    CASE("strnicmp", note_word(strnicmp(one, other, count)));
    CASE("strncasecmp", note_word(strncasecmp(one, other, count)));
    CASE("strlwr", (changed(strlwr(one)), note(strlower(other))));
    CASE("strupr", (changed(strupr(one)), note(strupper(other))));
    CASE("strdup", note(strdup(one)));
    CASE("bzero", (bzero(one, count), changed(one)));
    CASE("strtok", tokens(strtok));
    CASE("strqtok", tokens(strqtok));
}

static void move_blocks(void) {
    const unsigned to = any() % 100, from = any() % 100, count = any() % 600;
    unsigned i;
    for (i = 0; i < sizeof(large); ++i) {
        large[i] = i;
    }
    note("memmove, memcpy, memset");
    note_place(memmove(large + to, large + from, count), large);
    note_sum((unsigned)large, sizeof(large), 0xFF);
    note_place(memcpy(large + to, large + from, count), large);
    note_sum((unsigned)large, sizeof(large), 0xFF);
    note_place(memset(large + from, any(), count), large);
    note_sum((unsigned)large, sizeof(large), 0xFF);
    end_line();
}

static void classify(const char *name, int (*test)(int)) {
    int code;
    for (code = 0; code < 256; ++code) {
        if (code % 64 == 0) {
            note(name);
        }
        note_byte(test(code));
        if (code % 64 == 63) {
            end_line();
        }
    }
    SHOW(name, test(-1));
    SHOW(name, test(0x141));
}

static int ascii(int code) {
    return toascii(code);
}

int main(void) {
    byte i;
    for (i = 0; i < 15; ++i) {
        try_each();
    }
    for (i = 0; i < 4; ++i) {
        move_blocks();
    }
    for (i = 0; i <= EUNKNOWN + 1; ++i) {
        note(strerror(i));
        note_word(errno);
        end_line();
    }
    classify("isalnum", isalnum);
    classify("isalpha", isalpha);
    classify("isblank", isblank);
    classify("iscntrl", iscntrl);
    classify("isdigit", isdigit);
    classify("isgraph", isgraph);
    classify("islower", islower);
    classify("isprint", isprint);
    classify("ispunct", ispunct);
    classify("isspace", isspace);
    classify("isupper", isupper);
    classify("isxdigit", isxdigit);
    classify("isascii", isascii);
    classify("tolower", tolower);
    classify("toupper", toupper);
    classify("toascii", ascii);
    finish();
    return 0;
}
