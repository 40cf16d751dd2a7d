#include "c64/visibility.h"

#include "c64/graphics.h"

#include <string.h>

enum { BITMAP_BYTES = 8000, FONT_BYTES = 2048, SPRITE_BYTES = 63 };

static uint64_t next_time(const gf_c64_state *c64, unsigned line, unsigned cycle) {
    const uint64_t now = c64->system.now;
    const uint64_t frame = (uint64_t)c64->vic.lines * (uint64_t)c64->vic.line_cycles;
    const uint64_t time = now - now % frame + line * (unsigned)c64->vic.line_cycles + cycle;
    return time >= now ? time : time + frame;
}

static gf_vic_row source_of_row(const gf_vic *vic, unsigned row) {
    if (vic->split_rows >> row & 1) {
        return vic->rows[row];
    }
    /* Below a split, the registers describe the split and not the rows above it. */
    gf_vic_row top = vic->rows[0];
    if (vic->split_rows == 0 || !gf_within(vic->line, top.line + 1, VIC_LAST_BAD_LINE + 1)) {
        top.matrix = (uint16_t)(vic->bank | gf_vic_matrix(vic->registers));
        top.line = VIC_FIRST_BAD_LINE + (vic->registers[VIC_CONTROL_Y] & VIC_SCROLL);
    }
    top.line = (uint16_t)(top.line + 8 * row);
    return top;
}

static void locate(const gf_c64_state *c64, unsigned cell, unsigned row_line, unsigned first_cycle,
                   gf_store_event *event) {
    const unsigned line = source_of_row(&c64->vic, cell / GF_C64_COLUMNS).line + row_line;
    event->seen_at = next_time(c64, line, first_cycle + cell % GF_C64_COLUMNS);
}

static bool locate_cell(const gf_c64_state *c64, gf_c64_memory memory, gf_store_event *event) {
    const unsigned cell = event->address & 0x3FFU;
    if (cell >= GF_C64_CELLS ||
        (memory == GF_C64_RAM &&
         source_of_row(&c64->vic, cell / GF_C64_COLUMNS).matrix != event->address - cell)) {
        return false;
    }
    event->cell = (int)cell;
    locate(c64, cell, 0, VIC_CODE_CYCLE, event);
    return true;
}

static void locate_graphics(const gf_c64_state *c64, unsigned address, gf_store_event *event) {
    const uint8_t *registers = c64->vic.registers;
    const bool bitmap = registers[VIC_CONTROL_Y] & VIC_BMM;
    const unsigned offset = address - ((registers[VIC_MEMORY] & (bitmap ? 0x08U : 0x0EU)) << 10);
    if (bitmap && offset < BITMAP_BYTES) {
        event->cell = (int)(offset / 8);
        locate(c64, offset / 8, offset % 8, VIC_GRAPHICS_CYCLE, event);
    } else if (!bitmap && offset < FONT_BYTES) {
        const uint8_t *codes = gf_vic_memory(c64, source_of_row(&c64->vic, 0).matrix & 0x3FFFU);
        const uint8_t *first_use = memchr(codes, (int)(offset / 8), GF_C64_CELLS);
        if (first_use != NULL) {
            locate(c64, (unsigned)(first_use - codes), offset % 8, VIC_GRAPHICS_CYCLE, event);
        }
    }
}

static void locate_sprite(const gf_c64_state *c64, unsigned address, gf_store_event *event) {
    const gf_vic *vic = &c64->vic;
    const uint8_t *pointers =
        gf_vic_memory(c64, gf_vic_matrix(vic->registers) + GF_C64_SPRITE_POINTERS);
    for (unsigned n = 0; n < GF_C64_SPRITES && address % 64 < SPRITE_BYTES; n++) {
        if (vic->registers[VIC_SPRITE_ENABLE] >> n & 1 && pointers[n] == address / 64) {
            const unsigned rows_down = address % 64 / 3 << (vic->registers[VIC_EXPAND_Y] >> n & 1);
            const unsigned line = (vic->registers[2 * n + 1] + rows_down) % (unsigned)vic->lines;
            event->seen_at = next_time(c64, line, vic->chip->sprite_fetch_cycle);
            return;
        }
    }
}

void gf_c64_locate_store(const gf_c64_state *c64, gf_c64_memory memory, gf_store_event *event) {
    if (memory == GF_C64_REGISTER || !(c64->vic.registers[VIC_CONTROL_Y] & VIC_DEN) ||
        locate_cell(c64, memory, event) || memory != GF_C64_RAM) {
        return;
    }
    const unsigned address = event->address & 0x3FFFU;
    if (gf_vic_memory(c64, address) == &c64->ram[event->address]) {
        locate_graphics(c64, address, event);
        locate_sprite(c64, address, event);
    }
}

/* Among eight. */
static bool has_byte(const uint8_t *bytes, unsigned value) {
    uint64_t others;
    memcpy(&others, bytes, sizeof others);
    others ^= gf_eight_of(value);
    return ((others - gf_eight_of(1)) & ~others & gf_eight_of(0x80)) != 0;
}

bool gf_vic_may_have_fetched(const gf_c64_state *c64, gf_c64_memory memory, uint16_t address) {
    const gf_vic *vic = &c64->vic;
    const bool codes_due = c64->system.now >= vic->next_codes;
    if (memory == GF_C64_COLOURS_RAM) {
        return codes_due;
    }
    if (vic->bank_settling || vic->steps != 0) {
        return true;
    }
    const unsigned offset = address ^ vic->bank;
    const unsigned matrix = gf_vic_matrix(vic->registers);
    const unsigned graphics = vic->registers[VIC_CONTROL_Y] & VIC_BMM ? 0xE000 : 0xF800;
    const unsigned cell = offset ^ matrix;
    bool found = (cell < 0x400 && (codes_due || cell >= GF_C64_SPRITE_POINTERS)) ||
                 offset == 0x3FFF || offset == 0x39FF ||
                 ((offset ^ (vic->registers[VIC_MEMORY] & 0x0EU) << 10) & graphics) == 0;
    if (!found && offset <= 0x3FFF) {
        const uint8_t *pointers = gf_vic_memory(c64, matrix + GF_C64_SPRITE_POINTERS);
        found = has_byte(pointers, offset / 64) || has_byte(vic->pointers, offset / 64);
    }
    return found;
}
