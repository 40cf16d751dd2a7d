/* The SAM's picture in mode 4. */
#ifndef GF_SAM_VIDEO_H
#define GF_SAM_VIDEO_H

#include "sam/state.h"

#define GF_SAM_OTHER_MODES "screen modes other than 4 are not modelled"

bool gf_sam_in_mode_4(const gf_sam_system *sam);
void gf_sam_catch_up(gf_system *system);
void gf_sam_read_screen(const gf_system *system, gf_screen *screen);
/* Fills in the cell and seen_at of a store to this place in the 512K. */
void gf_sam_locate_store(const gf_sam_system *sam, uint32_t place, gf_store_event *store);
void gf_sam_palette(const gf_region *region, gf_palette *palette);

#endif
