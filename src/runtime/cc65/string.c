#include "machine.h"

#include "characters.h"
#include "errors.h"
#include <string.h>

/* The stand-in of stdlib.h is only there if the program includes that. */
__attribute__((weak)) void *malloc(size_t size) {
    __gf_refuse("strdup without #include <stdlib.h>");
}

#pragma goldframe exact(on)

/* Spends what a call costs, and then what each time round the loop that follows does. */
#define FOR_EACH(index, condition, call_cycles, cycles_each)                                 \
    size_t index = 0;                                                                        \
    for (__gf_cycles_about(call_cycles); (condition) && (__gf_cycles_about(cycles_each), 1); \
         index++)

void *memset(void *to, int value, size_t count) {
    FOR_EACH(i, i < count, 270, 8) {
        ((byte *)to)[i] = value;
    }
    return to;
}

void *_bzero(void *to, size_t count) {
    return memset(to, 0, count);
}

void bzero(void *to, size_t count) {
    memset(to, 0, count);
}

void *memcpy(void *to, const void *from, size_t count) {
    FOR_EACH(i, i < count, 260, 16) {
        ((byte *)to)[i] = ((const byte *)from)[i];
    }
    return to;
}

void *memmove(void *to, const void *from, size_t count) {
    if ((unsigned)to < (unsigned)from) {
        return memcpy(to, from, count);
    }
    FOR_EACH(i, i < count, 250, 15) {
        ((byte *)to)[count - 1 - i] = ((const byte *)from)[count - 1 - i];
    }
    return to;
}

size_t strlen(const char *text) {
    FOR_EACH(length, text[length] != 0, 30, 12) {
    }
    return length;
}

char *strcpy(char *to, const char *from) {
    FOR_EACH(i, (to[i] = from[i]) != 0, 110, 18) {
    }
    return to;
}

char *strncpy(char *to, const char *from, size_t count) {
    FOR_EACH(i, i < count, 190, 24) {
        to[i] = *from;
        from += *from != 0;
    }
    return to;
}

char *strcat(char *to, const char *from) {
    strcpy(to + strlen(to), from);
    return to;
}

char *strncat(char *to, const char *from, size_t count) {
    char *const end = to + strlen(to);
    FOR_EACH(i, i < count && from[i] != 0, 160, 24) {
        end[i] = from[i];
    }
    end[i] = 0;
    return to;
}

size_t strxfrm(char *to, const char *from, size_t count) {
    strncpy(to, from, count);
    return strlen(from);
}

char *strdup(const char *text) {
    char *const copy = malloc(strlen(text) + 1);
    return copy != 0 ? strcpy(copy, text) : 0;
}

/* The high byte gives the order, and the low byte is what the real routine last held. */
static int order(byte one, byte other, byte low) {
    return one == other ? 0 : (one < other ? 0xFF00 : 0x0100) | low;
}

int memcmp(const void *one, const void *other, size_t count) {
    const byte *const left = one, *const right = other;
    FOR_EACH(i, i < count && left[i] == right[i], 190, 22) {
    }
    return i < count ? order(left[i], right[i], left[i]) : 0;
}

int strncmp(const char *one, const char *other, size_t count) {
    FOR_EACH(i, i < count && one[i] == other[i] && one[i] != 0, 190, 26) {
    }
    return i < count ? order(one[i], other[i], one[i]) : 0;
}

int strcmp(const char *one, const char *other) {
    FOR_EACH(i, one[i] == other[i] && one[i] != 0, 110, 21) {
    }
    return order(one[i], other[i], one[i]);
}

int strcoll(const char *one, const char *other) {
    return strcmp(one, other);
}

int strnicmp(const char *one, const char *other, size_t count) {
    FOR_EACH(i, i < count && in_capitals(one[i]) == in_capitals(other[i]) && one[i] != 0, 190,
             130) {
    }
    if (i == count) {
        return 0;
    }
    const byte left = in_capitals(one[i]);
    return order(left, in_capitals(other[i]), left != one[i] ? left : 0);
}

int strncasecmp(const char *one, const char *other, size_t count) {
    return strnicmp(one, other, count);
}

int stricmp(const char *one, const char *other) {
    return strnicmp(one, other, 0xFFFF);
}

int strcasecmp(const char *one, const char *other) {
    return stricmp(one, other);
}

void *memchr(const void *bytes, int wanted, size_t count) {
    FOR_EACH(i, i < count && ((const byte *)bytes)[i] != (byte)wanted, 170, 16) {
    }
    return i < count ? (byte *)bytes + i : 0;
}

char *strchr(const char *text, int wanted) {
    FOR_EACH(i, text[i] != (char)wanted && text[i] != 0, 110, 17) {
    }
    return text[i] == (char)wanted ? (char *)text + i : 0;
}

#pragma goldframe exact(off)

char *strrchr(const char *text, int wanted) {
    const char *last = 0;
    for (; *text != 0; text++) {
        last = *text == (char)wanted ? text : last;
    }
    return (char *)last;
}

static size_t span(const char *text, const char *set, int inside) {
    size_t length = 0;
    while (text[length] != 0 && (strchr(set, text[length]) != 0) == inside) {
        length++;
    }
    return length;
}

size_t strspn(const char *text, const char *set) {
    return span(text, set, 1);
}

size_t strcspn(const char *text, const char *set) {
    return span(text, set, 0);
}

char *strpbrk(const char *text, const char *set) {
    text += strcspn(text, set);
    return *text != 0 ? (char *)text : 0;
}

char *strstr(const char *text, const char *part) {
    const size_t length = strlen(part);
    do {
        if (length == 0 || (*text == *part && strncmp(text, part, length) == 0)) {
            return (char *)text;
        }
    } while (*text++ != 0);
    return 0;
}

/* Ends the token at `end`, and returns where to go on. */
static char *cut(char *end) {
    const char last = *end;
    *end = 0;
    return end + (last != 0);
}

char *strtok(char *text, const char *separators) {
    static char *rest = "";
    text = text != 0 ? text : rest;
    text += strspn(text, separators);
    rest = cut(text + strcspn(text, separators));
    return *text != 0 ? text : 0;
}

/* As strtok, but what stands in quotation marks is one token. */
char *strqtok(char *text, const char *separators) {
    static char *rest = "";
    static byte in_quotes;
    in_quotes &= text == 0;
    text = text != 0 ? text : rest;
    if (!in_quotes) {
        text += strspn(text, separators);
        in_quotes = *text == '"';
        text += in_quotes;
    }
    const size_t to_quote = strcspn(text, "\"");
    const size_t to_separator = in_quotes ? to_quote : strcspn(text, separators);
    char *const end = text + (to_separator < to_quote ? to_separator : to_quote);
    const byte is_over = *text == 0 && !in_quotes;
    in_quotes = !in_quotes && *end == '"';
    rest = cut(end);
    return is_over ? 0 : text;
}

char *strlower(char *text) {
    for (char *at = text; *at != 0; at++) {
        *at = in_small(*at);
    }
    return text;
}

char *strupper(char *text) {
    for (char *at = text; *at != 0; at++) {
        *at = in_capitals(*at);
    }
    return text;
}

char *strlwr(char *text) {
    return strlower(text);
}

char *strupr(char *text) {
    return strupper(text);
}

char *strerror(int code) {
    return (char *)error_text(code);
}

NEEDS_DISK(const char *, _stroserror, (byte code))
