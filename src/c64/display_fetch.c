#include "c64/display_fetch.h"

#include "base/hints.h"
#include "base/limits.h"

#include <string.h>

enum { ROW_START_CYCLE = 13, ROW_END_CYCLE = 57 };
enum { GRAPHICS_END = VIC_GRAPHICS_CYCLE + GF_C64_COLUMNS };

static void note_row(gf_vic *vic) {
    const int row = vic->row_start / GF_C64_COLUMNS;
    if (row < GF_C64_ROWS) {
        const gf_vic_row source = {(uint16_t)(vic->bank | gf_vic_matrix(vic->registers)),
                                   (uint16_t)vic->line,
                                   vic->registers[VIC_MEMORY],
                                   vic->registers[VIC_CONTROL_Y],
                                   vic->fetching,
                                   vic->time};
        vic->rows[row] = source;
        const bool split =
            source.matrix != vic->rows[0].matrix || source.line != vic->rows[0].line + 8 * row;
        vic->split_rows = (vic->split_rows & ~(1U << row)) | (uint32_t)split << row;
    }
}

/* A whole row is the usual case, and a copy of a fixed size needs no call. */
static inline void copy_columns(uint8_t *to, const uint8_t *from, int count) {
    if (count == GF_C64_COLUMNS) {
        memcpy(to, from, GF_C64_COLUMNS);
    } else {
        memcpy(to, from, (size_t)count);
    }
}

static inline void fill_columns(uint8_t *to, uint8_t value, int count) {
    if (count == GF_C64_COLUMNS) {
        memset(to, value, GF_C64_COLUMNS);
    } else {
        memset(to, value, (size_t)count);
    }
}

GF_IN_LINE void fetch_codes(gf_c64_state *c64, int row_start, int first, int end) {
    gf_vic *vic = &c64->vic;
    const uint8_t *matrix = gf_vic_memory(c64, gf_vic_matrix(vic->registers));
    if (row_start + end <= VIC_MATRIX_MASK + 1) {
        copy_columns(vic->codes + first, matrix + row_start + first, end - first);
        copy_columns(vic->colours + first, c64->colour_ram + row_start + first, end - first);
        return;
    }
    for (int column = first; column < end; column++) {
        vic->codes[column] = matrix[(row_start + column) & VIC_MATRIX_MASK];
        vic->colours[column] = c64->colour_ram[(row_start + column) & VIC_MATRIX_MASK];
    }
}

void gf_vic_fetch_row(gf_c64_state *c64, int row) {
    fetch_codes(c64, row * GF_C64_COLUMNS, 0, GF_C64_COLUMNS);
}

/* A cycle's code comes after its graphics fetch, which moves the index on unless it was idle. */
static void run_code_fetches(gf_c64_state *c64, int from, int to) {
    gf_vic *vic = &c64->vic;
    const int request = GF_MAX(from, VIC_STALL_CYCLE);
    const int bus_granted = request - vic->bus_requested + VIC_WARNING_CYCLES;
    const int first = GF_MAX(from, VIC_CODE_CYCLE);
    const int end = GF_MIN(to, VIC_STALL_END);
    vic->bus_requested = (uint8_t)(vic->bus_requested + GF_MAX(end - request, 0));
    if (first >= end) {
        return;
    }
    const int column = vic->column + (!vic->idle && first >= VIC_GRAPHICS_CYCLE);
    fetch_codes(c64, vic->row_start, column, column + end - first);
    if (first < bus_granted) {
        const size_t early = (size_t)(GF_MIN(bus_granted, end) - first);
        memset(vic->codes + column, 0xFF, early);
        memset(vic->colours + column, VIC_BUS_COLOUR, early);
        vic->has_bus_colours = true;
        vic->late_request = gf_vic_line_start(vic) + (uint64_t)(bus_granted - VIC_WARNING_CYCLES);
    }
}

static bool is_rom(const gf_vic *vic, unsigned address) {
    return ((vic->bank | address) & 0x7000) == 0x1000;
}

/* On the cycle after a change of mode. The later chips still use the old one. The earlier ones only
 * hold BMM, and keep the old address's low byte if the new one leads from RAM into ROM. */
static unsigned unsettled_address(const gf_vic *vic, bool idle) {
    const unsigned before = vic->earlier_control;
    const unsigned now = vic->chip->is_hmos ? before : vic->registers[VIC_CONTROL_Y];
    if (idle) {
        return gf_vic_address_mask(now);
    }
    const unsigned left = gf_vic_graphics_address(vic, before, vic->column);
    const unsigned entered = gf_vic_graphics_address(vic, now, vic->column);
    if ((before ^ now) & VIC_BMM && !is_rom(vic, left) && is_rom(vic, entered)) {
        return (left & 0xFF) | (entered & 0x3F00);
    }
    return gf_vic_graphics_address(vic, now | (before & VIC_BMM), vic->column);
}

