#include "base/json.h"

#include "base/limits.h"
#include "base/text.h"

#include <errno.h>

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
    errno = 0; /* Jansson gives most failures to allocate no code, or that of a syntax error */
    json_t *value =
        json_loadb(lines.rest.start, lines.rest.length, JSON_REJECT_DUPLICATES, &problem);
    if (value == NULL && errno == ENOMEM) {
        gf_error_set(error, "out of memory");
    } else if (value == NULL) {
        gf_error_set(error, "line %d, column %d: not valid JSON: %s", problem.line, problem.column,
                     problem.text);
    }
    return value;
}

static int append(const char *bytes, size_t size, void *text) {
    gf_buffer_append(text, bytes, size);
    return 0;
}

void gf_json_write(json_t *value, gf_buffer *text) {
    text->failed |= json_dump_callback(value, append, text, JSON_INDENT(2)) != 0;
    gf_buffer_puts(text, "\n");
    json_decref(value);
}

json_t *gf_json_text(const char *text) {
    json_t *string = json_string(text);
    return string != NULL ? string : json_null();
}
