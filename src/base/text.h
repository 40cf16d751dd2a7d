/* Reading text that people type: lines, words and numbers, without copying. */
#ifndef GF_BASE_TEXT_H
#define GF_BASE_TEXT_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef struct gf_text {
    const char *start;
    size_t length;
} gf_text;

/* For "%.*s" in messages; long text is cut. */
#define GF_TEXT_ARGS(text) (int)((text).length < 80 ? (text).length : 80), (text).start

typedef struct gf_lines {
    gf_text rest;
    unsigned number; /* of the line last returned, from 1 */
} gf_lines;

gf_text gf_text_of(const char *string);
gf_text gf_text_trim(gf_text text);
/* How many UTF-8 characters a string has. */
int gf_character_count(const char *string);
bool gf_text_equals(gf_text one, gf_text other);
/* Ignores the case of ASCII letters. */
bool gf_text_is(gf_text text, const char *word);
/* Splits at the first `separator`. Without one, returns false with all the text in `before`. */
bool gf_text_split(gf_text text, const char *separator, gf_text *before, gf_text *after);
/* Takes the next word off `rest`. Blanks and any of `separators` end it. */
bool gf_text_next_word(gf_text *rest, const char *separators, gf_text *word);
/* Decimal, or hex after $ or 0x. False for anything else, or above `max`. */
bool gf_text_number(gf_text text, uint64_t max, uint64_t *value);
/* The same, but hex even without a prefix. */
bool gf_text_hex(gf_text text, uint64_t max, uint64_t *value);
/* N, A..B or A..B/STEP, rising, with no number above `max`. */
bool gf_text_range(gf_text text, uint64_t max, uint64_t *first, uint64_t *last, uint64_t *step);

/* Skips a UTF-8 byte-order mark, and refuses bytes that are not text, such as UTF-16. */
bool gf_lines_open(gf_lines *lines, const void *bytes, size_t size, gf_error *error);
/* The next line, ended by LF, CRLF or CR, without its trailing blanks. */
bool gf_lines_next(gf_lines *lines, gf_text *line);
/* The next line that holds more than blanks and a # comment, trimmed of both. */
bool gf_lines_next_entry(gf_lines *lines, gf_text *entry);
/* An error that begins "line N: ". Always returns false. */
bool gf_lines_error(const gf_lines *lines, gf_error *error, const char *format, ...) GF_PRINTF(3);

/* Adds an item to a list such as "pal, ntsc", as far as it fits. */
void gf_list_append(char *list, size_t capacity, const char *item);

/* A number with thousands separators, for people: printf("%s", gf_grouped(n).text). */
typedef struct gf_grouped_number {
    char text[28];
} gf_grouped_number;
gf_grouped_number gf_grouped(uint64_t value);

#endif
