/* The Atari 800's address space and regions. */
#include "atari/font.h"
#include "atari/screen.h"

#include <goldframe/atari.h>

enum { GTIA_PAGE = 0xD0, PIA_PAGE = 0xD3, ANTIC_PAGE = 0xD4 };
enum { GRAFP0 = 0xD00D, GRAFM = 0xD011 };
enum { PAL_LINES = 312, NTSC_LINES = 262 };

/* Each chip's registers repeat throughout its page. */
static uint16_t register_at(uint16_t address) {
    switch (address >> 8) {
    case GTIA_PAGE:
        return address & 0xFF1F;
    case PIA_PAGE:
        return address & 0xFF03;
    case ANTIC_PAGE:
        return address & 0xFF0F;
    default:
        return address;
    }
}

static void store_gtia(gf_atari_system *atari, uint16_t address, uint8_t value) {
    if (address >= GF_ATARI_COLPM0 && address <= GF_ATARI_COLBK) {
        gf_antic_set_for_line(atari, &atari->gtia.colours[address - GF_ATARI_COLPM0], value & 0xFE);
    } else if (address == GF_ATARI_PRIOR) {
        gf_antic_set_for_line(atari, &atari->gtia.prior, value);
    } else if (address >= GRAFP0 && address <= GRAFM) {
        const unsigned bit = 1U << (address - GRAFP0);
        atari->player_shapes = (uint8_t)((atari->player_shapes & ~bit) | (value ? bit : 0));
    }
}

/* Stores to POKEY, the PIA and ROM change nothing on screen. */
static void store_register(gf_atari_system *atari, uint16_t address, uint8_t value) {
    gf_antic *antic = &atari->antic;
    switch (address) {
    case GF_ATARI_DMACTL:
        gf_antic_set_dmactl(atari, value & 0x3F);
        break;
    case GF_ATARI_CHACTL:
        gf_antic_set_for_line(atari, &antic->chactl, value & 0x07);
        break;
    case GF_ATARI_DLISTL:
        antic->list.counter = (uint16_t)((antic->list.counter & 0xFF00) | value);
        break;
    case GF_ATARI_DLISTH:
        antic->list.counter = (uint16_t)((antic->list.counter & 0x00FF) | value << 8);
        break;
    case GF_ATARI_CHBASE:
        gf_antic_set_for_line(atari, &antic->chbase, value);
        break;
    case GF_ATARI_WSYNC:
        gf_antic_wait_for_sync(atari);
        break;
    case GF_ATARI_NMIEN:
        antic->nmien = value & (GF_ATARI_NMI_LIST | GF_ATARI_NMI_VBLANK);
        break;
    case GF_ATARI_NMIST:
        antic->nmist = 0;
        break;
    default:
        store_gtia(atari, address, value);
    }
}

static void report_store(gf_atari_system *atari, uint16_t address, uint8_t value) {
    gf_store_event event = {atari->system.now, address, value, true, -1, GF_NEVER};
    if (address < GF_ATARI_RAM_END) {
        event.changed = atari->memory[address] != value;
        gf_atari_locate_store(atari, &event);
    }
    atari->system.probe.on_store(atari->system.probe.context, &event);
}

static void store(gf_system *system, uint16_t address, uint8_t value) {
    gf_atari_system *atari = (gf_atari_system *)system;
    gf_antic_catch_up(system);
    if (system->probe.on_store != NULL) {
        report_store(atari, address, value);
    }
    if (address >= GF_ATARI_RAM_END) {
        store_register(atari, register_at(address), value);
        return;
    }
    atari->memory[address] = value;
    if (atari->layout.list_blocks[address / GF_ANTIC_LIST_BLOCK]) {
        atari->layout.valid = false;
    }
}

static uint8_t load(gf_system *system, uint16_t address) {
    const gf_atari_system *atari = (gf_atari_system *)system;
    if (address < GF_ATARI_RAM_END) {
        return atari->memory[address];
    }
    gf_antic_catch_up(system);
    switch (register_at(address)) {
    case GF_ATARI_TRIG0:
        return !(system->controls.port2 & GF_FIRE);
    case GF_ATARI_PAL:
        return gf_lines_per_frame(system) == PAL_LINES ? 0x01 : 0x0F;
    case GF_ATARI_PORTA:
        return (uint8_t) ~(system->controls.port2 & (GF_UP | GF_DOWN | GF_LEFT | GF_RIGHT));
    case GF_ATARI_VCOUNT:
        return (uint8_t)(atari->antic.line / 2);
    case GF_ATARI_NMIST:
        return atari->antic.nmist | 0x1F;
    default:
        gf_system_doubt(system, "reading ROM or this register is not modelled", system->now);
        return 0xFF;
    }
}

static void power_on(gf_system *system) {
    gf_antic *antic = &((gf_atari_system *)system)->antic;
    antic->chactl = 0x02; /* as the OS leaves it: bit 7 of a code inverts */
    antic->nmi_at = GF_NEVER;
}

uint32_t gf_atari_stolen_cycles(gf_system *system) {
    if (!gf_system_is(system, &gf_atari)) {
        return 0;
    }
    gf_antic_catch_up(system);
    return ((gf_atari_system *)system)->antic.stolen_last_frame;
}

/* What atari800's screenshots hold: colour clocks 44 to 211. */
static const gf_view pal_views[] = {{"normal", 336, 240, 88, 8}, {0}};
static const gf_view ntsc_views[] = {{"normal", 336, 224, 88, 16}, {0}};

/* A standard screen begins after 24 blank lines. */
static const gf_region regions[] = {
    {"pal", PAL_LINES, GF_ATARI_LINE_CYCLES, 1773447, 32, pal_views, NULL, NULL},
    {"ntsc", NTSC_LINES, GF_ATARI_LINE_CYCLES, 1789773, 32, ntsc_views, NULL, NULL},
    {0},
};

const gf_machine gf_atari = {
    .name = "atari",
    .title = "Atari 800",
    .regions = regions,
    .size = sizeof(gf_atari_system),
    .power_on = power_on,
    .store = store,
    .load = load,
    .next_slice = gf_antic_next_slice,
    .next_interrupt = gf_antic_next_interrupt,
    .take_interrupt = gf_antic_take_interrupt,
    .frame_wait_line = GF_ANTIC_VBLANK_LINE,
    .catch_up = gf_antic_catch_up,
    .read_screen = gf_atari_read_screen,
    .default_palette = gf_gtia_palette,
    .character = gf_atari_character,
};
