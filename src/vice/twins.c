#include "vice/twins.h"

#include <stdlib.h>
#include <string.h>

static bool open_all(gf_twins *twins, const gf_setup *setup, gf_error *error) {
    bool sound = true;
    while (sound && twins->count < GF_TWINS) {
        gf_witness *twin = calloc(1, sizeof *twin);
        if (twin == NULL) {
            return gf_error_set(error, "out of memory");
        }
        const size_t index = twins->count++;
        twins->runs[index] = twin;
        sound = gf_pacer_open(&twins->pacers[index], setup, gf_likely_scales[index], error) &&
                gf_witness_open(twin, twins->pacers[index].setup, false, error);
    }
    return sound;
}

bool gf_twin_counts(const gf_twins *twins, size_t twin) {
    return !twins->runs[twin]->run->system->failed;
}

static bool step(gf_twins *twins, size_t index, bool draws, gf_error *error) {
    gf_witness *twin = twins->runs[index];
    const gf_real_timing *real_ticks = (const void *)twins->real_ticks.bytes;
    const uint32_t tick = gf_run_next_tick(twin->run);
    if (tick >= twins->real_ticks.size / sizeof *real_ticks) {
        gf_witness_step(twin, draws);
        return true;
    }
    return gf_pacer_rehearse(&twins->pacers[index], twin->run, error) &&
           gf_pacer_step(&twins->pacers[index], twin, draws, &real_ticks[tick], error);
}

bool gf_twins_keep_pace(gf_twins *twins, const gf_real_timing *real, gf_error *error) {
    gf_buffer_append(&twins->real_ticks, real, sizeof *real);
    return !twins->real_ticks.failed || gf_error_set(error, "out of memory");
}

bool gf_twins_follow(gf_twins *twins, const gf_witness *usual, gf_error *error) {
    const gf_run *run = usual->run;
    bool sound = twins->count > 0 ||
                 !(gf_has_estimates(run->setup) || gf_has_measurements(run->setup)) ||
                 open_all(twins, run->setup, error);
    const uint32_t drawn_ticks = 2 * run->most_ticks_in_frame + 1;
    for (size_t i = 0; sound && i < twins->count; i++) {
        gf_witness *twin = twins->runs[i];
        for (uint32_t tick = gf_run_next_tick(twin->run);
             sound && tick <= run->timing.tick && gf_twin_counts(twins, i); tick++) {
            sound = step(twins, i, tick + drawn_ticks > run->timing.tick, error);
        }
        gf_witness_sight(twin, &usual->splits, &twins->sights[i], &twins->screen);
    }
    return sound;
}

void gf_twins_close(gf_twins *twins) {
    for (size_t i = 0; i < twins->count; i++) {
        gf_witness_close(twins->runs[i]);
        gf_pacer_close(&twins->pacers[i]);
        free(twins->runs[i]);
    }
    gf_buffer_free(&twins->real_ticks);
}

bool gf_twins_doubt_byte(const gf_twins *twins, const gf_sight *usual, unsigned index) {
    for (size_t i = 0; i < twins->count; i++) {
        if (gf_twin_counts(twins, i) && twins->sights[i].bytes[index] != usual->bytes[index]) {
            return true;
        }
    }
    return false;
}

bool gf_twins_allow_byte(const gf_twins *twins, const gf_sight *usual, unsigned index,
                         uint8_t value) {
    uint8_t second = usual->bytes[index];
    for (size_t i = 0; i < twins->count; i++) {
        const uint8_t other = twins->sights[i].bytes[index];
        if (!gf_twin_counts(twins, i) || other == usual->bytes[index]) {
            continue;
        }
        if (other == value || (second != usual->bytes[index] && other != second)) {
            return true;
        }
        second = other;
    }
    return false;
}

bool gf_twins_doubt_line(const gf_twins *twins, const gf_witness *usual, int line) {
    const gf_view *view = usual->run->setup->config.region->views;
    for (size_t i = 0; i < twins->count; i++) {
        if (gf_twin_counts(twins, i) &&
            memcmp(twins->runs[i]->raster.pixels[line] + view->left,
                   usual->raster.pixels[line] + view->left, (size_t)view->width) != 0) {
            return true;
        }
    }
    return false;
}
