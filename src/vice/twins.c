#include "vice/twins.h"

#include "estimates/estimates.h"

#include <stdlib.h>
#include <string.h>

/* Of GF_UNSCALED. They reach further up than down, since a build may be unoptimised. */
static const unsigned scales[GF_TWINS] = {24, 32, 43, 53, 61, 69, 79, 97, 128, 157, 199, 256};

static bool open_all(gf_twins *twins, const gf_setup *setup, gf_error *error) {
    bool sound = true;
    while (sound && twins->count < GF_TWINS) {
        gf_witness *twin = calloc(1, sizeof *twin);
        if (twin == NULL) {
            return gf_error_set(error, "out of memory");
        }
        gf_setup *scaled = gf_setup_scaled(setup, scales[twins->count], error);
        twins->runs[twins->count++] = twin;
        sound = scaled != NULL && gf_witness_open(twin, scaled, false, error);
        gf_setup_release(scaled);
    }
    return sound;
}

bool gf_twins_follow(gf_twins *twins, const gf_witness *usual, gf_error *error) {
    const gf_run *run = usual->run;
    if (twins->count == 0 && gf_has_estimates(run->setup) && !open_all(twins, run->setup, error)) {
        return false;
    }
    const uint32_t drawn_ticks = 2 * run->most_ticks_in_frame + 1;
    for (size_t i = 0; i < twins->count; i++) {
        gf_witness *twin = twins->runs[i];
        for (uint32_t tick = gf_run_next_tick(twin->run);
             tick <= run->timing.tick &&
             gf_witness_step(twin, tick + drawn_ticks > run->timing.tick);
             tick++) {
        }
        gf_witness_sight(twin, &twins->sights[i], &twins->screen);
    }
    return true;
}

void gf_twins_close(gf_twins *twins) {
    for (size_t i = 0; i < twins->count; i++) {
        gf_witness_close(twins->runs[i]);
        free(twins->runs[i]);
    }
}

/* One that has failed stands at an earlier tick, and tells nothing. */
static bool counts(const gf_twins *twins, size_t twin) {
    return !twins->runs[twin]->run->system->failed;
}

bool gf_twins_doubt_byte(const gf_twins *twins, const gf_sight *usual, unsigned index) {
    for (size_t i = 0; i < twins->count; i++) {
        if (counts(twins, i) && twins->sights[i].bytes[index] != usual->bytes[index]) {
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
        if (!counts(twins, i) || other == usual->bytes[index]) {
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
        if (counts(twins, i) &&
            memcmp(twins->runs[i]->raster.pixels[line] + view->left,
                   usual->raster.pixels[line] + view->left, (size_t)view->width) != 0) {
            return true;
        }
    }
    return false;
}
