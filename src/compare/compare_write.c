/* Differences in words. */
#include "compare/compare.h"

#include "base/limits.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LISTED = 24, WIDEST_SIDE_BY_SIDE = 64 };

gf_colour_name gf_name_colour(const gf_machine *machine, int colour) {
    gf_colour_name name;
    gf_palette palette;
    machine->default_palette(machine->regions, &palette);
    if (machine->colour_names != NULL && colour < palette.count) {
        snprintf(name.text, sizeof name.text, "%s", machine->colour_names[colour]);
    } else {
        snprintf(name.text, sizeof name.text, "colour %d", colour);
    }
    return name;
}

static void write_row(const gf_comparison *c, const gf_screen *screen, const uint8_t *unknown,
                      int row, gf_buffer *text) {
    gf_buffer_puts(text, "|");
    for (int cell = row * screen->columns; cell < (row + 1) * screen->columns; cell++) {
        const gf_character character = gf_machine_character(c->machine, screen->codes[cell]);
        const bool known = unknown == NULL || !(unknown[cell] & GF_UNKNOWN_CODE);
        gf_buffer_puts(text, known ? character.text : GF_GOLDEN_UNKNOWN_CHARACTER);
    }
    gf_buffer_puts(text, "|");
}

/* The columns of a row's first and last difference; false if it has none. */
static bool marked_span(const gf_comparison *c, int row, int *first, int *last) {
    const uint8_t *marks = c->marks + row * c->expected->columns;
    *first = *last = -1;
    for (int column = 0; column < c->expected->columns; column++) {
        if (marks[column] != GF_SAME) {
            *first = *first < 0 ? column : *first;
            *last = column;
        }
    }
    return *first >= 0;
}

static void write_side_by_side(const gf_comparison *c, gf_buffer *text) {
    const gf_screen *expected = c->expected;
    bool any_text = false;
    for (int row = 0; row < expected->rows; row++) {
        any_text |= expected->row[row].is_text;
    }
    if (!any_text || expected->columns > WIDEST_SIDE_BY_SIDE || expected->rows > 99) {
        return;
    }
    gf_buffer_printf(text, "    %-*s   actual\n", expected->columns, "expected");
    for (int row = 0; row < expected->rows; row++) {
        gf_buffer_printf(text, "%02d ", row);
        write_row(c, expected, NULL, row, text);
        gf_buffer_puts(text, " ");
        write_row(c, c->actual, c->unknown, row, text);
        int first;
        int last;
        if (marked_span(c, row, &first, &last)) {
            gf_buffer_printf(text, first == last ? " < %d" : " < %d-%d", first, last);
        }
        gf_buffer_puts(text, "\n");
    }
    gf_buffer_puts(text, "\n");
}

static void write_cell(const gf_comparison *c, const gf_screen *screen, uint8_t unknown, int cell,
                       gf_buffer *text) {
    const uint8_t code = screen->codes[cell];
    if (unknown & GF_UNKNOWN_CODE) {
        gf_buffer_puts(text, "other pixels");
    } else if (c->expected->row[cell / screen->columns].is_text) {
        gf_buffer_printf(text, "'%s' ($%02x)", gf_machine_character(c->machine, code).text, code);
    } else {
        gf_buffer_printf(text, "$%02x", code);
    }
    if (screen->has_colours && !(unknown & GF_UNKNOWN_COLOUR)) {
        gf_buffer_printf(text, " in %s", gf_name_colour(c->machine, screen->colours[cell]).text);
    }
}

static uint8_t unknown_at(const gf_comparison *c, int cell) {
    return c->unknown != NULL ? c->unknown[cell] : 0;
}

static bool repeats(const gf_screen *screen, int cell) {
    return screen->codes[cell] == screen->codes[cell - 1] &&
           (!screen->has_colours || screen->colours[cell] == screen->colours[cell - 1]);
}

/* How many cells from this one on differ in the same way. */
static int run_length(const gf_comparison *c, int cell) {
    int end = cell + 1;
    while (end % c->expected->columns != 0 && c->marks[end] == GF_DIFFERS &&
           repeats(c->expected, end) && repeats(c->actual, end) &&
           unknown_at(c, end) == unknown_at(c, cell)) {
        end++;
    }
    return end - cell;
}

static void list_cells(const gf_comparison *c, gf_buffer *text) {
    const int columns = c->expected->columns;
    int left = c->cells;
    /* Twice round: a blank that differs only in its colour does not show, so it comes last. */
    const int cells = c->expected->rows * columns;
    for (int at = 0, lines = 0; left > 0 && lines < MOST_LISTED && at < 2 * cells; at++) {
        const int cell = at % cells;
        const bool is_blank = c->expected->codes[cell] == ' ' && c->actual->codes[cell] == ' ';
        if (c->marks[cell] != GF_DIFFERS || is_blank != (at >= cells)) {
            continue;
        }
        const int length = run_length(c, cell);
        gf_buffer_printf(text, "row %d, ", cell / columns);
        gf_buffer_printf(text, length == 1 ? "column %d" : "columns %d-%d", cell % columns,
                         cell % columns + length - 1);
        gf_buffer_puts(text, ": expected ");
        write_cell(c, c->expected, 0, cell, text);
        gf_buffer_puts(text, ", found ");
        write_cell(c, c->actual, unknown_at(c, cell), cell, text);
        gf_buffer_puts(text, "\n");
        at += length - 1;
        left -= length;
        lines++;
    }
    if (left > 0) {
        gf_buffer_printf(text, "and %d more\n", left);
    }
}

