/* The list beside the bars: rows of a name and a value, which scroll if there are too many. */
#ifndef GF_PREVIEW_PANEL_H
#define GF_PREVIEW_PANEL_H

#include "preview/display.h"

typedef struct gf_panel {
    gf_display *display;
    const gf_player *player;
    int *first; /* the row at the top */
    int rows;   /* added so far, whether or not they are in sight */
} gf_panel;

typedef struct gf_panel_row {
    bool is_part;   /* of the row above, and so indented */
    uint8_t swatch; /* GF_INK_CLEAR for none */
    uint8_t ink;
    gf_text name;
    const char *value;
} gf_panel_row;

/* How many rows are in sight at once. */
int gf_panel_room(const gf_layout *layout);
/* Draws the heading, and brings `*first` within the `count` rows that are to come. */
gf_panel gf_panel_open(gf_display *display, const gf_player *player, const char *heading,
                       const char *hint, int *first, int count);
void gf_panel_add(gf_panel *panel, gf_panel_row row);

#endif
