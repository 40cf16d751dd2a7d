/* The SAM Coupe's paging and ports. */
#include "sam/contention.h"
#include "sam/video.h"

enum { SECTION_A, SECTION_B, SECTION_C, SECTION_D };
enum { CLUT_PORT = 0xF8, LINE_INTERRUPT_PORT = 0xF9 };
enum { BORDER_BITS = 0x27 | GF_SAM_SCREEN_OFF };
#define NOT_RAM UINT32_MAX

/* Where an address is in the 512K. */
static uint32_t place_of(const gf_sam_system *sam, uint16_t address) {
    const unsigned section = address / GF_SAM_PAGE_SIZE;
    if ((section == SECTION_A && !(sam->lmpr & GF_SAM_RAM_IN_A)) ||
        (section == SECTION_D && (sam->lmpr & GF_SAM_ROM_IN_D)) ||
        (section >= SECTION_C && (sam->hmpr & GF_SAM_EXTERNAL_RAM))) {
        return NOT_RAM;
    }
    const unsigned page = (section < SECTION_C ? sam->lmpr : sam->hmpr) + section % 2;
    return page % GF_SAM_PAGES * GF_SAM_PAGE_SIZE + address % GF_SAM_PAGE_SIZE;
}

static uint32_t writable_place_of(const gf_sam_system *sam, uint16_t address) {
    const bool is_protected = address < GF_SAM_PAGE_SIZE && (sam->lmpr & GF_SAM_PROTECT_A);
    return is_protected ? NOT_RAM : place_of(sam, address);
}

/* Tells gf_store where it may write by itself, in the sections from `first` on. */
static void map_sections(gf_sam_system *sam, unsigned first) {
    enum { PAGES_IN_SECTION = GF_SAM_PAGE_SIZE / GF_PAGE_SIZE };
    gf_pages *pages = &sam->system.pages;
    for (unsigned section = first; section <= SECTION_D; section++) {
        const uint16_t start = (uint16_t)(section * GF_SAM_PAGE_SIZE);
        const uint32_t place = writable_place_of(sam, start);
        const int32_t offset = (int32_t)(offsetof(gf_sam_system, memory) + place) - start;
        for (unsigned page = 0; page < PAGES_IN_SECTION; page++) {
            pages->masks[section * PAGES_IN_SECTION + page] = place != NOT_RAM ? 0xFF : 0;
            pages->offsets[section * PAGES_IN_SECTION + page] = offset;
        }
    }
}

static void store(gf_system *system, uint16_t address, uint8_t value) {
    gf_sam_system *sam = (gf_sam_system *)system;
    const uint32_t place = writable_place_of(sam, address);
    if (place == NOT_RAM) {
        return;
    }
    if (system->probe.raster != NULL && system->now > system->probe.draw_from) {
        gf_sam_catch_up(system);
    }
    if (system->probe.on_store != NULL) {
        gf_store_event event = {system->now, address, value, sam->memory[place] != value,
                                -1,          GF_NEVER};
        gf_sam_locate_store(sam, place, &event);
        system->probe.on_store(system->probe.context, &event);
    }
    sam->memory[place] = value;
}

static uint8_t load(gf_system *system, uint16_t address) {
    const gf_sam_system *sam = (gf_sam_system *)system;
    const uint32_t place = place_of(sam, address);
    if (place == NOT_RAM) {
        gf_system_doubt(system, "ROM and external RAM are not modelled", system->now);
        return 0xFF;
    }
    return sam->memory[place];
}

void gf_sam_out(gf_system *system, uint16_t port, uint8_t value) {
    if (!gf_system_is(system, &gf_sam)) {
        return;
    }
    gf_sam_system *sam = (gf_sam_system *)system;
    gf_sam_catch_up(system);
    switch (port & 0xFF) {
    case CLUT_PORT:
        sam->clut[(port >> 8) % GF_SAM_CLUT_SIZE] = value & 0x7F;
        break;
    case LINE_INTERRUPT_PORT:
        if (value < GF_SAM_HEIGHT) {
            gf_system_doubt(system, "the line interrupt is not modelled", system->now);
        }
        break;
    case GF_SAM_LMPR:
        sam->lmpr = value;
        map_sections(sam, SECTION_A);
        break;
    case GF_SAM_HMPR:
        sam->hmpr = value;
        map_sections(sam, SECTION_C);
        break;
    case GF_SAM_VMPR:
        sam->vmpr = value & 0x7F;
        if (!gf_sam_in_mode_4(sam)) {
            gf_system_doubt(system, GF_SAM_OTHER_MODES, system->now);
        }
        break;
    case GF_SAM_BORDER:
        sam->border = value & BORDER_BITS;
        sam->stretch = (gf_sam_stretch){0};
        break;
    default: /* sound, disks and the like, which change nothing on screen */
        break;
    }
}

uint8_t gf_sam_in(gf_system *system, uint16_t port) {
    if (!gf_system_is(system, &gf_sam)) {
        return 0xFF;
    }
    const gf_sam_system *sam = (gf_sam_system *)system;
    switch (port & 0xFF) {
    case GF_SAM_LMPR:
        return sam->lmpr;
    case GF_SAM_HMPR:
        return sam->hmpr;
    case GF_SAM_VMPR:
        return sam->vmpr | 0x80; /* no MIDI byte is arriving */
    default:
        gf_system_doubt(system, "reading this port is not modelled", system->now);
        return 0xFF;
    }
}

/* ROM in A, pages 0 to 2 in B to D, and a black mode 4 screen in the last two pages. */
static void power_on(gf_system *system) {
    gf_sam_system *sam = (gf_sam_system *)system;
    sam->lmpr = GF_SAM_PAGES - 1;
    sam->hmpr = 1;
    sam->vmpr = GF_SAM_MODE_4 | (GF_SAM_PAGES - 2);
    map_sections(sam, SECTION_A);
}

static const gf_view views[] = {
    {"normal", GF_SAM_WIDTH, GF_SAM_HEIGHT, GF_SAM_LEFT, GF_SAM_FIRST_LINE}, {0}};

static const gf_region regions[] = {
    {"pal", GF_SAM_LINES, GF_SAM_LINE_CYCLES, 6000000, GF_SAM_FIRST_LINE, views, NULL, NULL},
    {0},
};

const gf_machine gf_sam = {
    .name = "sam",
    .title = "SAM Coupe",
    .regions = regions,
    .size = sizeof(gf_sam_system),
    .power_on = power_on,
    .store = store,
    .load = load,
    .next_slice = gf_sam_next_slice,
    .take_interrupt = gf_sam_take_interrupt,
    .catch_up = gf_sam_catch_up,
    .read_screen = gf_sam_read_screen,
    .default_palette = gf_sam_palette,
};