static void write_readout(const gf_readout_check *check, gf_buffer *text) {
    const gf_readout *readout = check->readout;
    gf_buffer_printf(
        text, "readout %s, row %d, column %d: expected %0*" PRId32 " within %" PRId32 ", found ",
        readout->name, readout->row, readout->column, readout->digits, check->expected,
        gf_readout_tolerance(readout, check->expected));
    if (check->actual == GF_NO_NUMBER) {
        gf_buffer_puts(text, "no such number\n");
    } else {
        const bool close = gf_readout_accepts(readout, check->expected, check->actual);
        gf_buffer_printf(text, "%0*" PRId32 "%s\n", readout->digits, check->actual,
                         close ? " in another colour" : "");
    }
}

static void list_registers(const gf_comparison *c, gf_buffer *text) {
    for (int i = 0; i < c->expected->register_count; i++) {
        const gf_register *expected = &c->expected->registers[i];
        const gf_register *actual = gf_screen_register(c->actual, expected->name);
        if (c->differing_registers >> i & 1) {
            gf_buffer_printf(text, "register %s: expected $%02x, found ", expected->name,
                             expected->value);
            gf_buffer_printf(text, actual != NULL ? "$%02x\n" : "none\n",
                             actual != NULL ? actual->value : 0);
        }
    }
    for (int i = 0; c->registers > 0 && i < c->actual->register_count; i++) {
        const gf_register *actual = &c->actual->registers[i];
        if (gf_screen_register(c->expected, actual->name) == NULL) {
            gf_buffer_printf(text, "register %s: expected none, found $%02x\n", actual->name,
                             actual->value);
        }
    }
}

void gf_comparison_write(const gf_comparison *comparison, gf_buffer *text) {
    const gf_comparison *c = comparison;
    if (c->other_size) {
        gf_buffer_printf(text, "size: expected %d x %d cells, found %d x %d\n",
                         c->expected->columns, c->expected->rows, c->actual->columns,
                         c->actual->rows);
        return;
    }
    if (c->cells + c->readouts > 0) {
        write_side_by_side(c, text);
    }
    list_cells(c, text);
    for (int i = 0; i < c->readout_count; i++) {
        if (!c->readout[i].within) {
            write_readout(&c->readout[i], text);
        }
    }
    list_registers(c, text);
    if (c->misplaced_rows > 0) {
        gf_buffer_printf(text, "layout: %d of the rows have another mode, address or place\n",
                         c->misplaced_rows);
    }
}

/* Lines that belong to the cells and registers, which are explained better than by quoting. */
static bool is_explained(gf_text heading) {
    return gf_text_is(heading, "[screen]") || gf_text_is(heading, "[colours]") ||
           gf_text_is(heading, "[registers]");
}

static bool has_line(const gf_buffer *golden, gf_text wanted) {
    gf_lines lines = {.rest = {gf_buffer_text(golden), golden->size}};
    for (gf_text line; gf_lines_next(&lines, &line);) {
        if (gf_text_equals(line, wanted)) {
            return true;
        }
    }
    return false;
}

static void quote_missing(const char *label, const gf_buffer *from, const gf_buffer *other,
                          bool explained, gf_buffer *text) {
    gf_lines lines = {.rest = {gf_buffer_text(from), from->size}};
    gf_text heading = gf_text_of("");
    int quoted = 0;
    for (gf_text line; quoted < MOST_LISTED && gf_lines_next(&lines, &line);) {
        heading = line.length > 0 && line.start[0] == '[' ? line : heading;
        if (!(explained && is_explained(heading)) && !has_line(other, line)) {
            gf_buffer_printf(text, "%s: %.*s\n", label, (int)line.length, line.start);
            quoted++;
        }
    }
}

bool gf_goldens_differ(const gf_golden *expected, const gf_golden *actual, gf_buffer *text) {
    gf_buffer before = {0};
    gf_buffer after = {0};
    gf_golden_write(expected, &before);
    gf_golden_write(actual, &after);
    gf_comparison *comparison = malloc(sizeof *comparison);
    const bool failed = comparison == NULL || before.failed || after.failed;
    const bool differ = failed || strcmp(gf_buffer_text(&before), gf_buffer_text(&after)) != 0;
    text->failed |= failed;
    if (differ && !failed) {
        const size_t size = text->size;
        const bool explained =
            !gf_compare_exactly(comparison, expected->machine, &expected->screen, &actual->screen);
        gf_comparison_write(comparison, text);
        quote_missing("expected", &before, &after, explained, text);
        quote_missing("found", &after, &before, explained, text);
        if (text->size == size) {
            gf_buffer_puts(text, "the same lines in another order\n");
        }
    }
    free(comparison);
    gf_buffer_free(&before);
    gf_buffer_free(&after);
    return differ;
}
