#include "verify/fixture_compare.h"

#include "base/limits.h"
#include "base/text.h"
#include "formats/golden.h"
#include "formats/png_read.h"
#include "formats/png_write.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LINES_SHOWN = 8 };

static bool has_line(const gf_buffer *text, gf_text wanted) {
    gf_lines lines = {.rest = gf_text_of(gf_buffer_text(text))};
    gf_text line;
    while (gf_lines_next(&lines, &line)) {
        if (line.length == wanted.length && memcmp(line.start, wanted.start, line.length) == 0) {
            return true;
        }
    }
    return false;
}

static void list_lines(char sign, const gf_buffer *text, const gf_buffer *other,
                       gf_buffer *details) {
    gf_lines lines = {.rest = gf_text_of(gf_buffer_text(text))};
    gf_text line;
    int count = 0;
    while (gf_lines_next(&lines, &line)) {
        if (!has_line(other, line) && count++ < MAX_LINES_SHOWN) {
            gf_buffer_printf(details, "%c %.*s\n", sign, (int)line.length, line.start);
        }
    }
    if (count > MAX_LINES_SHOWN) {
        gf_buffer_printf(details, "%c and %d more lines\n", sign, count - MAX_LINES_SHOWN);
    }
}

/* Both are written afresh, so that what an editor does to a file makes no difference. */
gf_outcome gf_compare_text_golden(const gf_still *still, const gf_buffer *golden,
                                  gf_buffer *details, gf_error *error) {
    gf_golden *parsed = malloc(sizeof *parsed);
    if (parsed == NULL) {
        gf_error_set(error, "out of memory");
        return GF_CASE_BROKEN;
    }
    const gf_machine *machines[] = {still->setup->config.machine, NULL};
    gf_buffer then = {0};
    gf_buffer now = {0};
    gf_outcome outcome = GF_CASE_BROKEN;
    if (gf_golden_parse(parsed, machines, golden->bytes, golden->size, error)) {
        gf_golden_write(parsed, &then);
        gf_golden_write_still(still, &now);
        if (then.failed || now.failed) {
            gf_error_set(error, "out of memory");
        } else if (strcmp(gf_buffer_text(&then), gf_buffer_text(&now)) == 0) {
            outcome = GF_CASE_MATCHES;
        } else {
            outcome = GF_CASE_DIFFERS;
            list_lines('-', &then, &now, details);
            list_lines('+', &now, &then, details);
        }
    }
    gf_buffer_free(&then);
    gf_buffer_free(&now);
    free(parsed);
    return outcome;
}

gf_outcome gf_compare_picture_golden(const gf_still *still, const gf_buffer *golden,
                                     const char *diff_path, gf_buffer *details, gf_error *error) {
    gf_image then;
    gf_picture now = {0};
    if (!gf_png_read(&then, golden->bytes, golden->size, error)) {
        return GF_CASE_BROKEN;
    }
    gf_palette palette;
    still->setup->config.machine->default_palette(still->setup->config.region, &palette);
    gf_outcome outcome = GF_CASE_BROKEN;
    if (gf_still_picture(still, NULL, &now, error)) {
        int different = then.picture.width != now.width || then.picture.height != now.height;
        for (int i = 0; !different && i < now.width * now.height; i++) {
            different += then.colours.rgb[then.picture.pixels[i]] != palette.rgb[now.pixels[i]];
        }
        outcome = different ? GF_CASE_DIFFERS : GF_CASE_MATCHES;
        if (different) {
            gf_buffer_puts(details, "the picture differs\n");
            gf_png_save(diff_path, &now, &palette, error);
        }
    }
    gf_picture_free(&now);
    gf_picture_free(&then.picture);
    return outcome;
}
