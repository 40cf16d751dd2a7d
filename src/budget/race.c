#include "budget/race.h"

#include "base/limits.h"

static bool takes_part(const gf_store_event *store) {
    return store->changed && store->seen_at != GF_NEVER;
}

void gf_race_start(gf_race *race, const gf_region *region) {
    *race = (gf_race){.region = region, .first_frame = GF_NEVER, .tightest = INT64_MAX};
}

void gf_race_note(void *race, const gf_store_event *store) {
    if (!takes_part(store)) {
        return;
    }
    gf_race *so_far = race;
    const uint64_t frame_cycles = gf_region_frame_cycles(so_far->region);
    const uint64_t frame = store->seen_at / frame_cycles;
    const int64_t lead = (int64_t)(store->seen_at % frame_cycles) - (int64_t)store->time;
    so_far->has_stores = true;
    so_far->first_frame = GF_MIN(so_far->first_frame, frame);
    so_far->last_frame = GF_MAX(so_far->last_frame, frame);
    so_far->tightest = GF_MIN(so_far->tightest, lead);
}

bool gf_race_is_torn(const gf_race *race) {
    return race->has_stores && race->last_frame > race->first_frame;
}

bool gf_race_lost(const gf_race *race, const gf_store_event *store) {
    return takes_part(store) &&
           store->seen_at / gf_region_frame_cycles(race->region) > race->first_frame;
}

int64_t gf_race_margin(const gf_race *race) {
    const int64_t line = race->region->cycles_per_line;
    const int64_t cycles =
        (int64_t)(race->first_frame * gf_region_frame_cycles(race->region)) + race->tightest;
    return cycles >= 0 ? cycles / line : -((line - 1 - cycles) / line);
}
