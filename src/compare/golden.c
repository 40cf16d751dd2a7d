#include "compare/golden.h"

#include "base/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { REGISTERS_A_LINE = 8 };

/* A name must not pass for a comment, a heading or a value. */
static void make_plain(char *name) {
    for (char *at = name; *at != '\0'; at++) {
        const bool inner_space = *at == ' ' && at > name && at[1] != '\0';
        const char *marks = at == name ? "#[=" : "#=";
        if (!inner_space && (isspace((unsigned char)*at) || strchr(marks, *at) != NULL)) {
            *at = '_';
        }
    }
    gf_make_printable(name);
}

static void copy_state(gf_report *copy, const gf_report *state) {
    copy->failed = state->failed;
    for (size_t i = 0; i < state->count; i++) {
        const gf_report_entry *entry = &state->entries[i];
        const gf_text text = gf_text_of(entry->text);
        gf_report_add(copy, gf_text_of(entry->name), entry->number, entry->is_text ? &text : NULL);
    }
    for (size_t i = 0; i < copy->count; i++) {
        make_plain(copy->entries[i].name);
    }
}

void gf_golden_of_still(gf_golden *golden, const gf_still *still) {
    const gf_setup *setup = still->setup;
    memset(golden, 0, sizeof *golden);
    golden->machine = setup->config.machine;
    snprintf(golden->model, sizeof golden->model, "%s", setup->model->name);
    make_plain(golden->model);
    golden->region = setup->config.region;
    golden->has_moment = true;
    golden->moment = still->moment;
    while (golden->option_count < GF_GOLDEN_MAX_OPTIONS &&
           gf_setup_changed_option(setup, golden->option_count,
                                   &golden->options[golden->option_count])) {
        gf_make_printable(golden->options[golden->option_count++].text);
    }
    golden->screen = still->screen;
    golden->has_layout = true;
    copy_state(&golden->state, &still->state);
}

void gf_golden_free(gf_golden *golden) {
    gf_report_free(&golden->state);
}

/* Goldframe 1.0 kept 31 bytes of a name, and wrote '_' for each '[' and for a last space. */
static bool is_early_spelling(const char *stored, const char *name) {
    enum { KEPT = 31 };
    size_t i = 0;
    for (; i < KEPT && name[i] != '\0'; i++) {
        const bool replaced = name[i] == '[' || (name[i] == ' ' && i == KEPT - 1);
        if (stored[i] != (replaced ? '_' : name[i])) {
            return false;
        }
    }
    return stored[i] == '\0';
}

void gf_golden_update_names(gf_golden *stored, const gf_golden *current) {
    gf_report updated = {.failed = stored->state.failed};
    for (size_t i = 0; i < stored->state.count; i++) {
        const gf_report_entry *entry = &stored->state.entries[i];
        const char *name = i < current->state.count ? current->state.entries[i].name : entry->name;
        const gf_text text = gf_text_of(entry->text);
        gf_report_add(&updated,
                      gf_text_of(is_early_spelling(entry->name, name) ? name : entry->name),
                      entry->number, entry->is_text ? &text : NULL);
    }
    gf_report_free(&stored->state);
    stored->state = updated;
}

static void write_header(const gf_golden *golden, gf_buffer *text) {
    gf_buffer_printf(text, GF_GOLDEN_MAGIC " %d\n", GF_GOLDEN_VERSION);
    if (golden->model[0] != '\0') {
        gf_buffer_printf(text, "model %s\n", golden->model);
    }
    gf_buffer_printf(text, "machine %s\n", golden->machine->name);
    if (golden->region != NULL) {
        gf_buffer_printf(text, "region %s\n", golden->region->name);
    }
    if (golden->has_moment) {
        gf_buffer_printf(text, "%s %" PRIu64 "\n", gf_moment_word(golden->moment.kind),
                         golden->moment.number);
    }
    for (unsigned i = 0; i < golden->option_count; i++) {
        gf_buffer_printf(text, "set %s\n", golden->options[i].text);
    }
    gf_buffer_printf(text, "size %d x %d\n", golden->screen.columns, golden->screen.rows);
}

static void write_hex(gf_buffer *text, uint8_t value, int digits, bool unknown) {
    static const char hex[] = "0123456789abcdef";
    const char pair[] = {hex[value >> 4], hex[value & 15]};
    gf_buffer_append(text, unknown ? ".." : pair + 2 - digits, (size_t)digits);
}

