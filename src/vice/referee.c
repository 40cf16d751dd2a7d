#include "vice/referee.h"

#include "vice/judge_memory.h"
#include "vice/judge_picture.h"
#include "vice/waits.h"

bool gf_referee_open(gf_referee *referee, gf_setup *setup, gf_error *error) {
    const gf_view *view = setup->config.region->views;
    return (gf_picture_new(&referee->real_picture, view->width, view->height) ||
            gf_error_set(error, "out of memory")) &&
           gf_witness_open(&referee->model, setup, true, error);
}

void gf_referee_close(gf_referee *referee) {
    gf_twins_close(&referee->twins);
    gf_witness_close(&referee->model);
    gf_picture_free(&referee->real_picture);
}

static bool judge_wait(gf_referee *referee, const gf_real *real, const gf_tick_plan *plan,
                       gf_ruling *ruling, gf_error *error) {
    const gf_run *run = referee->model.run;
    const gf_region *region = run->setup->config.region;
    referee->odd_waits = gf_waits_differ(real, plan, region) ? referee->odd_waits + 1 : 0;
    if (referee->odd_waits == 0 || *ruling >= GF_TICK_NOT_COMPARED || run->timing.tick == 0 ||
        !gf_wait_is_beyond_chance(&real->timing, plan, region, referee->odd_waits)) {
        return true;
    }
    if (!gf_twins_follow(&referee->twins, &referee->model, error)) {
        return false;
    }
    referee->waits_differ = !gf_wait_is_in_doubt(&referee->twins, &real->timing, plan);
    *ruling = referee->waits_differ ? GF_TICK_DIFFERS : *ruling;
    return true;
}

bool gf_referee_tick(gf_referee *referee, gf_real *real, const gf_tick_plan *plan,
                     gf_ruling *ruling, gf_error *error) {
    referee->lines_compared = referee->wrong_pixels = 0;
    referee->is_late = false;
    const int margin = gf_line_up_pictures(referee, real, plan);
    return gf_judge_memory(referee, real, plan, ruling, error) &&
           judge_wait(referee, real, plan, ruling, error) &&
           (*ruling >= GF_TICK_NOT_COMPARED || margin < 0 ||
            gf_judge_picture(referee, real, margin, ruling, error));
}

void gf_referee_pass_over(gf_referee *referee) {
    referee->in_step_since = referee->model.run->system->now;
}
