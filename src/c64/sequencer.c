#include "c64/sequencer.h"

#include "base/limits.h"

/* The pixel of its cycle on which each part of a change acts. On the later chips ECM and BMM wait
 * for the next cycle. */
enum { LOOKUP_PIXEL = 4, SET_PIXEL = 4, CLEAR_PIXEL = 6, PAIRING_PIXEL = 7 };
/* By the end of the second cycle a cell has been loaded in the new mode. */
enum { UNSETTLED_CYCLES = 2 };
enum { BACKGROUND = 0x20 }; /* as a source: plus the number of the register */

static unsigned source_of(unsigned mode, unsigned pixel, unsigned code, unsigned colour) {
    switch (mode) {
    case VIC_TEXT:
        return pixel & 2 ? colour : BACKGROUND;
    case VIC_MULTICOLOUR_TEXT:
        return pixel == 3 ? colour & ~8U : BACKGROUND + pixel;
    case VIC_BITMAP:
        return pixel & 2 ? code >> 4 : code & 15;
    case VIC_MULTICOLOUR_BITMAP:
        return (const unsigned[]){BACKGROUND, code >> 4, code & 15, colour}[pixel];
    case VIC_EXTENDED_TEXT:
        return pixel & 2 ? colour : BACKGROUND + (code >> 6);
    default:
        return GF_BLACK;
    }
}

static unsigned mode_on_pixel(const gf_vic *vic, unsigned before, unsigned after, int pixel) {
    const unsigned multicolour = (pixel < LOOKUP_PIXEL ? before : after) & VIC_MULTICOLOUR_TEXT;
    unsigned rest = before;
    if (!vic->chip->is_hmos && pixel >= SET_PIXEL) {
        rest = pixel < CLEAR_PIXEL ? before | after : after;
    }
    return (rest & ~(unsigned)VIC_MULTICOLOUR_TEXT) | multicolour;
}

/* The cell being shifted out at `x`, and for how many pixels it has been. */
static int cell_at(const gf_vic_cells *cells, int x, int *shifted) {
    int index = x / 8 - (VIC_TEXT_X / 8 - 1);
    if (index < 1 || index >= VIC_CELLS) {
        *shifted = 0;
        return index < 1 ? 0 : VIC_CELLS - 1;
    }
    index -= x % 8 < cells->scroll[index];
    *shifted = x - gf_vic_cell_x(cells, index);
    return index;
}

/* Goes from step->before to step->after, with `mode` in the registers. */
static void run_step(const gf_vic *vic, gf_vic_step *step, unsigned mode) {
    gf_vic_sequencer state = step->before;
    const bool was_paired = state.mode & VIC_MULTICOLOUR_TEXT;
    for (int i = 0; i < 8; i++) {
        const unsigned shown = mode_on_pixel(vic, state.mode, mode, i);
        const bool paired = i < PAIRING_PIXEL ? was_paired : mode & VIC_MULTICOLOUR_TEXT;
        int shifted = 0;
        const int index = cell_at(&vic->cells, step->x + i, &shifted);
        const unsigned bits = (unsigned)vic->cells.graphics[index] << shifted & 0xFF;
        const bool pairing_starts = paired && !was_paired;
        state.takes_pair = shifted == 0 || (state.takes_pair && !pairing_starts);
        for (int guess = 0; guess < VIC_GUESSES; guess++) {
            const unsigned colour = gf_vic_guess(vic->cells.colour[index], guess);
            const bool may_pair = shown & VIC_BITMAP || colour & 8;
            if (!paired || !may_pair) {
                state.pixel[guess] = bits & 0x80 ? 3 - may_pair : 0;
            } else if (state.takes_pair) {
                state.pixel[guess] = (uint8_t)(bits >> 6);
            }
            const unsigned pixel = state.pixel[guess];
            step->sources[guess][i] =
                (uint8_t)source_of(shown, pixel, vic->cells.code[index], colour);
            step->foreground[guess] =
                (uint8_t)((unsigned)step->foreground[guess] << 1 | pixel >> 1);
        }
        state.takes_pair = !state.takes_pair;
    }
    state.mode = (uint8_t)mode;
    step->after = state;
}

static void step_cycle(gf_vic *vic) {
    gf_vic_step *step = &vic->step;
    if (step->x != 8 * vic->cycle) {
        step->x = 8 * vic->cycle;
        step->before = step->after;
    }
    run_step(vic, step, gf_vic_mode_of(vic));
}

void gf_vic_change_mode(gf_vic *vic, gf_vic_mode before) {
    if (vic->steps == 0) {
        /* Every cycle loads a cell, so the one before tells all that the sequencer holds. */
        vic->step = (gf_vic_step){.x = 8 * (vic->cycle - 1), .before = {.mode = (uint8_t)before}};
        run_step(vic, &vic->step, before);
    }
    step_cycle(vic);
    vic->steps = UNSETTLED_CYCLES;
}

void gf_vic_step_on(gf_vic *vic) {
    vic->earlier_control = vic->registers[VIC_CONTROL_Y];
    if (--vic->steps != 0) {
        step_cycle(vic);
    }
}

static unsigned colour_of(const gf_vic *vic, unsigned source) {
    return source & BACKGROUND ? vic->registers[VIC_BACKGROUND + source - BACKGROUND] & 15U
                               : source;
}

void gf_vic_paint_step(gf_vic *vic, int from, int to) {
    const gf_vic_step *step = &vic->step;
    for (int x = GF_MAX(from, step->x); x < GF_MIN(to, step->x + 8); x++) {
        const unsigned colour = colour_of(vic, step->sources[0][x - step->x]);
        const bool agreed = colour == colour_of(vic, step->sources[1][x - step->x]);
        gf_vic_pixels(vic)[x] = (uint8_t)(agreed ? colour : colour | VIC_UNKNOWN);
    }
}
