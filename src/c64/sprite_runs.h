/* While nothing is stored, a sprite shows its 21 rows on consecutive lines: a run. Its pixels and
 * collisions then follow from its shape in memory, and its fetches need not be followed. */
#ifndef GF_C64_SPRITE_RUNS_H
#define GF_C64_SPRITE_RUNS_H

#include "c64/state.h"

enum { VIC_ROW_BYTES = 3, VIC_ROW_PIXELS = 24 };

/* Lines count from the one on which the runs were planned. */
typedef struct gf_vic_run {
    int top, end; /* the lines that show it */
    int x, width;
    bool tall, multicolour;
    const uint8_t *shape;
} gf_vic_run;

typedef struct gf_vic_runs {
    int lines;          /* for which they hold */
    unsigned sprites;   /* a bit for each that has one */
    unsigned in_window; /* those of them that may be seen, or hit the graphics */
    gf_vic_run of[GF_C64_SPRITES];
} gf_vic_runs;

/* At the start of a line, for up to `most` lines. False if runs cannot describe even one.
 *
 * A sprite's row is fetched across the end of the line before. So nothing may have been stored
 * since that line's last character, and nothing may be until a line after the runs has passed. */
bool gf_vic_plan_runs(const gf_c64_state *c64, int most, gf_vic_runs *runs);
/* With the beam after their lines, puts the sprites where those have left them. */
void gf_vic_finish_runs(gf_c64_state *c64, const gf_vic_runs *runs);

#endif
