/* The window's canvas, and the parts that draw on it. */
#ifndef GF_PREVIEW_DISPLAY_H
#define GF_PREVIEW_DISPLAY_H

#include "preview/layout.h"
#include "preview/player.h"

/* Zeroed, it is ready. */
typedef struct gf_display {
    gf_layout layout;
    gf_picture canvas; /* in the inks of preview/ink.h */
    uint32_t *rgb;     /* the result: 0xRRGGBB for each pixel of the canvas */
    char pointed[256]; /* what is under the pointer */
} gf_display;

/* The tick whose column of the graph is at that place, or 0. */
uint32_t gf_graph_tick_at(const gf_layout *layout, const gf_player *player, int x, int y);

/* The parts. Each describes what is under the pointer, if that is its own. */
void gf_draw_cells(gf_display *display, const gf_player *player);
void gf_draw_bars(gf_display *display, const gf_player *player);
void gf_draw_graph(gf_display *display, const gf_player *player);
void gf_draw_legend(gf_display *display, const gf_player *player);
void gf_draw_state(gf_display *display, const gf_player *player);
void gf_draw_status(gf_display *display, const gf_player *player);
void gf_draw_help(gf_display *display);

#endif
