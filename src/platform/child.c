#include "platform/child.h"

#include "base/limits.h"
#include "base/text.h"
#include "platform/spawn.h"

gf_child *gf_child_start(const char *const *argv, gf_error *error) {
    return gf_spawn_start(argv, true, error);
}

bool gf_child_ended(gf_child *child, unsigned milliseconds) {
    return gf_spawn_ended(child, milliseconds);
}

bool gf_child_has_printed(const gf_child *child) {
    return gf_spawn_printed_size(child) > 0;
}

static bool is_complaint(gf_text line) {
    gf_text before;
    gf_text after;
    return gf_text_split(line, "Error", &before, &after) ||
           gf_text_split(line, "option", &before, &after);
}

void gf_child_describe(const gf_child *child, gf_buffer *text) {
    const gf_ending ending = gf_spawn_ending(child);
    gf_buffer_printf(text, ending.crashed ? GF_DIED_OF : "exited with status %u", ending.number);
    char tail[8192];
    const uint64_t skipped = GF_MAX(gf_spawn_printed_size(child), sizeof tail) - sizeof tail;
    gf_lines lines = {.rest = {tail, gf_spawn_read(child, skipped, tail, sizeof tail)}};
    gf_text last = {0};
    gf_text cause = {0};
    for (gf_text line; gf_lines_next(&lines, &line);) {
        last = line.length > 0 ? line : last;
        cause = cause.length == 0 && is_complaint(line) ? line : cause;
    }
    if (cause.length > 0 && cause.start != last.start) {
        gf_buffer_printf(text, " after printing '%.*s' and '%.*s'", (int)cause.length, cause.start,
                         (int)last.length, last.start);
    } else if (last.length > 0) {
        gf_buffer_printf(text, " after printing '%.*s'", (int)last.length, last.start);
    }
}

void gf_child_stop(gf_child *child) {
    gf_spawn_free(child);
}
