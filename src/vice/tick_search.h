/* Running and stopping VICE in the search for one tick's end. */
#ifndef GF_VICE_TICK_SEARCH_H
#define GF_VICE_TICK_SEARCH_H

#include "vice/spins.h"

enum {
    /* In cycles. */
    GF_ONE_PASS = 40,
    GF_STALLED_PASS = 110,
    /* In lines. */
    GF_SPIN_LINES = 12,
    GF_NEAR_LINES = 12,
    GF_NO_ALARM = -1,
};

/* One tick's search. After a failure, everything here does nothing. */
typedef struct gf_tick_search {
    gf_spins *spins;
    gf_monitor *monitor;
    const gf_region *region;
    const gf_tick_plan *plan;
    const gf_goal *goal;
    gf_error *error;
    bool sound;
    uint64_t began;
    uint32_t readings;                  /* of the raster, by the main program */
    bool is_in_wait, has_seen_wait_out; /* for certain, by what followed a read */
    uint64_t passes_left;               /* of the line on which the wait ends */
} gf_tick_search;

uint64_t gf_tick_now(const gf_tick_search *tick);
uint64_t gf_tick_frame_cycles(const gf_tick_search *tick);
/* The line on which an alarm for `line` can ring; its stretch must not wrap. */
int gf_tick_alarm_line(const gf_tick_search *tick, int line);
int gf_tick_end_line(const gf_tick_search *tick);
bool gf_tick_is_at(const gf_tick_search *tick, int line);
bool gf_tick_is_in_handler(const gf_tick_search *tick);
/* To a checkpoint, the condition or the line. An alarm that would ring at once is put off. */
void gf_tick_run_until(gf_tick_search *tick, const char *condition, int line);
void gf_tick_look(gf_tick_search *tick);
void gf_tick_watch_polls(gf_tick_search *tick, bool wanted);
void gf_tick_watch_flags(gf_tick_search *tick, bool wanted);
void gf_tick_watch_nothing(gf_tick_search *tick);

#endif