static void write_codes(const gf_golden *golden, gf_buffer *text) {
    const gf_screen *screen = &golden->screen;
    gf_buffer_puts(text, "\n[screen]\n");
    for (int row = 0; row < screen->rows; row++) {
        const bool is_text = screen->row[row].is_text;
        gf_buffer_printf(text, "%02d %c", row, is_text ? '|' : '$');
        for (int cell = row * screen->columns; cell < (row + 1) * screen->columns; cell++) {
            const bool unknown = golden->unknown[cell] & GF_UNKNOWN_CODE;
            if (!is_text) {
                write_hex(text, screen->codes[cell], 2, unknown);
            } else if (unknown) {
                gf_buffer_puts(text, GF_GOLDEN_UNKNOWN_CHARACTER);
            } else {
                const gf_character shown =
                    gf_machine_character(golden->machine, screen->codes[cell]);
                gf_buffer_puts(text, shown.text);
            }
        }
        gf_buffer_puts(text, is_text ? "|\n" : "\n");
    }
}

static void write_colours(const gf_golden *golden, gf_buffer *text) {
    const gf_screen *screen = &golden->screen;
    int digits = 1;
    for (int cell = 0; cell < screen->rows * screen->columns; cell++) {
        digits = screen->colours[cell] > 15 ? 2 : digits;
    }
    gf_buffer_puts(text, "\n[colours]\n");
    for (int row = 0; row < screen->rows; row++) {
        gf_buffer_printf(text, "%02d $", row);
        for (int cell = row * screen->columns; cell < (row + 1) * screen->columns; cell++) {
            write_hex(text, screen->colours[cell], digits,
                      golden->unknown[cell] & GF_UNKNOWN_COLOUR);
        }
        gf_buffer_puts(text, "\n");
    }
}

static bool follows(const gf_screen *screen, int row) {
    const gf_screen_row *above = &screen->row[row - 1];
    const gf_screen_row *here = &screen->row[row];
    return here->address == above->address + (uint32_t)screen->columns &&
           here->left == above->left && here->line == above->line + above->height &&
           here->cell_width == above->cell_width && here->height == above->height;
}

static void write_layout(const gf_screen *screen, gf_buffer *text) {
    gf_buffer_puts(text, "\n[layout]\n");
    for (int first = 0, last = 0; first < screen->rows; first = ++last) {
        while (last + 1 < screen->rows && follows(screen, last + 1)) {
            last++;
        }
        const gf_screen_row *row = &screen->row[first];
        gf_buffer_printf(
            text, "%02d..%02d address $%04" PRIx32 " x %d line %d width %d height %d\n", first,
            last, row->address, row->left, row->line, row->cell_width, row->height);
    }
}

static void write_registers(const gf_screen *screen, gf_buffer *text) {
    gf_buffer_puts(text, "\n[registers]\n");
    for (int i = 0; i < screen->register_count; i++) {
        const bool ends_line = (i + 1) % REGISTERS_A_LINE == 0 || i + 1 == screen->register_count;
        gf_buffer_printf(text, "%.8s=%02x%c", screen->registers[i].name, screen->registers[i].value,
                         ends_line ? '\n' : ' ');
    }
}

static void write_state(const gf_report *state, gf_buffer *text) {
    gf_buffer_puts(text, "\n[state]\n");
    for (size_t i = 0; i < state->count; i++) {
        const gf_report_entry *entry = &state->entries[i];
        if (entry->is_text) {
            gf_buffer_printf(text, "%s = \"%s\"\n", entry->name, entry->text);
        } else {
            gf_buffer_printf(text, "%s = %" PRId64 "\n", entry->name, entry->number);
        }
    }
}

void gf_golden_write(const gf_golden *golden, gf_buffer *text) {
    text->failed |= golden->state.failed;
    write_header(golden, text);
    write_codes(golden, text);
    if (golden->screen.has_colours) {
        write_colours(golden, text);
    }
    if (golden->has_layout) {
        write_layout(&golden->screen, text);
    }
    if (golden->screen.register_count > 0) {
        write_registers(&golden->screen, text);
    }
    if (golden->state.count > 0) {
        write_state(&golden->state, text);
    }
    gf_buffer_puts(text, "\n[end]\n");
}

void gf_golden_write_still(const gf_still *still, gf_buffer *text) {
    gf_golden *golden = malloc(sizeof *golden);
    if (golden == NULL) {
        text->failed = true;
        return;
    }
    gf_golden_of_still(golden, still);
    gf_golden_write(golden, text);
    gf_golden_free(golden);
    free(golden);
}
