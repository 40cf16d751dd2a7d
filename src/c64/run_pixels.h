/* The collisions and the pixels of sprites' runs. */
#ifndef GF_C64_RUN_PIXELS_H
#define GF_C64_RUN_PIXELS_H

#include "c64/bands.h"
#include "c64/sprite_runs.h"

/* With each other, on all their lines. */
void gf_vic_collide_runs(gf_vic *vic, const gf_vic_runs *runs);
/* For a band that begins on `line` of the runs. Looks under `sprites`, and returns those of them
 * that may yet hit the graphics of a later band. */
unsigned gf_vic_collide_with_band(gf_c64_state *c64, const gf_vic_runs *runs, unsigned sprites,
                                  gf_vic_band *band, int line);
/* For a band whose graphics are all fetched, and painted from `pixels` on. */
void gf_vic_paint_runs(const gf_vic *vic, const gf_vic_runs *runs, const gf_vic_band *band,
                       int line, uint8_t pixels[][GF_RASTER_MAX_WIDTH]);

#endif
