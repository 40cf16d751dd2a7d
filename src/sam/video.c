#include "sam/video.h"

#include "base/limits.h"

#include <stdio.h>
#include <string.h>

enum { SCREEN_BYTES = GF_SAM_HEIGHT * GF_SAM_LINE_BYTES };
/* The beam takes its bytes and colours for this many pixels at once. */
enum { GROUP = 8 };

bool gf_sam_in_mode_4(const gf_sam_system *sam) {
    return (sam->vmpr & GF_SAM_MODE_4) == GF_SAM_MODE_4;
}

static uint32_t screen_start(const gf_sam_system *sam) {
    return (sam->vmpr & 0x1EU) * GF_SAM_PAGE_SIZE;
}

static void draw_group(gf_sam_system *sam, unsigned line, unsigned x) {
    uint8_t *pixels = sam->line + x;
    if (!gf_sam_in_mode_4(sam)) {
        sam->line_doubt = gf_system_doubt(&sam->system, GF_SAM_OTHER_MODES, sam->drawn_until);
        memset(pixels, 0, GROUP);
    } else if (sam->border & GF_SAM_SCREEN_OFF) {
        memset(pixels, 0, GROUP);
    } else if (x < GF_SAM_LEFT || !gf_sam_is_picture_line(line)) {
        memset(pixels, sam->clut[(sam->border & 0x20) >> 2 | (sam->border & 0x07)], GROUP);
    } else {
        const uint8_t *bytes = sam->memory + screen_start(sam) +
                               (line - GF_SAM_FIRST_LINE) * GF_SAM_LINE_BYTES +
                               (x - GF_SAM_LEFT) / 2;
        for (unsigned i = 0; i < GROUP / 2; i++) {
            *pixels++ = sam->clut[bytes[i] >> 4];
            *pixels++ = sam->clut[bytes[i] & 0x0F];
        }
    }
}

/* Draws the groups of one line that begin before now, and hands the line over if it has ended. */
static void draw_line(gf_sam_system *sam, uint64_t line_start) {
    const unsigned line = (unsigned)(line_start / GF_SAM_LINE_CYCLES % GF_SAM_LINES);
    const uint64_t line_end = line_start + GF_SAM_LINE_CYCLES;
    const uint64_t until = GF_MIN(sam->system.now, line_end);
    if (sam->drawn_until == line_start) {
        sam->line_doubt = (gf_doubt){0};
    }
    sam->drawn_until = (sam->drawn_until + GROUP - 1) / GROUP * GROUP;
    for (; sam->drawn_until < until; sam->drawn_until += GROUP) {
        draw_group(sam, line, (unsigned)(sam->drawn_until - line_start));
    }
    if (until == line_end) {
        gf_raster *raster = sam->system.probe.raster;
        memcpy(raster->pixels[line], sam->line, sizeof sam->line);
        raster->doubts[line] = sam->line_doubt;
    }
}

static uint64_t unwatched_until(const gf_system *system) {
    const gf_probe *probe = &system->probe;
    if (probe->on_store != NULL) {
        return 0;
    }
    return probe->raster != NULL ? probe->draw_from : GF_NEVER;
}

void gf_sam_catch_up(gf_system *system) {
    gf_sam_system *sam = (gf_sam_system *)system;
    while (system->probe.raster != NULL && sam->drawn_until < system->now) {
        const uint64_t line_start = sam->drawn_until - sam->drawn_until % GF_SAM_LINE_CYCLES;
        if (gf_system_draws_line(system, line_start)) {
            draw_line(sam, line_start);
        }
        sam->drawn_until = GF_MIN(system->now, line_start + GF_SAM_LINE_CYCLES);
    }
    sam->drawn_until = system->now;
    system->unwatched_until = unwatched_until(system);
}

static void read_registers(const gf_sam_system *sam, gf_screen *screen) {
    gf_register *next = screen->registers;
    *next++ = (gf_register){"VMPR", sam->vmpr};
    *next++ = (gf_register){"BORDER", sam->border};
    for (unsigned entry = 0; entry < GF_SAM_CLUT_SIZE; entry++, next++) {
        snprintf(next->name, sizeof next->name, "CLUT%u", entry);
        next->value = sam->clut[entry];
    }
    screen->register_count = (int)(next - screen->registers);
}

void gf_sam_read_screen(const gf_system *system, gf_screen *screen) {
    const gf_sam_system *sam = (const gf_sam_system *)system;
    memset(screen, 0, sizeof *screen);
    screen->rows = GF_SAM_HEIGHT;
    screen->columns = GF_SAM_LINE_BYTES;
    for (unsigned y = 0; y < GF_SAM_HEIGHT; y++) {
        screen->row[y] = (gf_screen_row){.address = screen_start(sam) + y * GF_SAM_LINE_BYTES,
                                         .left = GF_SAM_LEFT,
                                         .line = (int16_t)(GF_SAM_FIRST_LINE + y),
                                         .cell_width = 2,
                                         .height = 1};
    }
    memcpy(screen->codes, sam->memory + screen_start(sam), SCREEN_BYTES);
    read_registers(sam, screen);
}

void gf_sam_locate_store(const gf_sam_system *sam, uint32_t place, gf_store_event *store) {
    const uint32_t cell = place - screen_start(sam);
    if (cell >= SCREEN_BYTES) {
        return;
    }
    store->cell = (int)cell;
    if (!(sam->border & GF_SAM_SCREEN_OFF)) {
        const uint32_t line = GF_SAM_FIRST_LINE + cell / GF_SAM_LINE_BYTES;
        const uint32_t x = GF_SAM_LEFT + cell % GF_SAM_LINE_BYTES * 2 / GROUP * GROUP;
        const uint64_t fetch =
            store->time - store->time % GF_SAM_FRAME_CYCLES + line * GF_SAM_LINE_CYCLES + x;
        store->seen_at = fetch >= store->time ? fetch : fetch + GF_SAM_FRAME_CYCLES;
    }
}

/* A colour's bits are G1 R1 B1 bright G0 R0 B0. */
static uint32_t channel(unsigned colour, unsigned low_bit) {
    const unsigned level =
        (colour >> (low_bit + 4) & 1) * 4 + (colour >> low_bit & 1) * 2 + (colour >> 3 & 1);
    return (level * 255 + 3) / 7;
}

void gf_sam_palette(const gf_region *region, gf_palette *palette) {
    (void)region;
    *palette = (gf_palette){.name = "the SAM's colours", .count = 128};
    for (unsigned colour = 0; colour < 128; colour++) {
        palette->rgb[colour] =
            channel(colour, 1) << 16 | channel(colour, 2) << 8 | channel(colour, 0);
    }
}
