/* A map of one frame's time from the start of a tick, lines by cycles: work, stalls and stores. */
#ifndef GF_BUDGET_FRAME_MAP_H
#define GF_BUDGET_FRAME_MAP_H

#include "run/setup.h"

/* Runs the model to the tick and draws in chart inks, about 400 by 624 pixels from this corner. */
bool gf_frame_map_draw(gf_picture *picture, int x, int y, gf_setup *setup, uint32_t tick,
                       const uint8_t *cost_inks, gf_error *error);

#endif
