#include "base/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static bool is_blank(char character) {
    return character == ' ' || character == '\t';
}

static gf_text skip(gf_text text, size_t count) {
    return (gf_text){text.start + count, text.length - count};
}

static gf_text trim_end(gf_text text) {
    while (text.length > 0 && is_blank(text.start[text.length - 1])) {
        text.length--;
    }
    return text;
}

gf_text gf_text_of(const char *string) {
    return (gf_text){string, strlen(string)};
}

gf_text gf_text_trim(gf_text text) {
    while (text.length > 0 && is_blank(text.start[0])) {
        text = skip(text, 1);
    }
    return trim_end(text);
}

int gf_character_count(const char *string) {
    int count = 0;
    for (; *string != '\0'; string++) {
        count += (*string & 0xC0) != 0x80;
    }
    return count;
}

bool gf_text_equals(gf_text one, gf_text other) {
    return one.length == other.length && memcmp(one.start, other.start, one.length) == 0;
}

bool gf_text_is(gf_text text, const char *word) {
    if (text.length != strlen(word)) {
        return false;
    }
    for (size_t i = 0; i < text.length; i++) {
        if (tolower((unsigned char)text.start[i]) != tolower((unsigned char)word[i])) {
            return false;
        }
    }
    return true;
}

bool gf_text_split(gf_text text, const char *separator, gf_text *before, gf_text *after) {
    const size_t width = strlen(separator);
    for (size_t i = 0; i + width <= text.length; i++) {
        if (memcmp(text.start + i, separator, width) == 0) {
            *before = (gf_text){text.start, i};
            *after = skip(text, i + width);
            return true;
        }
    }
    *before = text;
    *after = skip(text, text.length);
    return false;
}

static bool separates(char character, const char *separators) {
    return is_blank(character) || (character != '\0' && strchr(separators, character) != NULL);
}

bool gf_text_next_word(gf_text *rest, const char *separators, gf_text *word) {
    while (rest->length > 0 && separates(rest->start[0], separators)) {
        *rest = skip(*rest, 1);
    }
    *word = (gf_text){rest->start, 0};
    while (word->length < rest->length && !separates(rest->start[word->length], separators)) {
        word->length++;
    }
    *rest = skip(*rest, word->length);
    return word->length > 0;
}

static bool parse_number(gf_text text, uint64_t plain_base, uint64_t max, uint64_t *value) {
    size_t prefix = 0;
    if (text.length > 1 && text.start[0] == '$') {
        prefix = 1;
    } else if (text.length > 2 && gf_text_is((gf_text){text.start, 2}, "0x")) {
        prefix = 2;
    }
    const uint64_t base = prefix > 0 ? 16 : plain_base;
    *value = 0;
    for (size_t i = prefix; i < text.length; i++) {
        const int character = tolower((unsigned char)text.start[i]);
        if (!isxdigit(character)) {
            return false;
        }
        const uint64_t digit =
            (uint64_t)(isdigit(character) ? character - '0' : character - 'a' + 10);
        if (digit >= base || digit > max || *value > (max - digit) / base) {
            return false;
        }
        *value = *value * base + digit;
    }
    return text.length > 0;
}

bool gf_text_number(gf_text text, uint64_t max, uint64_t *value) {
    return parse_number(text, 10, max, value);
}

bool gf_text_hex(gf_text text, uint64_t max, uint64_t *value) {
    return parse_number(text, 16, max, value);
}

bool gf_text_range(gf_text text, uint64_t max, uint64_t *first, uint64_t *last, uint64_t *step) {
    gf_text from;
    gf_text to;
    gf_text rest;
    gf_text stride;
    *step = 1;
    if (!gf_text_split(text, "..", &from, &rest)) {
        to = from;
    } else if (gf_text_split(rest, "/", &to, &stride) && !gf_text_number(stride, max, step)) {
        return false;
    }
    return gf_text_number(from, max, first) && gf_text_number(to, max, last) && *first <= *last &&
           *step > 0;
}

bool gf_lines_open(gf_lines *lines, const void *bytes, size_t size, gf_error *error) {
    *lines = (gf_lines){.rest = {size > 0 ? bytes : "", size}};
    if (memchr(lines->rest.start, 0, size) != NULL) {
        return gf_error_set(error, "not plain text (UTF-16, or a binary file); save it as UTF-8");
    }
    if (size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0) {
        lines->rest = skip(lines->rest, 3);
    }
    return true;
}

bool gf_lines_next(gf_lines *lines, gf_text *line) {
    const gf_text rest = lines->rest;
    if (rest.length == 0) {
        return false;
    }
    size_t end = 0;
    while (end < rest.length && rest.start[end] != '\n' && rest.start[end] != '\r') {
        end++;
    }
    *line = trim_end((gf_text){rest.start, end});
    if (end < rest.length && rest.start[end] == '\r') {
        end++;
    }
    if (end < rest.length && rest.start[end] == '\n') {
        end++;
    }
    lines->rest = skip(rest, end);
    lines->number++;
    return true;
}

bool gf_lines_next_entry(gf_lines *lines, gf_text *entry) {
    gf_text line;
    gf_text comment;
    while (gf_lines_next(lines, &line)) {
        gf_text_split(line, "#", entry, &comment);
        *entry = gf_text_trim(*entry);
        if (entry->length > 0) {
            return true;
        }
    }
    return false;
}

bool gf_lines_error(const gf_lines *lines, gf_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    gf_error_vset(error, format, arguments);
    va_end(arguments);
    return gf_error_prefix(error, "line %u", lines->number);
}

void gf_list_append(char *list, size_t capacity, const char *item) {
    const size_t used = strlen(list);
    snprintf(list + used, capacity - used, "%s%s", used > 0 ? ", " : "", item);
}

gf_grouped_number gf_grouped(uint64_t value) {
    char digits[21];
    const int count = snprintf(digits, sizeof digits, "%" PRIu64, value);
    gf_grouped_number grouped = {{0}};
    for (int from = 0, to = 0; from < count; from++) {
        if (from > 0 && (count - from) % 3 == 0) {
            grouped.text[to++] = ',';
        }
        grouped.text[to++] = digits[from];
    }
    return grouped;
}
