/* The two latches behind the border. The side edges set and clear the one that is drawn; the
 * vertical one only stops that from clearing, and blanks the graphics. */
#ifndef GF_C64_BORDERS_H
#define GF_C64_BORDERS_H

#include "c64/state.h"

enum {
    VIC_TOP_LINE = 51,
    VIC_NARROW_TOP_LINE = 55, /* with 24 rows */
    VIC_NARROW_BOTTOM_LINE = 247,
    VIC_BOTTOM_LINE = 251,
    VIC_LEFT_EDGE_CYCLE = 16,  /* one later with 38 columns */
    VIC_RIGHT_EDGE_CYCLE = 56, /* one earlier */
};

static inline int gf_vic_bottom_line(const gf_vic *vic) {
    return vic->registers[VIC_CONTROL_Y] & VIC_RSEL ? VIC_BOTTOM_LINE : VIC_NARROW_BOTTOM_LINE;
}

static inline bool gf_vic_opens_top(const gf_vic *vic) {
    const uint8_t control = vic->registers[VIC_CONTROL_Y];
    return vic->line == (control & VIC_RSEL ? VIC_TOP_LINE : VIC_NARROW_TOP_LINE) &&
           control & VIC_DEN;
}

/* Whether the vertical latch stays as it is for the rest of the line. */
static inline bool gf_vic_borders_settled(const gf_vic *vic) {
    return vic->vertical_border == vic->vertical_border_due &&
           (vic->vertical_border ? !gf_vic_opens_top(vic) : vic->line != gf_vic_bottom_line(vic));
}

/* The first half of cycles from to to - 1. Running a cycle twice does no harm. */
static inline void gf_vic_run_side_edges(gf_vic *vic, int from, int to) {
    const bool wide = vic->registers[VIC_CONTROL_X] & VIC_CSEL;
    if (gf_within(VIC_LEFT_EDGE_CYCLE + !wide, from, to)) {
        vic->vertical_border_due |= vic->line == gf_vic_bottom_line(vic);
        vic->vertical_border = vic->vertical_border_due;
        if (vic->border && !vic->vertical_border) {
            vic->border = false;
            vic->window_x = wide ? VIC_TEXT_X : VIC_NARROW_X;
        }
    }
    if (gf_within(VIC_RIGHT_EDGE_CYCLE - !wide, from, to) && !vic->border) {
        vic->border = true;
        vic->window_end = wide ? VIC_TEXT_END : VIC_NARROW_END;
    }
}

/* The second half of the cycle that the beam is on. */
static inline void gf_vic_run_vertical_edges(gf_vic *vic) {
    if (gf_vic_opens_top(vic)) {
        vic->vertical_border = vic->vertical_border_due = false;
    }
    vic->vertical_border_due |= vic->line == gf_vic_bottom_line(vic);
    if (vic->cycle == 0) {
        vic->vertical_border = vic->vertical_border_due;
    }
}

#endif
