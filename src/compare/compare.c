#include "compare/compare.h"

#include "compare/idle_registers.h"

#include <string.h>

static uint8_t unknown_at(const gf_comparison *c, int cell) {
    return c->unknown != NULL ? c->unknown[cell] : 0;
}

static bool colour_differs(const gf_comparison *c, int cell) {
    return c->expected->has_colours && c->actual->has_colours &&
           c->expected->colours[cell] != c->actual->colours[cell] &&
           !(unknown_at(c, cell) & GF_UNKNOWN_COLOUR);
}

static void compare_cells(gf_comparison *c) {
    const size_t columns = (size_t)c->expected->columns;
    const bool coloured = c->expected->has_colours && c->actual->has_colours;
    for (int row = 0; row < c->expected->rows; row++) {
        const int first = row * (int)columns;
        memset(c->marks + first, GF_SAME, columns);
        if (memcmp(c->expected->codes + first, c->actual->codes + first, columns) == 0 &&
            (!coloured ||
             memcmp(c->expected->colours + first, c->actual->colours + first, columns) == 0)) {
            continue;
        }
        for (int cell = first; cell < first + (int)columns; cell++) {
            const bool differs =
                colour_differs(c, cell) || (c->expected->codes[cell] != c->actual->codes[cell] &&
                                            !(unknown_at(c, cell) & GF_UNKNOWN_CODE));
            c->marks[cell] = differs ? GF_DIFFERS : GF_SAME;
            c->cells += differs;
        }
    }
}

/* Only the value is free: its colour, and whether it is in reverse video, are exact. */
static void compare_readout(gf_comparison *c, const gf_readout *readout) {
    const int first = gf_readout_cell(readout, c->expected);
    const int32_t expected = first >= 0
                                 ? gf_readout_value(readout, c->machine, c->expected->codes + first)
                                 : GF_NO_NUMBER;
    if (expected == GF_NO_NUMBER) {
        return;
    }
    gf_readout_check *check = &c->readout[c->readout_count++];
    *check = (gf_readout_check){readout, expected,
                                gf_readout_value(readout, c->machine, c->actual->codes + first),
                                .within = true};
    const bool accepted = gf_readout_accepts(readout, expected, check->actual);
    for (int cell = first; cell < first + readout->digits; cell++) {
        if (c->marks[cell] == GF_DIFFERS) {
            const bool reversed = (c->expected->codes[cell] ^ c->actual->codes[cell]) & 0x80;
            const bool good = accepted && !reversed && !colour_differs(c, cell);
            c->cells--;
            c->marks[cell] = good ? GF_SAME : GF_READOUT_DIFFERS;
            check->within = check->within && good;
        }
    }
    c->readouts += !check->within;
}

static void compare_registers(gf_comparison *c, bool idle_ones_too) {
    int shared = 0;
    for (int i = 0; i < c->expected->register_count; i++) {
        const gf_register *expected = &c->expected->registers[i];
        const gf_register *actual = &c->actual->registers[i];
        if (i >= c->actual->register_count || memcmp(expected, actual, sizeof actual->name) != 0) {
            actual = gf_screen_register(c->actual, expected->name);
        }
        shared += actual != NULL;
        if (actual != NULL && actual->value == expected->value) {
            continue;
        }
        if (actual != NULL && !idle_ones_too &&
            !((actual->value ^ expected->value) &
              (gf_register_active_bits(c->machine, c->expected, expected->name) |
               gf_register_active_bits(c->machine, c->actual, expected->name)))) {
            c->idle_registers++;
        } else {
            c->registers++;
            c->differing_registers |= (uint64_t)1 << i;
        }
    }
    c->registers += c->actual->register_count - shared;
}

/* A display list can move a row without changing a cell or a register. */
static void compare_layout(gf_comparison *c) {
    for (int i = 0; i < c->expected->rows; i++) {
        const gf_screen_row *expected = &c->expected->row[i];
        const gf_screen_row *actual = &c->actual->row[i];
        c->misplaced_rows +=
            actual->height > 0 &&
            (expected->is_text != actual->is_text || expected->address != actual->address ||
             expected->left != actual->left || expected->line != actual->line ||
             expected->cell_width != actual->cell_width || expected->height != actual->height);
    }
}

static bool begin(gf_comparison *c, const gf_machine *machine, const gf_screen *expected,
                  const gf_screen *actual, const uint8_t *unknown) {
    c->machine = machine;
    c->expected = expected;
    c->actual = actual;
    c->unknown = unknown;
    c->other_size = expected->rows != actual->rows || expected->columns != actual->columns;
    c->cells = c->other_size ? expected->rows * expected->columns : 0;
    c->readouts = c->registers = c->idle_registers = c->misplaced_rows = c->readout_count = 0;
    c->differing_registers = 0;
    if (c->other_size) {
        memset(c->marks, GF_DIFFERS, (size_t)c->cells);
    } else {
        compare_cells(c);
    }
    return !c->other_size;
}

bool gf_compare_screens(gf_comparison *comparison, const gf_still *expected,
                        const gf_screen *actual, const uint8_t *unknown) {
    const gf_model *model = expected->setup->model;
    if (!begin(comparison, model->machine, &expected->screen, actual, unknown)) {
        return false;
    }
    for (int i = 0; i < gf_readout_count(model); i++) {
        if (expected->readouts_shown >> i & 1) {
            compare_readout(comparison, &model->readouts[i]);
        }
    }
    if (actual->register_count > 0) {
        compare_registers(comparison, false);
    }
    if (comparison->registers == 0) {
        compare_layout(comparison);
    }
    return gf_comparison_distance(comparison) == 0;
}

bool gf_compare_exactly(gf_comparison *comparison, const gf_machine *machine,
                        const gf_screen *expected, const gf_screen *actual) {
    if (begin(comparison, machine, expected, actual, NULL)) {
        compare_registers(comparison, true);
    }
    return gf_comparison_distance(comparison) == 0;
}

int gf_comparison_distance(const gf_comparison *comparison) {
    return comparison->other_size + comparison->cells + comparison->readouts +
           comparison->registers + comparison->misplaced_rows;
}
