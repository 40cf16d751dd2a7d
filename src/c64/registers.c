#include "c64/registers.h"

#include "base/limits.h"
#include "c64/beam.h"
#include "c64/painter.h"
#include "c64/sprite_fetch.h"

/* Pixels from the beam to where a store shows. */
enum { COLOUR_DELAY = 1, SPRITE_MODE_DELAY = 6, SPRITE_X_DELAY = 8 };
/* Here vic->cycle is the first cycle that sees a store, one after the cycle that it is made on. */
enum { LEFT_EDGE_CYCLE = 16, RIGHT_EDGE_CYCLE = 55, MODE_END_CYCLE = 57 };

static void doubt(gf_c64_state *c64, const char *what, int lines) {
    gf_vic *vic = &c64->vic;
    const uint64_t start = vic->time - (uint64_t)vic->cycle;
    const gf_doubt noted = gf_system_doubt(&c64->system, what, vic->time - 1);
    if (vic->doubt_until <= start) {
        vic->doubt = noted;
    }
    vic->doubt_until = GF_MAX(vic->doubt_until, start + (uint64_t)(lines * vic->line_cycles));
}

static void check_mode_change(gf_c64_state *c64, unsigned changed_bits, int first_cycle) {
    if (changed_bits != 0 && !c64->vic.vertical_border &&
        gf_within(c64->vic.cycle, first_cycle, MODE_END_CYCLE)) {
        doubt(c64, "a mode change in mid-line", 1);
    }
}

static int raster_compare(const gf_vic *vic) {
    return (vic->registers[VIC_CONTROL_Y] & 0x80) << 1 | vic->registers[VIC_RASTER];
}

static void set_raster_compare(gf_vic *vic, unsigned index, uint8_t value) {
    const int before = raster_compare(vic);
    vic->registers[index] = value;
    const int line = raster_compare(vic);
    if (line == before) {
        return;
    }
    if (line == vic->line) {
        vic->registers[VIC_IRQ_FLAGS] |= VIC_IRQ_RASTER;
    }
    /* The CPU notices two cycles in, and line 0 starts a cycle late. */
    const int ahead = line - vic->line + (line > vic->line ? 0 : vic->lines);
    const int cycles = ahead * vic->line_cycles - vic->cycle + (line == 0 ? 3 : 2);
    vic->raster_time = line < vic->lines ? vic->time + (uint64_t)cycles : GF_NEVER;
}

static void write_control_y(gf_c64_state *c64, uint8_t value) {
    gf_vic *vic = &c64->vic;
    gf_vic_paint(c64, 0);
    check_mode_change(c64, (vic->registers[VIC_CONTROL_Y] ^ value) & (VIC_ECM | VIC_BMM),
                      VIC_GRAPHICS_CYCLE);
    const bool was_bad = gf_vic_is_bad_line(vic);
    set_raster_compare(vic, VIC_CONTROL_Y, value);
    if (vic->cycle == 0 && vic->line == VIC_FIRST_BAD_LINE + 1 && value & VIC_DEN) {
        vic->bad_lines_enabled = true; /* the last cycle of line 48 still counts */
    }
    if (!was_bad && gf_vic_is_bad_line(vic) &&
        gf_within(vic->cycle, VIC_STALL_CYCLE + 1, VIC_STALL_END)) {
        doubt(c64,
              vic->idle ? "a bad line forced while idle (VSP)" : "a bad line forced late (FLI)",
              vic->idle ? vic->lines - vic->line : 9);
    }
}

static void move_window(gf_c64_state *c64, bool wide) {
    gf_vic *vic = &c64->vic;
    if (vic->cycle <= LEFT_EDGE_CYCLE) {
        vic->window_x = wide ? VIC_TEXT_X : VIC_NARROW_X;
    } else if (vic->cycle == LEFT_EDGE_CYCLE + 1 && wide && vic->window_x == VIC_NARROW_X) {
        vic->window_x = VIC_TEXT_END; /* both left edges were missed */
    }
    if (vic->cycle <= RIGHT_EDGE_CYCLE) {
        vic->window_end = wide ? VIC_TEXT_END : VIC_NARROW_END;
    } else if (vic->cycle == RIGHT_EDGE_CYCLE + 1 && !wide && vic->window_end == VIC_TEXT_END &&
               vic->window_open) {
        doubt(c64, "opening the side border", 2);
    }
}

