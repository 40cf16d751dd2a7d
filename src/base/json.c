#include "base/json.h"

#include "base/limits.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* Checked first, so that Jansson builds nothing from a file that is past the limit. */
static bool is_too_deep(gf_text text) {
    int depth = 0;
    bool in_string = false;
    for (size_t i = 0; i < text.length && depth <= GF_MAX_JSON_DEPTH; i++) {
        const char character = text.start[i];
        if (in_string) {
            i += character == '\\';
            in_string = character != '"';
        } else {
            in_string = character == '"';
            depth +=
                (character == '[' || character == '{') - (character == ']' || character == '}');
        }
    }
    return depth > GF_MAX_JSON_DEPTH;
}

json_t *gf_json_parse(const void *bytes, size_t size, gf_error *error) {
    gf_lines lines;
    if (!gf_lines_open(&lines, bytes, size, error)) {
        return NULL;
    }
    if (size > GF_MAX_JSON_BYTES) {
        gf_error_set(error, "JSON larger than the limit of %d MB", GF_MAX_JSON_BYTES >> 20);
        return NULL;
    }
    if (is_too_deep(lines.rest)) {
        gf_error_set(error, "JSON nested deeper than the limit of %d", GF_MAX_JSON_DEPTH);
        return NULL;
    }
    json_error_t problem;
    json_t *value =
        json_loadb(lines.rest.start, lines.rest.length, JSON_REJECT_DUPLICATES, &problem);
    if (value == NULL) {
        gf_error_set(error, "line %d, column %d: not valid JSON: %s", problem.line, problem.column,
                     problem.text);
    }
    return value;
}

static int append(const char *bytes, size_t size, void *text) {
    gf_buffer_append(text, bytes, size);
    return 0;
}

static void write_on_one_line(const json_t *value, gf_buffer *text) {
    text->failed |= json_dump_callback(value, append, text, JSON_ENCODE_ANY) != 0;
}

static bool takes_many_lines(const json_t *value, int depth) {
    const json_t *first = json_array_get(value, 0);
    return (json_object_size(value) > 0 && depth < 2) || json_is_array(first) ||
           json_is_object(first) || (json_is_string(first) && json_array_size(value) > 8);
}

static void write_value(json_t *value, int depth, gf_buffer *text) {
    if (!takes_many_lines(value, depth)) {
        write_on_one_line(value, text);
        return;
    }
    const bool is_object = json_is_object(value);
    const size_t count = is_object ? json_object_size(value) : json_array_size(value);
    void *member = json_object_iter(value);
    for (size_t i = 0; i < count; i++, member = json_object_iter_next(value, member)) {
        const char *opening = is_object ? "{" : "[";
        gf_buffer_printf(text, "%s\n%*s", i == 0 ? opening : ",", 2 * depth + 2, "");
        if (is_object) {
            json_t *key = json_string(json_object_iter_key(member));
            write_on_one_line(key, text);
            json_decref(key);
            gf_buffer_puts(text, ": ");
        }
        write_value(is_object ? json_object_iter_value(member) : json_array_get(value, i),
                    depth + 1, text);
    }
    gf_buffer_printf(text, "\n%*s%s", 2 * depth, "", is_object ? "}" : "]");
}

void gf_json_write(json_t *value, gf_buffer *text) {
    write_value(value, 0, text);
    gf_buffer_puts(text, "\n");
    json_decref(value);
}

json_t *gf_json_text(const char *text) {
    json_t *string = json_string(text);
    if (string != NULL) {
        return string;
    }
    gf_buffer ascii = {0};
    for (const char *at = text; *at != '\0'; at++) {
        gf_buffer_append(&ascii, (unsigned char)*at < 0x80 ? at : "?", 1);
    }
    string = json_string(gf_buffer_text(&ascii));
    gf_buffer_free(&ascii);
    return string;
}
