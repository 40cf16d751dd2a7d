#include "c64/registers.h"

#include "c64/beam.h"
#include "c64/painter.h"
#include "c64/sequencer.h"
#include "c64/sprite_fetch.h"
#include "c64/sprite_strips.h"

/* Pixels from the beam to where a store shows. */
enum { COLOUR_DELAY = 1, SPRITE_MODE_DELAY = 6, SPRITE_X_DELAY = 8 };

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

static void write_control(gf_c64_state *c64, unsigned index, uint8_t value) {
    gf_vic *vic = &c64->vic;
    gf_vic_paint(c64, 0);
    const gf_vic_mode before = gf_vic_mode_of(vic);
    if (vic->steps == 0) {
        vic->earlier_control = vic->registers[VIC_CONTROL_Y];
    }
    if (index == VIC_CONTROL_X) {
        vic->registers[index] = value;
    } else {
        set_raster_compare(vic, index, value);
        if (vic->cycle == 0 && vic->line == VIC_FIRST_BAD_LINE + 1 && value & VIC_DEN) {
            vic->bad_lines_enabled = true; /* the last cycle of line 48 still counts */
        }
    }
    if (vic->needs_graphics && gf_vic_mode_of(vic) != before) {
        gf_vic_change_mode(vic, before);
    }
}

static void write_sprite_mode(gf_c64_state *c64, unsigned index, uint8_t value) {
    gf_vic *vic = &c64->vic;
    const bool late = index == VIC_MULTICOLOUR && !vic->chip->is_hmos;
    gf_vic_paint(c64, SPRITE_MODE_DELAY + late);
    if (index != VIC_BEHIND) {
        gf_vic_change_strips(vic, index, value);
    }
}

static void write_colour(gf_c64_state *c64, unsigned index) {
    if (c64->vic.chip->is_hmos) {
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
    case VIC_CONTROL_X:
        write_control(c64, index, value);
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
        gf_vic_set_expand_y(vic, value);
        return true;
    case VIC_BEHIND:
    case VIC_MULTICOLOUR:
    case VIC_EXPAND_X:
        write_sprite_mode(c64, index, value);
        return true;
    default:
        if (index <= VIC_SPRITE_X_HIGH && index % 2 == 0) {
            gf_vic_paint(c64, SPRITE_X_DELAY);
        } else if (index <= VIC_SPRITE_ENABLE && vic->registers[index] != value) {
            vic->sprite_line = 0;
        } else if (gf_within((int)index, VIC_BORDER, VIC_REGISTERS)) {
            write_colour(c64, index);
        }
        return index < VIC_REGISTERS;
    }
}

/* Whether the store can change when the chip fetches, stalls the CPU or interrupts it. */
static bool changes_timing(const gf_vic *vic, unsigned index, uint8_t value) {
    enum {
        SPRITE_YS = 0xAAAA,
        TIMING = SPRITE_YS | 1 << VIC_RASTER | 1 << VIC_SPRITE_ENABLE | 1 << VIC_EXPAND_Y |
                 1 << VIC_IRQ_MASK
    };
    return index == VIC_IRQ_FLAGS || index == VIC_CONTROL_Y || gf_vic_hits_interrupt(vic) ||
           ((uint64_t)TIMING >> index & 1 && vic->registers[index] != value);
}

void gf_vic_write(gf_c64_state *c64, unsigned index, uint8_t value) {
    gf_vic *vic = &c64->vic;
    gf_vic_catch_up(c64);
    gf_vic_note_access(vic, value, true);
    const bool replans = changes_timing(vic, index, value);
    if (prepare_write(c64, index, value)) {
        vic->registers[index] = value;
    }
    if (replans) {
        vic->forecast.until = 0;
        gf_vic_plan_fetch(c64);
        gf_system_reschedule(&c64->system);
    }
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
    const bool unsure = index == VIC_GRAPHICS_HITS && c64->vic.unsure_hits != 0;
    gf_vic_paint(c64, 8); /* the clearing also takes the next cycle's hits */
    c64->vic.registers[index] = 0;
    gf_vic_note_access(&c64->vic, hits, false);
    if (index == VIC_GRAPHICS_HITS) {
        c64->vic.unsure_hits = 0;
    }
    if (unsure) {
        gf_system_doubt_run(&c64->system, "a collision with graphics that show the CPU's bus");
    }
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
