/* The window's canvas, and the parts that draw on it. */
#ifndef GF_PREVIEW_DISPLAY_H
#define GF_PREVIEW_DISPLAY_H

#include "preview/layout.h"
#include "preview/player.h"

/* Zeroed, it is ready. */
typedef struct gf_display {
    gf_layout layout;
    gf_picture canvas;    /* in the inks of preview/ink.h */
    uint32_t *rgb;        /* the result: 0xRRGGBB for each pixel of the canvas */
    char pointed[512];    /* what is under the pointer */
    gf_screen under_beam; /* as it was when the pointed line was drawn */
    char source[768];     /* the lines of C that stored it */
    bool wants_writers;   /* which are still to be found: see gf_player_search */

    int first_cost, first_entry; /* the rows at the top of the panel's two lists */
    uint32_t listed_until[1024]; /* by function: the frame at which it leaves the list */
} gf_display;

/* "game.c:12", without the folder. */
typedef struct gf_site_name {
    char text[72];
} gf_site_name;
gf_site_name gf_name_site(const gf_player *player, gf_site site);
/* The C64's foremost sprite at that place of the raster, and its box there; or -1. */
int gf_sprite_at(const gf_screen *screen, int x, int line, gf_box *box);
/* Fills `source` for a sprite, or else a cell. Either may be -1. */
void gf_describe_writers(gf_display *display, const gf_player *player, const gf_screen *screen,
                         int cell, int sprite);

/* The tick whose column of the graph is at that place, or 0. */
uint32_t gf_graph_tick_at(const gf_layout *layout, const gf_player *player, int x, int y);

/* The parts. Each describes what is under the pointer, if that is its own. */
void gf_draw_cells(gf_display *display, const gf_player *player);
void gf_draw_bars(gf_display *display, const gf_player *player);
void gf_draw_graph(gf_display *display, const gf_player *player);
void gf_draw_legend(gf_display *display, const gf_player *player);
void gf_draw_state(gf_display *display, const gf_player *player);
void gf_draw_status(gf_display *display, const gf_player *player);
void gf_draw_message_box(gf_display *display, const char *text, uint8_t edge, bool at_top);
void gf_draw_help(gf_display *display);

#endif
