/* Display memory as the display list lays it out, going by the registers of one moment. */
#ifndef GF_ATARI_SCREEN_H
#define GF_ATARI_SCREEN_H

#include "atari/antic.h"

void gf_atari_read_screen(const gf_system *system, gf_screen *screen);
/* Fills in the cell and seen_at of a store to RAM. The beam must have caught up. */
void gf_atari_locate_store(gf_atari_system *atari, gf_store_event *store);

#endif
