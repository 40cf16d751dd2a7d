/* The C64 as a gf_machine, and its public functions. */
#include "c64/beam.h"
#include "c64/bus.h"
#include "c64/colours.h"
#include "c64/registers.h"
#include "c64/screen.h"
#include "c64/stalls.h"
#include "machine/clock.h"

#include <string.h>

/* VICE's border modes. */
static const gf_view pal_views[] = {
    {"normal", 384, 272, 104, 16},
    {"full", 408, 293, 88, 8},
    {"debug", 504, 312, 0, 0},
    {"none", 320, 200, 136, 51},
    {0},
};
static const gf_view ntsc_views[] = {
    {"normal", 384, 247, 104, 28},
    {"full", 424, 253, 80, 22},
    {"debug", 520, 263, 0, 20},
    {"none", 320, 200, 136, 51},
    {0},
};
static const gf_view old_ntsc_views[] = {
    {"normal", 384, 247, 104, 28},
    {"full", 424, 253, 80, 22},
    {"debug", 512, 262, 0, 20},
    {"none", 320, 200, 136, 51},
    {0},
};

static const gf_vic_chip chip_8565 = {54, 57, 57, true, true, GF_C64_PALETTE_PAL};
static const gf_vic_chip chip_6567r8 = {55, 58, 58, false, false, GF_C64_PALETTE_NTSC};
static const gf_vic_chip chip_6567r56a = {55, 57, 58, false, false, GF_C64_PALETTE_NTSC_OLD};

static const gf_region regions[] = {
    {"pal", 312, 63, 985248, 51, pal_views, &chip_8565},
    {"ntsc", 263, 65, 1022730, 51, ntsc_views, &chip_6567r8},
    {"ntsc-old", 262, 64, 1022730, 51, old_ntsc_views, &chip_6567r56a},
    {0},
};

/* As the KERNAL leaves the machine, but with an empty screen. */
static void power_on(gf_system *system) {
    gf_c64_state *c64 = gf_c64_of(system);
    gf_vic *vic = &c64->vic;
    const gf_region *region = system->config->region;
    c64->port = 0x37;
    c64->bank_port = 0x97;
    c64->bank_direction = 0x3F;
    memset(c64->ram + GF_C64_SCREEN, ' ', GF_C64_CELLS);
    memset(c64->colour_ram, GF_LIGHT_BLUE, sizeof c64->colour_ram);

    vic->chip = region->details;
    vic->lines = (int)region->lines;
    vic->line_cycles = (int)region->cycles_per_line;
    vic->idle = vic->vertical_border = vic->vertical_border_due = true;
    vic->row_line = 7;
    vic->row_advances = 0xFF;
    vic->raster_time = GF_NEVER;
    vic->registers[VIC_CONTROL_X] = 0x08;
    vic->registers[VIC_MEMORY] = 0x14;
    memcpy(vic->registers + VIC_BORDER, gf_c64_power_on_colours, sizeof gf_c64_power_on_colours);
    gf_vic_write(c64, VIC_RASTER, 0x37);
    gf_vic_write(c64, VIC_CONTROL_Y, 0x9B);
}

static void take_interrupt(gf_system *system) {
    enum { ENTRY_CYCLES = 7 };
    gf_vic *vic = &gf_c64_of(system)->vic;
    const uint8_t requested = vic->registers[VIC_IRQ_FLAGS] & vic->registers[VIC_IRQ_MASK];
    gf_routine *handler = system->handler;
    vic->acknowledged = 0;
    gf_system_work(system, GF_ACTIVITY_UNNAMED, ENTRY_CYCLES);
    handler(system, system->state);
    const uint8_t ignored = requested & ~vic->acknowledged & vic->registers[VIC_IRQ_MASK];
    if (ignored != 0 && system->handler != NULL) {
        gf_fail(system, "an interrupt handler did not acknowledge $D019, so it would run for ever");
    }
}

static void catch_up(gf_system *system) {
    gf_vic_catch_up(gf_c64_of(system));
}

static void default_palette(const gf_region *region, gf_palette *palette) {
    const gf_vic_chip *chip = region->details;
    gf_c64_builtin_palette(chip->palette, palette);
}

const gf_machine gf_c64 = {
    .name = "c64",
    .title = "Commodore 64",
    .regions = regions,
    .size = sizeof(gf_c64_state),
    .power_on = power_on,
    .store = gf_c64_store,
    .load = gf_c64_load,
    .next_slice = gf_c64_next_slice,
    .writes_into_stall = true,
    .take_interrupt = take_interrupt,
    /* The usual loop on bit 7 of $D011 takes 7 cycles and ends on cycle 3 to 9: the middle. */
    .frame_wait_line = 256,
    .frame_wait_cycle = 6,
    .catch_up = catch_up,
    .read_screen = gf_c64_read_screen,
    .default_palette = default_palette,
    .colour_names = gf_c64_colour_names,
    .character = gf_c64_character,
};

void gf_c64_raster_interrupt(gf_system *system, unsigned line, gf_routine *handler) {
    if (!gf_system_is(system, &gf_c64)) {
        return;
    }
    if (line >= gf_lines_per_frame(system)) {
        gf_fail(system, "an interrupt on line %u, which %s never reaches", line,
                gf_region_name(system));
        return;
    }
    const uint8_t *registers = gf_c64_of(system)->vic.registers;
    const uint8_t control = (uint8_t)((registers[VIC_CONTROL_Y] & 0x7FU) | line >> 8 << 7);
    gf_store(system, GF_C64_RASTER, (uint8_t)line);
    if (control != registers[VIC_CONTROL_Y]) {
        gf_store(system, GF_C64_CONTROL_Y, control);
    }
    gf_store(system, GF_C64_IRQ_FLAGS, VIC_IRQ_RASTER);
    if (!(registers[VIC_IRQ_MASK] & VIC_IRQ_RASTER)) {
        gf_store(system, GF_C64_IRQ_MASK, registers[VIC_IRQ_MASK] | VIC_IRQ_RASTER);
    }
    gf_on_interrupt(system, handler);
}

const uint8_t *gf_c64_character_rom(const gf_system *system) {
    return system->config->chargen;
}
