/* One search for a capture, over everything that it leaves open: region, colours and font. */
#ifndef GF_VERIFY_TRIAL_H
#define GF_VERIFY_TRIAL_H

#include "capture/fonts.h"
#include "verify/search.h"

#include <goldframe/c64.h>

/* Large: allocate it. */
typedef struct gf_trial {
    const gf_setup *setup;
    gf_capture *capture;
    const gf_progress *progress;

    gf_fonts fonts;
    bool font_recognised; /* by its shapes alone */
    bool allow_spread;    /* in the present round of a search */
    bool font_unknown;    /* the one font was learnt from the picture, so readouts cannot be read */
} gf_trial;

typedef struct gf_attempt {
    gf_setup *setup; /* under which it was found, or else the likeliest; release it */
    const gf_font *font;
    gf_finding finding;
    bool only_frame_differs; /* a snapshot's memory matches at the finding's tick */
} gf_attempt;

/* `chargen` is as for gf_fonts_find. */
bool gf_trial_start(gf_trial *trial, const gf_setup *setup, gf_capture *capture,
                    const char *chargen, gf_error *error);
/* Searches with `setup`, the trial's own or a variation. The attempt's former setup is released. */
bool gf_trial_try(gf_trial *trial, const gf_setup *setup, gf_range range, gf_attempt *attempt,
                  gf_error *error);
/* After a picture has failed to match: finds whether it is in a font that is not at hand, and if
 * so makes that the trial's font. Otherwise the font that it is in comes first. */
bool gf_trial_learn_font(gf_trial *trial, const gf_setup *likeliest, gf_range range,
                         gf_error *error);

unsigned gf_fault_count(const gf_model *model);

#endif
