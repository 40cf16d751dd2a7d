/* Between stores the display moves on in bands: whole lines that are all idle or all of one text
 * row, and on one side of the vertical border. They begin with the side border closed. */
#ifndef GF_C64_BANDS_H
#define GF_C64_BANDS_H

#include "c64/display_fetch.h"

enum { VIC_BAND_LINES = 8 };
enum { VIC_QUIET_LINE = 256 }; /* from here to the first bad line, only sprites can happen */

typedef struct gf_vic_band {
    int lines; /* more than VIC_BAND_LINES only in the vertical border */
    /* Set by gf_vic_fetch_band. */
    const uint8_t *codes, *colours;
    uint8_t graphics[GF_C64_COLUMNS][VIC_BAND_LINES];
    int first; /* which of a column's graphics the first line shows */
} gf_vic_band;

/* Does what the band's first line begins with, and returns its lines, from 1 to `most`. */
int gf_vic_begin_band(gf_c64_state *c64, int most);
/* Columns first to end - 1. False if they are empty. */
bool gf_vic_fetch_band(const gf_c64_state *c64, gf_vic_band *band, int first, int end);
void gf_vic_end_band(gf_vic *vic, int lines);

#endif
