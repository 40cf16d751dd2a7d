#include "c64/beam.h"

#include "base/limits.h"
#include "c64/painter.h"
#include "c64/sprite_fetch.h"

#include <string.h>

enum {
    ROW_START_CYCLE = 13,
    WINDOW_CYCLE = 16, /* the side border may open here, or a cycle later with 38 columns */
    ROW_END_CYCLE = 57,
    QUIET_LINE = 256, /* from here to the first bad line, only sprites can happen */
    MATRIX_MASK = 0x3FF,
};

static bool bad_lines_enabled(const gf_vic *vic) {
    return vic->bad_lines_enabled ||
           (vic->line == VIC_FIRST_BAD_LINE && vic->registers[VIC_CONTROL_Y] & VIC_DEN);
}

bool gf_vic_is_bad_line(const gf_vic *vic) {
    return ((vic->line ^ vic->registers[VIC_CONTROL_Y]) & VIC_SCROLL) == 0 &&
           bad_lines_enabled(vic);
}

static uint64_t line_start(const gf_vic *vic) {
    return vic->time - (uint64_t)vic->cycle;
}

static uint64_t start_of_line_after(const gf_vic *vic, int lines) {
    return line_start(vic) + (uint64_t)lines * (uint64_t)vic->line_cycles;
}

uint64_t gf_vic_next_bad_line(const gf_vic *vic) {
    const int ahead = ((vic->registers[VIC_CONTROL_Y] - vic->line - 1) & VIC_SCROLL) + 1;
    if (bad_lines_enabled(vic) && vic->line + ahead <= VIC_LAST_BAD_LINE) {
        return start_of_line_after(vic, ahead);
    }
    const int wrap = vic->line < VIC_FIRST_BAD_LINE ? 0 : vic->lines;
    return start_of_line_after(vic, wrap + VIC_FIRST_BAD_LINE - vic->line);
}

bool gf_vic_has_sprites(const gf_vic *vic) {
    return (vic->registers[VIC_SPRITE_ENABLE] | vic->fetching | vic->shown |
            vic->shown_at_line_start | vic->strips) != 0;
}

static int bottom_line(const gf_vic *vic) {
    return vic->registers[VIC_CONTROL_Y] & VIC_RSEL ? 251 : 247;
}

static void run_borders(gf_vic *vic, int from, int to) {
    const uint8_t control = vic->registers[VIC_CONTROL_Y];
    if (vic->line == (control & VIC_RSEL ? 51 : 55) && control & VIC_DEN) {
        vic->vertical_border = vic->vertical_border_due = false;
    }
    vic->vertical_border_due |= vic->line == bottom_line(vic);
    const bool at_window = gf_within(WINDOW_CYCLE, from, to) ||
                           (vic->window_x == VIC_NARROW_X && from == WINDOW_CYCLE + 1);
    if (from == 0 || at_window) {
        vic->vertical_border = vic->vertical_border_due;
    }
    if (at_window) {
        vic->window_open = !vic->vertical_border;
    }
}

static void note_row(gf_vic *vic) {
    const int row = vic->row_start / GF_C64_COLUMNS;
    if (row < GF_C64_ROWS) {
        const gf_vic_row source = {(uint16_t)(vic->bank | gf_vic_matrix(vic->registers)),
                                   (uint16_t)vic->line};
        vic->rows[row] = source;
        const bool split =
            source.matrix != vic->rows[0].matrix || source.line != vic->rows[0].line + 8 * row;
        vic->split_rows = (vic->split_rows & ~(1U << row)) | (uint32_t)split << row;
    }
}

static void fetch_codes(gf_c64_state *c64, int row_start, int first, int end) {
    gf_vic *vic = &c64->vic;
    const uint8_t *matrix = gf_vic_memory(c64, gf_vic_matrix(vic->registers));
    if (row_start + end <= MATRIX_MASK + 1) {
        memcpy(vic->codes + first, matrix + row_start + first, (size_t)(end - first));
        memcpy(vic->colours + first, c64->colour_ram + row_start + first, (size_t)(end - first));
        return;
    }
    for (int column = first; column < end; column++) {
        vic->codes[column] = matrix[(row_start + column) & MATRIX_MASK];
        vic->colours[column] = c64->colour_ram[(row_start + column) & MATRIX_MASK];
    }
}

static void fetch_graphics(gf_c64_state *c64, bool idle, int first, int end) {
    gf_vic *vic = &c64->vic;
    const uint8_t control = vic->registers[VIC_CONTROL_Y];
    const unsigned memory = vic->registers[VIC_MEMORY];
    const unsigned address_mask = control & VIC_ECM ? 0x39FF : 0x3FFF;
    const size_t count = (size_t)(end - first);
    uint8_t *graphics = vic->cells.graphics + 1;
    if (idle || vic->vertical_border) {
        memset(vic->cells.code + 1 + first, 0, count);
        memset(vic->cells.colour + 1 + first, 0, count);
        memset(graphics + first, vic->vertical_border ? 0 : *gf_vic_memory(c64, address_mask),
               count);
        return;
    }
    memcpy(vic->cells.code + 1 + first, vic->codes + first, count);
    memcpy(vic->cells.colour + 1 + first, vic->colours + first, count);
    if (control & VIC_BMM) {
        for (int column = first; column < end; column++) {
            const unsigned cell = (unsigned)(vic->row_start + column) & MATRIX_MASK;
            const unsigned address = (memory & 8) << 10 | cell << 3 | vic->row_line;
            graphics[column] = *gf_vic_memory(c64, address & address_mask);
        }
    } else {
        const uint8_t *glyph_rows = gf_vic_memory(c64, (memory & 0x0E) << 10) + vic->row_line;
        for (int column = first; column < end; column++) {
            graphics[column] = glyph_rows[(unsigned)vic->codes[column] << 3 & address_mask];
        }
    }
}

