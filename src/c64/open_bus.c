#include "c64/open_bus.h"

#include "c64/beam.h"

enum { REFRESH_CYCLE = 10, REFRESHES = 5, IDLE_ADDRESS = 0x3FFF };

static unsigned graphics_address(const gf_vic *vic) {
    const int column = vic->column > 0 ? vic->column - 1 : 0;
    const uint8_t control = vic->registers[VIC_CONTROL_Y];
    const unsigned memory = vic->registers[VIC_MEMORY];
    const unsigned cell = (unsigned)(vic->row_start + column) & 0x3FF;
    const unsigned shape = control & VIC_BMM
                               ? (memory & 8) << 10 | cell << 3
                               : (memory & 0x0E) << 10 | (unsigned)vic->codes[column] << 3;
    return (vic->idle ? IDLE_ADDRESS : shape | vic->row_line) &
           (control & VIC_ECM ? 0x39FF : IDLE_ADDRESS);
}

uint8_t gf_c64_open_bus(gf_c64_state *c64) {
    gf_vic_catch_up(c64);
    const gf_vic *vic = &c64->vic;
    const int cycle = (vic->cycle + vic->line_cycles - 1) % vic->line_cycles;
    const int step = (cycle + vic->line_cycles - vic->chip->sprite_fetch_cycle) % vic->line_cycles;
    unsigned address = IDLE_ADDRESS;
    if (gf_within(cycle, REFRESH_CYCLE, REFRESH_CYCLE + REFRESHES)) {
        address -= (unsigned)(REFRESHES * vic->line + cycle - REFRESH_CYCLE) & 0xFF;
    } else if (gf_within(cycle, VIC_GRAPHICS_CYCLE, VIC_GRAPHICS_CYCLE + GF_C64_COLUMNS)) {
        address = graphics_address(vic);
    } else if (step < 2 * GF_C64_SPRITES && step % 2 == 0) {
        address = gf_vic_matrix(vic->registers) + GF_C64_SPRITE_POINTERS + (unsigned)step / 2;
    }
    /* A sprite's own fetch is left out, because it stops the CPU from reading. */
    return *gf_vic_memory(c64, address);
}
