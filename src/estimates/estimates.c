#include "estimates/estimates.h"

#include "runtime/entry.h"

static bool is_inexact(const gf_setup *setup, unsigned cost) {
    const gf_game *game = setup->model->game;
    return game != NULL && !game->image->costs[cost].is_exact;
}

bool gf_is_estimate(const gf_setup *setup, unsigned cost) {
    return is_inexact(setup, cost) && !setup->measured[cost];
}

static bool has_inexact(const gf_setup *setup, bool measured) {
    for (unsigned cost = 0; cost < setup->config.cost_count; cost++) {
        if (is_inexact(setup, cost) && setup->measured[cost] == measured) {
            return true;
        }
    }
    return false;
}

bool gf_has_estimates(const gf_setup *setup) {
    return has_inexact(setup, false);
}

bool gf_has_measurements(const gf_setup *setup) {
    return has_inexact(setup, true);
}

void gf_scale_costs(const gf_setup *setup, gf_scales scales, uint32_t *costs) {
    for (unsigned cost = 0; cost < setup->config.cost_count; cost++) {
        if (is_inexact(setup, cost)) {
            const uint64_t scale = setup->measured[cost] ? scales.measured : scales.estimated;
            costs[cost] =
                (uint32_t)((setup->config.costs[cost] * scale + GF_UNSCALED / 2) / GF_UNSCALED);
        }
    }
}

gf_setup *gf_setup_scaled_by_kind(const gf_setup *setup, gf_scales scales, gf_error *error) {
    gf_setup *scaled = gf_setup_copy(setup, error);
    if (scaled != NULL) {
        scaled->audit_tick = 0;
        gf_scale_costs(setup, scales, scaled->config.costs);
    }
    return scaled;
}

gf_setup *gf_setup_scaled(const gf_setup *setup, unsigned scale, gf_error *error) {
    return gf_setup_scaled_by_kind(setup, (gf_scales){scale, GF_UNSCALED}, error);
}
