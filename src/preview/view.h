/* Draws the whole window, with no help from SDL. */
#ifndef GF_PREVIEW_VIEW_H
#define GF_PREVIEW_VIEW_H

#include "preview/display.h"

bool gf_display_draw(gf_display *display, const gf_player *player, int width, int height,
                     gf_error *error);
/* Moves down the list in the panel, or up. */
void gf_display_scroll(gf_display *display, const gf_player *player, int rows);
void gf_display_free(gf_display *display);

#endif
