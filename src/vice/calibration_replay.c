#include "vice/calibration_replay.h"

#include "c64/cpu.h"

#include <stdlib.h>
#include <string.h>

static void note_and_wait(gf_system *system, void *state) {
    gf_replay *replay = system->probe.context;
    const unsigned count = system->config->cost_count;
    for (unsigned cost = 0; cost < count; cost++) {
        replay->in_work[cost] = system->spent[cost] - replay->before[cost];
    }
    if (replay->wait != NULL) {
        replay->wait(system, state);
    } else {
        gf_wait_frame(system);
    }
    memcpy(replay->before, system->spent, count * sizeof *replay->before);
}

bool gf_replay_start(gf_replay *replay, const gf_setup *setup, const uint32_t *costs,
                     gf_error *error) {
    const size_t count = setup->config.cost_count;
    *replay = (gf_replay){.model = *setup->model,
                          .wait = setup->model->wait,
                          .in_work = calloc(2 * count + 1, sizeof(uint64_t))};
    if (replay->in_work == NULL) {
        gf_error_set(error, "out of memory");
        return false;
    }
    replay->before = replay->in_work + count;
    replay->model.wait = note_and_wait;
    gf_setup *varied = gf_setup_copy(setup, error);
    if (varied == NULL) {
        return false;
    }
    varied->model = &replay->model;
    varied->audit_tick = 0;
    varied->with_picture = false;
    memcpy(varied->config.costs, costs, count * sizeof *costs);
    replay->run = gf_run_power_on(varied, error);
    gf_setup_release(varied);
    if (replay->run != NULL) {
        gf_system_attach(replay->run->system, &(gf_probe){.context = replay});
    }
    return replay->run != NULL;
}

bool gf_replay_step(gf_replay *replay, const gf_real_timing *real, gf_error *error) {
    gf_system *system = replay->run->system;
    if (real->has_timer && replay->run->booted) {
        const uint64_t frame = gf_region_frame_cycles(system->config->region);
        const uint64_t ahead = (real->start + frame + frame / 2 - system->now % frame) % frame;
        gf_c64_align_timer(system, real->timer, (int64_t)ahead - (int64_t)(frame / 2));
    }
    return gf_run_step(replay->run) || gf_run_check(replay->run, error);
}

void gf_replay_end(gf_replay *replay) {
    gf_run_free(replay->run);
    free(replay->in_work);
}
