#include "vice/pacer.h"

#include "base/error.h"
#include "runtime/entry.h"

#include <inttypes.h>

/* For estimates they reach further up than down, since a build may be unoptimised. */
const gf_scales gf_likely_scales[GF_LIKELY_SCALES] = {{24, 54},  {32, 56},  {43, 58},  {53, 60},
                                                      {61, 62},  {69, 66},  {79, 67},  {97, 68},
                                                      {128, 69}, {157, 70}, {199, 72}, {256, 74}};

/* In lines: how near the work of a paced tick must end to the build's. */
enum { NEAR_ENOUGH = 4 };

/* Costs are whole cycles, so one scale seldom gives the time that is wanted. Two can. */
typedef struct tempo {
    gf_scales first, later;
    uint64_t changes_at;
} tempo;

typedef struct search {
    gf_pacer *pacer;
    const gf_run *before;
    int64_t work, period; /* that are wanted, in cycles with stalls */
    bool knows_work;
    bool is_slow; /* with its own costs */
    tempo best;
    int64_t least_miss;
    bool is_short_of_memory;
} search;

bool gf_pacer_suits(const gf_setup *setup, const gf_real_desc *desc) {
    return setup->model->game != NULL && setup->model->game->addressed_count > 0 &&
           desc->program.tick == GF_NO_ADDRESS;
}

bool gf_pacer_open(gf_pacer *pacer, const gf_setup *usual, gf_scales own, gf_error *error) {
    *pacer = (gf_pacer){usual, own, .setup = gf_setup_scaled_by_kind(usual, own, error)};
    return pacer->setup != NULL;
}

void gf_pacer_close(gf_pacer *pacer) {
    gf_run_free(pacer->rehearsal);
    gf_setup_release(pacer->setup);
}

bool gf_pacer_rehearse(gf_pacer *pacer, const gf_run *run, gf_error *error) {
    gf_run_free(pacer->rehearsal);
    pacer->rehearsal = gf_run_copy(run);
    if (pacer->rehearsal == NULL) {
        return gf_error_set(error, "out of memory");
    }
    gf_run_step(pacer->rehearsal);
    return true;
}

static void set_costs(gf_pacer *pacer, gf_scales scales) {
    gf_scale_costs(pacer->usual, scales, pacer->setup->config.costs);
}

static uint64_t change_costs(void *context, gf_system *system) {
    (void)system;
    gf_pacer *pacer = context;
    set_costs(pacer, pacer->later);
    return GF_NEVER;
}

/* Returns the probe that will see to the rest. */
static gf_probe begin_tempo(gf_pacer *pacer, tempo chosen) {
    set_costs(pacer, chosen.first);
    pacer->later = chosen.later;
    return (gf_probe){.context = pacer, .on_alarm = change_costs, .alarm = chosen.changes_at};
}

/* By how much a run's tick is too long, or 0 if it ends in step. */
static int64_t overrun(const search *hunt, const gf_run *run) {
    const int64_t line = run->setup->config.region->cycles_per_line;
    const int64_t apart = (int64_t)(run->system->now - run->timing.start) - hunt->period;
    return imaxabs(apart) > GF_MOST_LINES_APART * line ? apart : 0;
}

/* The same for its work, or 0 if the build's is not known. */
static int64_t miss_of(const search *hunt, const gf_run *run) {
    return hunt->knows_work ? (int64_t)run->timing.wall_cycles - hunt->work : 0;
}

/* Returns whether the tick is still out in the same direction. A few cycles of work can cost a
 * frame, so its end counts before its work's. */
