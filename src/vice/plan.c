#include "vice/plan.h"

#include "base/error.h"
#include "c64/bus.h"
#include "c64/cpu.h"
#include "runtime/entry.h"

static gf_tick_end end_of(const gf_game_state *state) {
    if (state->ended || (state->phase == GF_PHASE_WAIT && state->wait_is_long)) {
        return GF_ENDS_STILL_WAITING;
    }
    if (state->phase != GF_PHASE_WAIT) {
        return GF_ENDS_AT_WORK;
    }
    return state->wait_reads_beam    ? GF_ENDS_WITH_RASTER
           : state->wait_reads_input ? GF_ENDS_WITH_INPUT
                                     : GF_ENDS_WITH_FLAG;
}

static uint32_t readings_of(const gf_game_state *state, bool is_interruptible) {
    return state->beam_readings - (is_interruptible ? state->masked_readings : 0);
}

gf_tick_plan gf_tick_plan_of(gf_run *run) {
    gf_system *system = run->system;
    const gf_timing *timing = &run->timing;
    const bool is_translated = run->setup->model->game != NULL;
    const bool is_interruptible = (is_translated || system->handler != NULL) &&
                                  !(gf_c64_cpu_of(system)->status & GF_C64_STATUS_MASKED);
    return (gf_tick_plan){
        .controls = gf_input_at(&run->setup->input, timing->tick),
        .next_controls = gf_input_at(&run->setup->input, timing->tick + 1),
        .end = is_translated ? end_of(system->state) : GF_ENDS_WITH_ANY_WAIT,
        .work = timing->wall_cycles,
        .wait = system->now - timing->start - timing->wall_cycles,
        .interrupts = timing->interrupt_cycles,
        .end_cycle = system->now % gf_region_frame_cycles(run->setup->config.region),
        .beam_readings = is_translated ? readings_of(system->state, is_interruptible) : 0,
        .enters_wait = is_translated && ((const gf_game_state *)system->state)->wait_loops > 0,
        .is_interruptible = is_interruptible,
    };
}

typedef struct lookout {
    const gf_system *system;
    bool has_stored;
} lookout;

/* A variable's store does not count, as a compiler may keep that in a register. */
static void see_store(void *context, const gf_store_event *store) {
    lookout *ahead = context;
    const gf_game_state *state = ahead->system->state;
    ahead->has_stored |=
        !ahead->system->in_interrupt && state->beam_readings == 0 &&
        (store->cell >= 0 || store->seen_at != GF_NEVER || gf_c64_is_io_address(store->address));
}

bool gf_tick_plan_look_ahead(gf_tick_plan *plan, const gf_run *run, gf_error *error) {
    enum { LONG_WORK = 1500 }; /* cycles */
    if (plan->end != GF_ENDS_WITH_RASTER) {
        return true;
    }
    gf_run *scout = gf_run_copy(run);
    if (scout == NULL) {
        return gf_error_set(error, "out of memory");
    }
    lookout ahead = {scout->system, false};
    gf_system_attach(scout->system, &(gf_probe){.context = &ahead, .on_store = see_store});
    gf_run_step_part(scout);
    const gf_game_state *state = scout->system->state;
    plan->next_works_first =
        ahead.has_stored || (state->beam_readings == 0 && scout->timing.cycles > LONG_WORK);
    gf_run_free(scout);
    return true;
}

int64_t gf_beam_lead(const gf_region *region, uint64_t model_time, uint64_t real_time) {
    const uint64_t frame = gf_region_frame_cycles(region);
    return (int64_t)((real_time + frame + frame / 2 - model_time % frame) % frame) -
           (int64_t)(frame / 2);
}