static void write_control_x(gf_c64_state *c64, uint8_t value) {
    gf_vic *vic = &c64->vic;
    gf_vic_paint(c64, 0);
    check_mode_change(c64, (vic->registers[VIC_CONTROL_X] ^ value) & VIC_MCM, LEFT_EDGE_CYCLE + 1);
    vic->registers[VIC_CONTROL_X] = value;
    move_window(c64, value & VIC_CSEL);
    /* A column takes XSCROLL on the cycle after its graphics fetch, but the last one keeps that of
     * the column before it. */
    if (vic->cycle >= VIC_GRAPHICS_CYCLE + GF_C64_COLUMNS) {
        return;
    }
    for (int index = GF_MAX(vic->cycle - VIC_GRAPHICS_CYCLE, 1); index < VIC_CELLS; index++) {
        vic->cells.scroll[index] = value & VIC_SCROLL;
    }
}

static void write_expand_y(gf_c64_state *c64, uint8_t value) {
    gf_vic *vic = &c64->vic;
    if (vic->cycle == VIC_SPRITE_ADVANCE_CYCLE && (vic->fetching & ~vic->row_advances & ~value)) {
        doubt(c64, "sprite crunch", vic->lines);
    }
    vic->row_advances |= (uint8_t)~value;
}

static void write_sprite_mode(gf_c64_state *c64, unsigned index, uint8_t value) {
    gf_vic *vic = &c64->vic;
    const bool late = index == VIC_MULTICOLOUR && !vic->chip->grey_dots;
    gf_vic_paint(c64, SPRITE_MODE_DELAY + late);
    if (index != VIC_BEHIND && (vic->registers[index] ^ value) & vic->strips) {
        doubt(c64, "a change of sprite mode in mid-sprite", 1);
    }
}

static void write_colour(gf_c64_state *c64, unsigned index) {
    if (c64->vic.chip->grey_dots) {
        gf_vic_paint(c64, 0);
        c64->vic.registers[index] = GF_LIGHT_GREY;
    }
    gf_vic_paint(c64, COLOUR_DELAY);
}

/* Returns false if it has dealt with the register itself. */
static bool prepare_write(gf_c64_state *c64, unsigned index, uint8_t value) {
    gf_vic *vic = &c64->vic;
    switch (index) {
    case VIC_CONTROL_Y:
        write_control_y(c64, value);
        return false;
    case VIC_CONTROL_X:
        write_control_x(c64, value);
        return false;
    case VIC_RASTER:
        set_raster_compare(vic, index, value);
        return false;
    case VIC_IRQ_FLAGS:
        gf_vic_paint(c64, 0);
        vic->registers[index] &= (uint8_t)~value;
        vic->acknowledged |= value;
        return false;
    case VIC_LIGHT_PEN_X:
    case VIC_LIGHT_PEN_Y:
    case VIC_SPRITE_HITS:
    case VIC_GRAPHICS_HITS:
        return false;
    case VIC_EXPAND_Y:
        write_expand_y(c64, value);
        return true;
    case VIC_BEHIND:
    case VIC_MULTICOLOUR:
    case VIC_EXPAND_X:
        write_sprite_mode(c64, index, value);
        return true;
    default:
        if (index <= VIC_SPRITE_X_HIGH && index % 2 == 0) {
            gf_vic_paint(c64, SPRITE_X_DELAY);
        } else if (gf_within((int)index, VIC_BORDER, VIC_REGISTERS)) {
            write_colour(c64, index);
        }
        return index < VIC_REGISTERS;
    }
}

void gf_vic_write(gf_c64_state *c64, unsigned index, uint8_t value) {
    gf_vic_catch_up(c64);
    if (prepare_write(c64, index, value)) {
        c64->vic.registers[index] = value;
    }
    gf_vic_plan_fetch(c64);
    gf_system_reschedule(&c64->system);
}

