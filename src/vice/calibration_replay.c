#include "vice/calibration_replay.h"

#include <stdlib.h>
#include <string.h>

static void note(gf_replay *replay, const gf_system *system, uint64_t *spent) {
    for (unsigned cost = 0; cost < system->config->cost_count; cost++) {
        spent[cost] = system->spent[cost] - replay->before[cost];
        replay->before[cost] = system->spent[cost];
    }
}

static void note_and_wait(gf_system *system, void *state) {
    gf_replay *replay = system->probe.context;
    const uint64_t interrupt_cycles = system->interrupt_cycles;
    note(replay, system, replay->in_work);
    if (replay->wait != NULL) {
        replay->wait(system, state);
    } else {
        gf_wait_frame(system);
    }
    note(replay, system, replay->in_wait);
    replay->interrupt_cycles_in_wait = system->interrupt_cycles - interrupt_cycles;
}

bool gf_replay_start(gf_replay *replay, const gf_setup *setup, const uint32_t *costs,
                     gf_error *error) {
    const size_t count = setup->config.cost_count;
    *replay = (gf_replay){.model = *setup->model,
                          .wait = setup->model->wait,
                          .in_work = calloc(3 * count + 1, sizeof(uint64_t))};
    if (replay->in_work == NULL) {
        gf_error_set(error, "out of memory");
        return false;
    }
    replay->in_wait = replay->in_work + count;
    replay->before = replay->in_wait + count;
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

bool gf_replay_step(gf_replay *replay, gf_error *error) {
    return gf_run_step(replay->run) || gf_run_check(replay->run, error);
}

void gf_replay_end(gf_replay *replay) {
    gf_run_free(replay->run);
    free(replay->in_work);
}
