/* All that the referee of a lockstep run keeps, for the files that judge and explain a tick. */
#ifndef GF_VICE_EVIDENCE_H
#define GF_VICE_EVIDENCE_H

#include "compare/compare.h"
#include "run/still.h"
#include "vice/findings.h"
#include "vice/twins.h"

typedef enum gf_ruling {
    GF_TICK_MATCHES,
    GF_TICK_MATCHES_IN_PART, /* the rest depends on costs that are not exact */
    GF_TICK_NOT_COMPARED,    /* most of it does */
    GF_TICK_DIFFERS,
} gf_ruling;

/* Large: allocate it, zeroed. */
typedef struct gf_referee {
    gf_witness model;
    gf_twins twins;
    bool lags;              /* the real pictures are behind */
    uint64_t in_step_since; /* from then on, each tick has lasted as long on both sides */
    uint32_t odd_waits;     /* ticks in a row that waited for other frames; see waits.h */
    unsigned left_out;      /* a bit for each gf_topic */

    /* Of the latest tick. The expected ones take each real value that the estimates allow. */
    gf_still expected;
    gf_screen actual;
    gf_sight expected_sight, actual_sight;
    gf_comparison comparison;
    gf_picture real_picture;
    int lines_compared;
    bool waits_differ;
    bool is_late; /* the build stored the same, but behind the beam where the model was ahead */
    int wrong_pixels, wrong_line, wrong_x; /* and the first of them, on the raster */
} gf_referee;

#endif
