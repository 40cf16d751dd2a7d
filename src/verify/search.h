/* Finding the moment that a capture shows. */
#ifndef GF_VERIFY_SEARCH_H
#define GF_VERIFY_SEARCH_H

#include "capture/capture.h"
#include "estimates/spread.h"

/* Ticks, or a single frame or cycle. */
typedef struct gf_range {
    gf_moment_kind kind;
    uint64_t first, last;
} gf_range;

typedef struct gf_search {
    gf_setup *setup;
    gf_range range;
    bool ignore_readouts;        /* in a picture */
    const gf_progress *progress; /* may be NULL */
    bool allow_spread;           /* what depends on estimated costs may differ */
} gf_search;

enum { GF_SEARCHED_FRAMES = 20000 };
/* A picture that stays the same is followed for this many more ticks, and no further. */
enum { GF_MOST_ALIKE = 1000 };

typedef struct gf_finding {
    bool found;
    uint32_t tick;       /* the earliest that matches; without one, the nearest, if sought */
    uint32_t last_alike; /* it and those up to this one all match */
    /* The capture was taken while that tick ran. A picture then shows a frame whole, or down to a
     * seam that is on one of these lines, and below that the frame before. */
    bool mid_tick, has_seam;
    int seam_first, seam_last;
    bool by_spread; /* it matches only if what depends on estimated costs is left out */
    bool has_marks; /* the picture has marked pixels, which were not compared */
    gf_doubt doubt; /* all else matches, but these lines of the picture are not modelled exactly */
    gf_doubt lasting_doubt; /* of the run as far as it was searched: no difference is certain */
} gf_finding;

/* Each is false only if the model failed before a match was found, or memory is short. */
bool gf_search_picture(const gf_search *search, const gf_screenshot *shot, gf_finding *finding,
                       gf_error *error);
bool gf_nearest_picture(const gf_search *search, const gf_screenshot *shot, uint32_t *tick,
                        gf_error *error);
/* Also finds the nearest. Memory in mid-tick is `found` only where the capture's beam confirms it.
 */
bool gf_search_memory(const gf_search *search, gf_capture *capture, gf_finding *finding,
                      gf_error *error);

/* The gf_aspects that the capture's memory holds. */
unsigned gf_memory_aspects(const gf_capture *capture);

/* Runs on to a tick of the search, reporting progress. */
bool gf_search_reach(const gf_search *search, gf_run *run, uint64_t tick, gf_error *error);
/* Takes a still with its picture, and returns a run at the end of that tick, or NULL. */
gf_run *gf_search_still(gf_setup *setup, gf_moment moment, gf_still *still, gf_error *error);

#endif