static inline void fetch_graphics(const gf_c64_state *c64, bool idle, uint8_t *graphics, int column,
                                  int count) {
    const gf_vic *vic = &c64->vic;
    const unsigned control = vic->registers[VIC_CONTROL_Y];
    if (vic->steps != 0) {
        *graphics = *gf_vic_memory(c64, unsettled_address(vic, idle));
    } else if (idle) {
        fill_columns(graphics, *gf_vic_memory(c64, gf_vic_address_mask(control)), count);
    } else if (control & VIC_BMM) {
        for (int i = 0; i < count; i++) {
            graphics[i] = *gf_vic_memory(c64, gf_vic_graphics_address(vic, control, column + i));
        }
    } else {
        const uint8_t *glyph_rows = gf_vic_font(c64) + vic->row_line;
        const uint8_t *codes = vic->codes + column;
        const size_t code_mask = gf_vic_code_mask(control);
        GF_UNROLLED
        for (int i = 0; i < count; i++) {
            graphics[i] = glyph_rows[(codes[i] & code_mask) * 8];
        }
    }
}

/* Each cycle hands the sequencer a cell, and the XSCROLL of the cell before. */
static void fill_cells(gf_c64_state *c64, bool idle, int index, int count) {
    gf_vic *vic = &c64->vic;
    gf_vic_cells *cells = &vic->cells;
    fill_columns(cells->scroll + index - 1, vic->held.scroll, count);
    if (idle || vic->vertical_border) {
        fill_columns(cells->code + index, vic->held.code, count);
        fill_columns(cells->colour + index, vic->held.colour, count);
    } else {
        copy_columns(cells->code + index, vic->codes + vic->shown_column, count);
        copy_columns(cells->colour + index, vic->colours + vic->shown_column, count);
    }
    if (vic->vertical_border) {
        fill_columns(cells->graphics + index, 0, count);
    } else {
        fetch_graphics(c64, idle, cells->graphics + index, vic->column, count);
    }
    if (index + count == VIC_CELLS - 1) {
        cells->code[VIC_CELLS - 1] = vic->held.code;
        cells->colour[VIC_CELLS - 1] = vic->held.colour;
        memset(cells->scroll + GF_C64_COLUMNS, vic->held.scroll, 3);
    }
}

static void run_graphics_fetches(gf_c64_state *c64, bool idle, int from, int to) {
    gf_vic *vic = &c64->vic;
    const int first = GF_MAX(from, VIC_GRAPHICS_CYCLE);
    const int count = GF_MIN(to, GRAPHICS_END) - first;
    if (count <= 0) {
        return;
    }
    const int advance = idle ? 0 : count;
    if (!vic->vertical_border) {
        gf_vic_hold(vic, idle, vic->shown_column + count - 1);
    }
    if (vic->needs_graphics) {
        fill_cells(c64, idle, first - VIC_GRAPHICS_CYCLE + 1, count);
    }
    vic->column = (uint8_t)(vic->column + advance);
    vic->shown_column = vic->vertical_border ? 0 : (uint8_t)(vic->shown_column + advance);
}

static void end_row_line(gf_vic *vic, bool bad) {
    if (vic->row_line == 7) {
        vic->idle = !bad;
        vic->row_start = (vic->row_start + vic->column) & VIC_MATRIX_MASK;
    }
    if (!vic->idle) {
        vic->row_line = (vic->row_line + 1) & 7;
    }
}

void gf_vic_run_display(gf_c64_state *c64, bool bad, int from, int to) {
    gf_vic *vic = &c64->vic;
    const bool idle = vic->idle; /* the chip leaves idle only after a cycle's graphics fetch */
    if (bad) {
        if (gf_within(ROW_START_CYCLE, from, to)) {
            vic->row_line = 0;
            note_row(vic);
        }
        run_code_fetches(c64, from, to);
        vic->idle = false;
    } else {
        vic->bus_requested = 0;
    }
    run_graphics_fetches(c64, idle, from, to);
    if (gf_within(ROW_END_CYCLE, from, to)) {
        end_row_line(vic, bad);
    }
}

void gf_vic_begin_whole_line(gf_c64_state *c64, bool bad) {
    gf_vic *vic = &c64->vic;
    if (bad) {
        vic->row_line = 0;
        note_row(vic);
        fetch_codes(c64, vic->row_start, 0, GF_C64_COLUMNS);
    }
    if (!vic->vertical_border) {
        gf_vic_hold(vic, vic->idle, GF_C64_COLUMNS - 1);
    }
}

static inline void fill_all_but_graphics(gf_vic *vic) {
    gf_vic_cells *cells = &vic->cells;
    memset(cells->scroll, vic->held.scroll, sizeof cells->scroll);
    if (vic->idle) {
        memset(cells->code + 1, 0, GF_C64_COLUMNS);
        memset(cells->colour + 1, 0, GF_C64_COLUMNS);
    } else {
        memcpy(cells->code + 1, vic->codes, GF_C64_COLUMNS);
        memcpy(cells->colour + 1, vic->colours, GF_C64_COLUMNS);
    }
}

void gf_vic_fill_whole_line(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    fill_all_but_graphics(vic);
    fetch_graphics(c64, vic->idle, vic->cells.graphics + 1, 0, GF_C64_COLUMNS);
}

bool gf_vic_fill_under_sprites(gf_c64_state *c64, int first, int end) {
    gf_vic *vic = &c64->vic;
    uint8_t *graphics = vic->cells.graphics + 1;
    fetch_graphics(c64, vic->idle, graphics + first, first, end - first);
    while (first < end && graphics[first] == 0) {
        first++;
    }
    if (first < end) {
        fill_all_but_graphics(vic);
    }
    return first < end;
}

void gf_vic_end_whole_line(gf_vic *vic, bool bad) {
    vic->column = vic->idle ? 0 : GF_C64_COLUMNS;
    end_row_line(vic, bad);
}
