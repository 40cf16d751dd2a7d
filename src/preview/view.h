/* Draws the whole window, with no help from SDL. */
#ifndef GF_PREVIEW_VIEW_H
#define GF_PREVIEW_VIEW_H

#include "preview/display.h"

bool gf_display_draw(gf_display *display, const gf_player *player, int width, int height,
                     gf_error *error);
void gf_display_free(gf_display *display);

#endif
