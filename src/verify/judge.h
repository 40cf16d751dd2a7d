/* Whether a screenshot was taken at the end of a given tick, or at any moment during it. */
#ifndef GF_VERIFY_JUDGE_H
#define GF_VERIFY_JUDGE_H

#include "verify/matcher.h"
#include "verify/search.h"

/* Large: allocate it. */
typedef struct gf_judge {
    gf_matcher *matcher;
    gf_run *follower;  /* never draws, and stays a little behind */
    gf_run *walker;    /* draws into the still's raster */
    gf_spread *spread; /* NULL unless the search allows it */
    gf_still still;
    gf_raster older;
    uint64_t older_line; /* lines since power-on that the beam had finished by then */
    /* Of each row, in the still's raster and in the older one. */
    uint8_t states[GF_RASTER_MAX_LINES], older_states[GF_RASTER_MAX_LINES];
    bool seams_count;
    gf_finding seam;
} gf_judge;

gf_judge *gf_judge_new(const gf_search *search, const gf_screenshot *shot, gf_error *error);
void gf_judge_free(gf_judge *judge);

/* Judges the tick at whose end `run` stands. Ticks must be judged in rising order. */
bool gf_judge_tick(gf_judge *judge, const gf_run *run, gf_finding *finding, gf_error *error);
/* Has the matcher allow that moment's spread, if the search does and it leaves enough to compare.
 */
bool gf_judge_allow(gf_judge *judge, gf_moment moment, gf_error *error);
/* Judges the still's raster as it is, after gf_matcher_follow. */
void gf_judge_whole(gf_judge *judge, gf_finding *finding);
/* Only draws the picture at the end of a tick, no earlier than the last, into the still. */
bool gf_judge_draw(gf_judge *judge, uint32_t tick, gf_error *error);

#endif
