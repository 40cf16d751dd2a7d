/* What the beam's last sweep took from elsewhere than the registers now say: a playfield, say, when
 * the tick ends in the panel below it. */
#ifndef GF_VICE_SPLITS_H
#define GF_VICE_SPLITS_H

#include "c64/screen.h"

#include <goldframe/c64.h>

/* Zeroed, it has nothing. */
typedef struct gf_splits {
    uint32_t rows;   /* a bit for each that came from elsewhere */
    uint8_t sprites; /* likewise, or that has since been switched off */
    gf_c64_source row_source[GF_C64_ROWS], sprite_source[GF_C64_SPRITES];
} gf_splits;

/* `banks` has a bit for each whose memory is at hand, and the rest are left out. Returns a bit for
 * each bank that the sweep used. */
unsigned gf_splits_find(gf_splits *splits, const gf_system *system, unsigned banks);
/* Whether a store there may change what those rows or sprites show. */
bool gf_splits_use(const gf_splits *splits, const uint8_t *ram, uint16_t address);

#endif