uint8_t gf_vic_unused_bits(unsigned index) {
    switch (index) {
    case VIC_CONTROL_X:
        return 0xC0;
    case VIC_MEMORY:
        return 0x01;
    case VIC_IRQ_FLAGS:
        return 0x70;
    case VIC_IRQ_MASK:
        return 0xF0;
    default:
        return index >= VIC_BORDER ? 0xF0 : 0;
    }
}

static uint8_t read_hits(gf_c64_state *c64, unsigned index) {
    gf_vic_catch_up(c64);
    gf_vic_paint(c64, 0);
    const uint8_t hits = c64->vic.registers[index];
    gf_vic_paint(c64, 8); /* the clearing also takes the next cycle's hits */
    c64->vic.registers[index] = 0;
    return hits;
}

/* How far into its frame the line counter is. A program with vectors reads it as the real CPU does,
 * on the last cycle spent; other models read the line that the clock has come to. */
static unsigned raster_position(gf_c64_state *c64) {
    const unsigned frame = (unsigned)(c64->vic.lines * c64->vic.line_cycles);
    const uint64_t time = c64->system.now + frame - c64->system.has_vectors;
    if (time - c64->frame_start >= frame) {
        c64->frame_start = time - time % frame;
    }
    return (unsigned)(time - c64->frame_start);
}

/* Line 0 starts a cycle late. */
static bool is_before_line_0(const gf_c64_state *c64, unsigned position) {
    return position == 0 && c64->system.has_vectors;
}

static unsigned raster_counter(gf_c64_state *c64) {
    const unsigned position = raster_position(c64);
    return is_before_line_0(c64, position) ? (unsigned)c64->vic.lines - 1
                                           : position / (unsigned)c64->vic.line_cycles;
}

static uint64_t next_raster_change(gf_c64_state *c64, bool top_bit_only) {
    const unsigned position = raster_position(c64);
    if (is_before_line_0(c64, position)) {
        return c64->system.now + 1;
    }
    const unsigned lines = (unsigned)c64->vic.lines;
    const unsigned line = raster_counter(c64);
    const unsigned next = !top_bit_only ? line + 1 : line < 256 ? 256 : lines;
    const unsigned late = next == lines && c64->system.has_vectors;
    return c64->system.now + (next * (unsigned)c64->vic.line_cycles + late - position);
}

uint64_t gf_vic_next_change(gf_c64_state *c64, unsigned index) {
    const gf_vic *vic = &c64->vic;
    if (index == VIC_CONTROL_Y || index == VIC_RASTER) {
        return next_raster_change(c64, index == VIC_CONTROL_Y);
    }
    if (index != VIC_IRQ_FLAGS && index != VIC_SPRITE_HITS && index != VIC_GRAPHICS_HITS) {
        return GF_NEVER;
    }
    gf_vic_catch_up(c64);
    if (gf_vic_has_sprites(vic) || (index != VIC_IRQ_FLAGS && vic->registers[index] != 0)) {
        return c64->system.now + 1;
    }
    return index == VIC_IRQ_FLAGS && !(vic->registers[index] & VIC_IRQ_RASTER) ? vic->raster_time
                                                                               : GF_NEVER;
}

uint8_t gf_vic_read(gf_c64_state *c64, unsigned index) {
    const gf_vic *vic = &c64->vic;
    if (index >= VIC_REGISTERS) {
        return 0xFF;
    }
    switch (index) {
    case VIC_CONTROL_Y:
        return (uint8_t)((vic->registers[index] & 0x7FU) | raster_counter(c64) >> 8 << 7);
    case VIC_RASTER:
        return (uint8_t)raster_counter(c64);
    case VIC_IRQ_FLAGS:
        gf_vic_catch_up(c64);
        gf_vic_paint(c64, 0);
        return (uint8_t)(vic->registers[index] | gf_vic_unused_bits(index) |
                         (vic->registers[index] & vic->registers[VIC_IRQ_MASK] ? 0x80 : 0));
    case VIC_SPRITE_HITS:
    case VIC_GRAPHICS_HITS:
        return read_hits(c64, index);
    default:
        return vic->registers[index] | gf_vic_unused_bits(index);
    }
}