static bool falls_short(search *hunt, tempo tried) {
    gf_run *scout = gf_run_copy(hunt->before);
    if (scout == NULL) {
        hunt->is_short_of_memory = true;
        return false;
    }
    const gf_probe probe = begin_tempo(hunt->pacer, tried);
    gf_system_attach(scout->system, &probe);
    const bool ends_alike = gf_run_step(scout) && gf_tick_plan_of(scout).end ==
                                                      gf_tick_plan_of(hunt->pacer->rehearsal).end;
    const int64_t over = overrun(hunt, scout);
    const int64_t miss = miss_of(hunt, scout);
    if (ends_alike && over == 0 && imaxabs(miss) < hunt->least_miss) {
        hunt->least_miss = imaxabs(miss);
        hunt->best = tried;
    }
    gf_run_free(scout);
    const int64_t out = over != 0 ? over : miss;
    return out != 0 && (out > 0) == hunt->is_slow;
}

/* False if even `later` alone falls short, as `first` does. */
static bool mix(search *hunt, gf_scales first, gf_scales later) {
    enum { FINEST = 16 }; /* cycles */
    if (falls_short(hunt, (tempo){later, later, GF_NEVER})) {
        return false;
    }
    uint64_t early = hunt->pacer->rehearsal->timing.start;
    uint64_t late = early + (uint64_t)hunt->period;
    while (late - early > FINEST && hunt->least_miss > FINEST) {
        const uint64_t middle = early + (late - early) / 2;
        *(falls_short(hunt, (tempo){first, later, middle}) ? &late : &early) = middle;
    }
    return true;
}

static void find_tempo(search *hunt) {
    const int last = GF_LIKELY_SCALES - 1;
    gf_scales first = hunt->pacer->own;
    if (first.estimated != GF_UNSCALED) {
        mix(hunt, first, gf_likely_scales[hunt->is_slow ? 0 : last]);
        return;
    }
    for (int step = 0; step <= last; step++) {
        const gf_scales later = gf_likely_scales[hunt->is_slow ? last - step : step];
        if ((later.estimated < GF_UNSCALED) != hunt->is_slow) {
            continue;
        }
        if (mix(hunt, first, later)) {
            return;
        }
        first = later;
    }
}

static bool has_run_handler(const gf_run *run) {
    const gf_game_state *state = run->system->state;
    return state->has_run_handler;
}

static bool takes_raster_interrupts(const gf_run *run) {
    return gf_c64_memories_of(run->system).registers[VIC_IRQ_MASK] & VIC_IRQ_RASTER;
}

/* How many have run by such a tick's end depends on when its work got to them. */
static bool starts_handlers(const search *hunt) {
    const gf_run *after = hunt->pacer->rehearsal;
    return (takes_raster_interrupts(after) && !takes_raster_interrupts(hunt->before)) ||
           (after->timing.tick == 0 && has_run_handler(after));
}

bool gf_pacer_step(gf_pacer *pacer, gf_witness *witness, bool draws, const gf_real_timing *real,
                   gf_error *error) {
    const gf_run *rehearsal = pacer->rehearsal;
    const gf_region *region = rehearsal->setup->config.region;
    const int64_t line = region->cycles_per_line;
    const int64_t lead = gf_beam_lead(region, rehearsal->timing.start, real->start);
    search hunt = {pacer,
                   witness->run,
                   lead + (int64_t)real->wall_cycles,
                   lead + (int64_t)real->period,
                   !real->work_is_unknown,
                   .least_miss = NEAR_ENOUGH * line};
    const int64_t over = overrun(&hunt, rehearsal);
    const int64_t miss = miss_of(&hunt, rehearsal);
    const bool is_needed = (over != 0 && has_run_handler(rehearsal)) ||
                           (imaxabs(miss) >= NEAR_ENOUGH * line && starts_handlers(&hunt));
    hunt.is_slow = (over != 0 ? over : miss) > 0;
    if (is_needed && real->period > 0 && hunt.period > 0) {
        find_tempo(&hunt);
        set_costs(pacer, pacer->own);
    }
    pacer->has_paced = hunt.least_miss < NEAR_ENOUGH * line;
    if (pacer->has_paced) {
        witness->guest = begin_tempo(pacer, hunt.best);
    }
    gf_witness_step(witness, draws);
    if (pacer->has_paced) {
        set_costs(pacer, pacer->own);
    }
    return !hunt.is_short_of_memory || gf_error_set(error, "out of memory");
}
