#include "estimates/spread_report.h"

#include "base/limits.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_NAMED = 4 };

static void begin_part(gf_buffer *text, long count, const char *what) {
    gf_buffer_printf(text, "%s%s %s%s (", text->size > 0 ? ", " : "",
                     gf_grouped((uint64_t)count).text, what, count == 1 ? "" : "s");
}

/* Writes what stands before the next item of a list; false if the list has grown too long. */
static bool begin_item(gf_buffer *text, int *items, const char *separator) {
    if (++*items > 1 && *items <= MOST_NAMED + 1) {
        gf_buffer_printf(text, "%s%s", separator, *items > MOST_NAMED ? "..." : "");
    }
    return *items <= MOST_NAMED;
}

static void write_range(gf_buffer *text, const char *what, int first, int last) {
    if (first == last) {
        gf_buffer_printf(text, "%s %d", what, first);
    } else {
        gf_buffer_printf(text, "%ss %d-%d", what, first, last);
    }
}

static void write_cells(const gf_spread *spread, gf_buffer *text) {
    int count = 0;
    for (int cell = 0; cell < GF_C64_CELLS; cell++) {
        count += gf_spread_has_cell(spread, cell);
    }
    if (count == 0) {
        return;
    }
    begin_part(text, count, "cell");
    for (int cell = 0, items = 0; cell < GF_C64_CELLS; cell++) {
        const int first = cell;
        if (!gf_spread_has_cell(spread, cell)) {
            continue;
        }
        while ((cell + 1) % GF_C64_COLUMNS != 0 && gf_spread_has_cell(spread, cell + 1)) {
            cell++;
        }
        if (begin_item(text, &items, "; ")) {
            gf_buffer_printf(text, "row %d, ", cell / GF_C64_COLUMNS);
            write_range(text, "column", first % GF_C64_COLUMNS, cell % GF_C64_COLUMNS);
        }
    }
    gf_buffer_puts(text, ")");
}

static void write_pixels(const gf_pixel_spread *pixels, gf_buffer *text) {
    begin_part(text, pixels->count, "pixel");
    for (int line = 0, items = 0; line < GF_RASTER_MAX_LINES; line++) {
        const int first = line;
        if (!pixels->on_line[line]) {
            continue;
        }
        while (line + 1 < GF_RASTER_MAX_LINES && pixels->on_line[line + 1]) {
            line++;
        }
        if (begin_item(text, &items, ", ")) {
            write_range(text, "line", first, line);
        }
    }
    gf_buffer_puts(text, ")");
}

static void write_registers(const gf_spread *spread, gf_buffer *text) {
    const gf_screen *screen = &spread->usual->screen;
    begin_part(text, spread->register_count, "register");
    for (int i = 0, items = 0; i < screen->register_count; i++) {
        if (spread->registers[i].kind != GF_SURE && begin_item(text, &items, ", ")) {
            gf_buffer_puts(text, screen->registers[i].name);
        }
    }
    gf_buffer_puts(text, ")");
}

static void write_state(const gf_report *state, gf_buffer *text) {
    int items = 0;
    begin_part(text, (long)state->count, "named value");
    for (size_t i = 0; i < state->count && begin_item(text, &items, ", "); i++) {
        gf_buffer_printf(text, "%.40s", state->entries[i].name);
    }
    gf_buffer_puts(text, ")");
}

gf_spread_text gf_spread_describe(const gf_spread *spread) {
    gf_spread_text described;
    if (spread->failure.message[0] != '\0') {
        snprintf(described.text, sizeof described.text, "everything (with other costs, %.500s)",
                 spread->failure.message);
        return described;
    }
    gf_buffer text = {0};
    write_cells(spread, &text);
    if (spread->pixels.count > 0) {
        write_pixels(&spread->pixels, &text);
    }
    if (spread->register_count > 0) {
        write_registers(spread, &text);
    }
    if (spread->state.count > 0) {
        write_state(&spread->state, &text);
    }
    snprintf(described.text, sizeof described.text, "%s%s", spread->is_partial ? "at least " : "",
             gf_buffer_text(&text));
    gf_buffer_free(&text);
    return described;
}

void gf_spread_write_warning(const gf_spread *spread, gf_buffer *text) {
    if (!gf_spread_is_empty(spread)) {
        const gf_moment moment = spread->usual->moment;
        gf_buffer_printf(text,
                         "warning: %s %" PRIu64 " depends on costs that are estimates, so the real "
                         "build may differ. In doubt: %s\n",
                         gf_moment_word(moment.kind), moment.number,
                         gf_spread_describe(spread).text);
    }
}

gf_doubt gf_spread_doubt(const gf_spread *spread) {
    if (gf_spread_is_empty(spread)) {
        return (gf_doubt){0};
    }
    const gf_region *region = spread->usual->setup->config.region;
    const uint64_t time = spread->usual->time;
    return (gf_doubt){.what = "timing from costs that are estimates",
                      .frame = (uint32_t)(time / gf_region_frame_cycles(region)),
                      .line = (uint16_t)(time / region->cycles_per_line % region->lines),
                      .cycle = (uint16_t)(time % region->cycles_per_line)};
}

json_t *gf_spread_json(const gf_spread *spread) {
    if (gf_spread_is_empty(spread)) {
        return json_null();
    }
    const gf_screen *screen = &spread->usual->screen;
    json_t *cells = json_array();
    json_t *registers = json_array();
    json_t *state = json_array();
    for (int cell = 0; cell < GF_C64_CELLS; cell++) {
        if (gf_spread_has_cell(spread, cell)) {
            json_array_append_new(cells,
                                  json_pack("[ii]", cell / GF_C64_COLUMNS, cell % GF_C64_COLUMNS));
        }
    }
    for (int i = 0; i < screen->register_count; i++) {
        if (spread->registers[i].kind != GF_SURE) {
            json_array_append_new(registers, json_string(screen->registers[i].name));
        }
    }
    for (size_t i = 0; i < spread->state.count; i++) {
        json_array_append_new(state, gf_json_text(spread->state.entries[i].name));
    }
    return json_pack(
        "{sb so so so so}", "everything", spread->failure.message[0] != '\0', "cells", cells,
        "pixels", spread->aspects & GF_OF_PIXELS ? json_integer(spread->pixels.count) : json_null(),
        "registers", registers, "state", state);
}
