/* One tick's race with the beam. Only stores that change something visible take part. The first
 * frame to show any of them is the one they all race for; a store that misses it has lost, and that
 * frame shows the tick in part. */
#ifndef GF_BUDGET_RACE_H
#define GF_BUDGET_RACE_H

#include "machine/machine.h"

typedef struct gf_race {
    const gf_region *region;
    bool has_stores;
    uint64_t first_frame, last_frame;
    int64_t tightest; /* the least of (the beam's cycle within a frame - the store's time) */
} gf_race;

void gf_race_start(gf_race *race, const gf_region *region);
/* Has the form of gf_probe.on_store, with the race as context. */
void gf_race_note(void *race, const gf_store_event *store);

/* These hold once all of the tick's stores are noted. */
bool gf_race_is_torn(const gf_race *race);
bool gf_race_lost(const gf_race *race, const gf_store_event *store);
/* Whole lines from the tightest store to the beam; negative if it was late. Needs has_stores. */
int64_t gf_race_margin(const gf_race *race);

#endif
