/* The C64 as a gf_machine, and its public functions. */
#include "c64/beam.h"
#include "c64/bus.h"
#include "c64/colours.h"
#include "c64/interrupts.h"
#include "c64/screen.h"
#include "c64/stalls.h"
#include "c64/start.h"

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
static const gf_view pal_n_views[] = {
    {"normal", 384, 272, 104, 16},
    {"full", 424, 293, 80, 8},
    {"debug", 520, 312, 0, 0},
    {"none", 320, 200, 136, 51},
    {0},
};

static const gf_vic_chip chip_8565 = {54, 57, 57, true, GF_C64_PALETTE_8565, "c64c"};
static const gf_vic_chip chip_6567r8 = {55, 58, 58, false, GF_C64_PALETTE_6567R8, "ntsc"};
static const gf_vic_chip chip_6567r56a = {55, 57, 58, false, GF_C64_PALETTE_6567R56A, "oldntsc"};
static const gf_vic_chip chip_6569 = {54, 57, 57, false, GF_C64_PALETTE_6569, "pal"};
static const gf_vic_chip chip_8562 = {55, 58, 58, true, GF_C64_PALETTE_8562, "newntsc"};
static const gf_vic_chip chip_6572 = {55, 58, 58, false, GF_C64_PALETTE_6569, "drean"};

static const gf_region regions[] = {
    {"pal", 312, 63, 985248, 51, pal_views, &chip_8565, NULL},
    {"ntsc", 263, 65, 1022730, 51, ntsc_views, &chip_6567r8, NULL},
    {"ntsc-old", 262, 64, 1022730, 51, old_ntsc_views, &chip_6567r56a, NULL},
    {"pal-6569", 312, 63, 985248, 51, pal_views, &chip_6569, &regions[0]},
    {"ntsc-8562", 263, 65, 1022730, 51, ntsc_views, &chip_8562, &regions[1]},
    {"pal-n", 312, 65, 1023440, 51, pal_n_views, &chip_6572, NULL},
    {0},
};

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
    .power_on = gf_c64_power_on,
    .store = gf_c64_store,
    .load = gf_c64_load,
    .next_slice = gf_c64_next_slice,
    .writes_into_stall = true,
    .next_interrupt = gf_c64_next_interrupt,
    .take_interrupt = gf_c64_take_interrupt,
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