/* Of all that a line fetches, only its last column outlives it. */
static void fetch_last_column(gf_vic *vic, bool idle) {
    const bool blank = idle || vic->vertical_border;
    vic->cells.code[GF_C64_COLUMNS] = blank ? 0 : vic->codes[GF_C64_COLUMNS - 1];
    vic->cells.colour[GF_C64_COLUMNS] = blank ? 0 : vic->colours[GF_C64_COLUMNS - 1];
}

static void run_graphics_fetches(gf_c64_state *c64, bool idle, int from, int to) {
    gf_vic *vic = &c64->vic;
    const int first = GF_MAX(from - VIC_GRAPHICS_CYCLE, 0);
    const int end = GF_MIN(to - VIC_GRAPHICS_CYCLE, GF_C64_COLUMNS);
    if (first >= end) {
        return;
    }
    if (!idle) {
        vic->columns_advanced = (uint8_t)(vic->columns_advanced + end - first);
    }
    if (vic->needs_graphics) {
        fetch_graphics(c64, idle, first, end);
    } else if (end == GF_C64_COLUMNS) {
        fetch_last_column(vic, idle);
    }
}

static void end_row_line(gf_vic *vic, bool bad) {
    if (vic->row_line == 7) {
        vic->idle = !bad;
        vic->row_start = (vic->row_start + vic->columns_advanced) & MATRIX_MASK;
    }
    if (!vic->idle) {
        vic->row_line = (vic->row_line + 1) & 7;
    }
}

static void run_display(gf_c64_state *c64, int from, int to) {
    gf_vic *vic = &c64->vic;
    vic->bad_lines_enabled = bad_lines_enabled(vic);
    const bool bad = gf_vic_is_bad_line(vic);
    int graphics_from = from;
    if (bad) {
        if (vic->idle) { /* the chip leaves idle only after this cycle's graphics fetch */
            run_graphics_fetches(c64, true, from, ++graphics_from);
            vic->idle = false;
        }
        if (gf_within(ROW_START_CYCLE, from, to)) {
            vic->row_line = 0;
            note_row(vic);
        }
        const int first = GF_MAX(from - VIC_CODE_CYCLE, 0);
        const int end = GF_MIN(to - VIC_CODE_CYCLE, GF_C64_COLUMNS);
        if (first < end) {
            fetch_codes(c64, vic->row_start, first, end);
        }
    }
    run_graphics_fetches(c64, vic->idle, graphics_from, to);
    if (gf_within(ROW_END_CYCLE, from, to)) {
        end_row_line(vic, bad);
    }
}

static void open_line(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    const uint8_t control = vic->registers[VIC_CONTROL_X];
    vic->columns_advanced = 0;
    vic->window_open = false;
    vic->window_x = control & VIC_CSEL ? VIC_TEXT_X : VIC_NARROW_X;
    vic->window_end = control & VIC_CSEL ? VIC_TEXT_END : VIC_NARROW_END;
    vic->shown_at_line_start = vic->shown;
    vic->drawing =
        c64->system.probe.raster != NULL && gf_system_draws_line(&c64->system, vic->time);
    vic->needs_graphics = vic->drawing || (vic->shown | vic->strips) != 0;
    vic->painted = 0;
    if (vic->needs_graphics) {
        memset(vic->cells.scroll, control & VIC_SCROLL, VIC_CELLS);
    }
}

static void close_line(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    gf_vic_finish_line(c64);
    if (!vic->vertical_border) {
        vic->cells.code[0] = vic->cells.code[GF_C64_COLUMNS];
        vic->cells.colour[0] = vic->cells.colour[GF_C64_COLUMNS];
    }
    /* A store on the line's last cycle still counts. */
    vic->bad_lines_enabled = bad_lines_enabled(vic) && vic->line != VIC_LAST_BAD_LINE;
    vic->cycle = 0;
    if (++vic->line == vic->lines) {
        vic->line = 0;
        vic->row_start = 0;
    }
    open_line(c64);
}

static void run_line(gf_c64_state *c64, uint64_t until) {
    gf_vic *vic = &c64->vic;
    const int from = vic->cycle;
    const int to = from + (int)GF_MIN(until - vic->time, (uint64_t)(vic->line_cycles - from));
    run_borders(vic, from, to);
    run_display(c64, from, to);
    if (gf_vic_has_sprites(vic)) {
        gf_vic_run_sprite_fetches(c64, from, to);
    }
    vic->time += (uint64_t)(to - from);
    vic->cycle = to;
    if (to == vic->line_cycles) {
        close_line(c64);
    }
}

