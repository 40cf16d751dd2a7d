#include "vice/judge_picture.h"

#include "base/limits.h"
#include "capture/window.h"

#include <string.h>

/* A tick whose wait was found is timed, and has made its stores by then. It may also have begun
 * later than the model's, by as much as it is shorter. */
static void limit_races(gf_referee *referee, const gf_real *real, const gf_tick_plan *plan) {
    const uint64_t period = plan->work + plan->wait;
    if (real->desc.program.tick == GF_NO_ADDRESS && !gf_tick_is_frame(plan)) {
        gf_witness_limit_work(&referee->model, real->timing.wall_cycles + period -
                                                   GF_MIN(period, real->timing.period));
    }
}

int gf_line_up_pictures(gf_referee *referee, const gf_real *real, const gf_tick_plan *plan) {
    limit_races(referee, real, plan);
    const gf_run *run = referee->model.run;
    const gf_region *region = run->setup->config.region;
    const uint64_t frame = gf_region_frame_cycles(region);
    const uint64_t slack = (uint64_t)GF_MOST_LINES_APART * region->cycles_per_line;
    const uint64_t now = run->system->now;
    const uint64_t period = now - run->timing.start;
    if (run->timing.tick == 0 || plan->end == GF_ENDS_AT_WORK ||
        GF_MAX(period, real->timing.period) - GF_MIN(period, real->timing.period) > slack) {
        referee->in_step_since = now;
    }
    /* A place before the wait makes the first tick short, and each later picture a frame old. */
    referee->lags |= real->desc.program.tick != GF_NO_ADDRESS && run->timing.tick == 1 &&
                     2 * real->timing.period < period;
    const uint64_t apart = gf_witness_apart(&referee->model, gf_monitor_now(&real->driver.monitor));
    return referee->lags || now + slack < referee->in_step_since + frame || apart > frame / 4
               ? -1
               : (int)(apart / region->cycles_per_line) + 1;
}

static bool is_certain(const gf_referee *referee, int line, int margin) {
    const gf_region *region = referee->model.run->setup->config.region;
    const int lines = (int)region->lines;
    const int beam =
        (int)(referee->model.run->system->now / region->cycles_per_line % region->lines);
    for (int near = line - margin; near <= line + margin; near++) {
        const int wrapped = (near + lines) % lines;
        if (wrapped == beam || gf_witness_line_races(&referee->model, wrapped)) {
            return false;
        }
    }
    return true;
}

static void compare_pixels(gf_referee *referee, int margin, bool with_twins) {
    const gf_region *region = referee->model.run->setup->config.region;
    const gf_view *view = region->views;
    const gf_raster *raster = &referee->model.raster;
    referee->lines_compared = referee->wrong_pixels = 0;
    for (int row = 0; row < view->height; row++) {
        const int line = (view->top + row) % (int)region->lines;
        const uint8_t *real = referee->real_picture.pixels + (size_t)row * (size_t)view->width;
        const uint8_t *ours = raster->pixels[line] + view->left;
        if (!is_certain(referee, line, margin) ||
            (with_twins && gf_twins_doubt_line(&referee->twins, &referee->model, line))) {
            continue;
        }
        referee->lines_compared++;
        const int width = memcmp(real, ours, (size_t)view->width) == 0 ? 0 : view->width;
        for (int x = 0; x < width; x++) {
            if (real[x] != ours[x] && !gf_raster_is_unknown(raster, line, view->left + x) &&
                referee->wrong_pixels++ == 0) {
                referee->wrong_line = line;
                referee->wrong_x = view->left + x;
            }
        }
    }
}

/* Whether the display window differs on a line that the model's work was in good time for. The
 * border is left out, where a game may show on purpose how long its work takes. */
static bool is_drawn_late(const gf_referee *referee, int margin) {
    const gf_witness *model = &referee->model;
    const gf_region *region = model->run->setup->config.region;
    const gf_view *view = region->views;
    const gf_view *window = gf_window_view(region);
    const int lines = (int)region->lines;
    const int beam = (int)(model->run->system->now / region->cycles_per_line % region->lines);
    for (int line = window->top; line < window->top + window->height; line++) {
        const uint8_t *real = referee->real_picture.pixels +
                              (size_t)(line - view->top) * (size_t)view->width +
                              (window->left - view->left);
        bool is_late =
            model->raster.doubts[line].what == NULL &&
            memcmp(real, model->raster.pixels[line] + window->left, (size_t)window->width) != 0;
        for (int near = line - margin; is_late && near <= line + margin; near++) {
            const int wrapped = (near + lines) % lines;
            is_late = wrapped != beam && gf_witness_line_follows_work(model, wrapped);
        }
        if (is_late) {
            return true;
        }
    }
    return false;
}

bool gf_judge_picture(gf_referee *referee, gf_real *real, int margin, gf_ruling *ruling,
                      gf_error *error) {
    if (real->driver.picture == NULL &&
        !gf_monitor_picture(&real->driver.monitor, &referee->real_picture, error)) {
        return false;
    }
    compare_pixels(referee, margin, false);
    if (referee->wrong_pixels > 0) {
        if (!gf_twins_follow(&referee->twins, &referee->model, error)) {
            return false;
        }
        compare_pixels(referee, margin, true);
        referee->left_out |= 1U << GF_TOPIC_PICTURE;
        *ruling = referee->wrong_pixels > 0 ? GF_TICK_DIFFERS : GF_TICK_MATCHES_IN_PART;
    }
    referee->is_late = *ruling == GF_TICK_MATCHES && is_drawn_late(referee, margin);
    return true;
}
