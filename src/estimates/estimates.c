#include "estimates/estimates.h"

#include "runtime/entry.h"

bool gf_is_estimate(const gf_setup *setup, unsigned cost) {
    const gf_game *game = setup->model->game;
    return game != NULL && !game->image->costs[cost].is_exact && !setup->measured[cost];
}

bool gf_has_estimates(const gf_setup *setup) {
    for (unsigned cost = 0; cost < setup->config.cost_count; cost++) {
        if (gf_is_estimate(setup, cost)) {
            return true;
        }
    }
    return false;
}

gf_setup *gf_setup_scaled(const gf_setup *setup, unsigned scale, gf_error *error) {
    gf_setup *scaled = gf_setup_copy(setup, error);
    if (scaled == NULL) {
        return NULL;
    }
    scaled->audit_tick = 0;
    for (unsigned cost = 0; cost < setup->config.cost_count; cost++) {
        uint32_t *cycles = &scaled->config.costs[cost];
        if (gf_is_estimate(setup, cost)) {
            *cycles = (uint32_t)(((uint64_t)*cycles * scale + GF_UNSCALED / 2) / GF_UNSCALED);
        }
    }
    return scaled;
}