/* What a whole frame with no stores and no sprites leaves behind. */
static void pass_quiet_frame(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    const uint8_t control = vic->registers[VIC_CONTROL_Y];
    if (control & VIC_DEN || !vic->vertical_border) {
        vic->cells.code[0] = vic->cells.colour[0] = 0;
    }
    if (control & VIC_DEN) {
        const int first_line = VIC_FIRST_BAD_LINE + (control & VIC_SCROLL);
        const int last_row_shown = (bottom_line(vic) - 1 - first_line) / 8;
        if (last_row_shown < GF_C64_ROWS) {
            fetch_codes(c64, last_row_shown * GF_C64_COLUMNS, GF_C64_COLUMNS - 1, GF_C64_COLUMNS);
            vic->cells.code[0] = vic->codes[GF_C64_COLUMNS - 1];
            vic->cells.colour[0] = vic->colours[GF_C64_COLUMNS - 1];
        }
        fetch_codes(c64, GF_C64_CELLS - GF_C64_COLUMNS, 0, GF_C64_COLUMNS);
    }
    vic->split_rows = 0;
    vic->vertical_border = vic->vertical_border_due = true;
}

static uint64_t drawing_starts(const gf_c64_state *c64) {
    const gf_probe *probe = &c64->system.probe;
    return probe->raster != NULL && c64->vic.time < probe->draw_until ? probe->draw_from : GF_NEVER;
}

/* Jumps over lines, or whole frames, on which nothing can be seen or change the chip's state. */
static void skip_quiet_lines(gf_c64_state *c64, uint64_t until) {
    gf_vic *vic = &c64->vic;
    const uint64_t limit = GF_MIN(until, drawing_starts(c64));
    const uint64_t lines = (uint64_t)vic->lines;
    const uint64_t available =
        limit > vic->time ? (limit - vic->time) / (uint64_t)vic->line_cycles : 0;
    uint64_t skipped =
        (uint64_t)(VIC_FIRST_BAD_LINE - vic->line) + (vic->line >= QUIET_LINE) * lines;
    const uint64_t first_frame_done = skipped + QUIET_LINE - VIC_FIRST_BAD_LINE;
    if (available >= first_frame_done) {
        skipped += ((available - first_frame_done) / lines + 1) * lines;
        pass_quiet_frame(c64);
    }
    skipped = GF_MIN(skipped, available);
    if (skipped > 0) {
        vic->time += skipped * (uint64_t)vic->line_cycles;
        vic->line = (int)(((uint64_t)vic->line + skipped) % lines);
        vic->row_start = 0;
        open_line(c64);
    }
}

void gf_vic_set_bank(gf_vic *vic, uint16_t bank, bool by_direction) {
    enum { BOTH_LINES = 0xC000 };
    const bool both_change = (vic->bank ^ bank) == BOTH_LINES;
    const bool lines_swap = both_change && bank != 0 && bank != BOTH_LINES;
    const bool line_floats_up = by_direction && !both_change && bank < vic->bank;
    if (vic->chip->slow_bank_switch && (lines_swap || line_floats_up)) {
        vic->bank_settling = true;
        vic->passing_bank = lines_swap ? BOTH_LINES : vic->bank;
    }
    vic->bank = bank;
}

static void settle_bank(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    const uint16_t bank = vic->bank;
    vic->bank = vic->passing_bank;
    run_line(c64, vic->time + 1);
    vic->bank = bank;
    vic->bank_settling = false;
}

void gf_vic_plan_fetch(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    const bool fetching_now = gf_vic_has_sprites(vic) || gf_vic_is_bad_line(vic);
    vic->next_fetch = fetching_now ? 0 : GF_MIN(gf_vic_next_bad_line(vic), drawing_starts(c64));
    c64->unwatched_until = c64->system.probe.on_store == NULL ? vic->next_fetch : 0;
}

void gf_vic_catch_up(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    const uint64_t now = c64->system.now;
    if (vic->cycle == 0 && vic->painted == 0) {
        open_line(c64); /* a probe attached on this very cycle wants the line */
    }
    if (vic->bank_settling && vic->time < now) {
        settle_bank(c64);
    }
    while (vic->time < now) {
        const bool outside_display = vic->line < VIC_FIRST_BAD_LINE || vic->line >= QUIET_LINE;
        if (vic->cycle == 0 && outside_display && !vic->drawing && !gf_vic_has_sprites(vic)) {
            skip_quiet_lines(c64, now);
        }
        if (vic->time < now) {
            run_line(c64, now);
        }
    }
    if (vic->raster_time <= now) {
        const uint64_t frame = (uint64_t)vic->lines * (uint64_t)vic->line_cycles;
        vic->registers[VIC_IRQ_FLAGS] |= VIC_IRQ_RASTER;
        vic->raster_time += ((now - vic->raster_time) / frame + 1) * frame;
    }
    gf_vic_plan_fetch(c64);
}
