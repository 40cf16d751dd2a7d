#include "run/repeat.h"

#include <stdlib.h>
#include <string.h>

static bool compare(const gf_still *first, const gf_still *second, gf_error *error) {
    gf_picture one = {0};
    gf_picture other = {0};
    const bool alike =
        gf_still_picture(first, NULL, &one, error) &&
        gf_still_picture(second, NULL, &other, error) &&
        ((first->time == second->time && gf_screens_equal(&first->screen, &second->screen) &&
          gf_reports_equal(&first->state, &second->state) &&
          memcmp(one.pixels, other.pixels, (size_t)one.width * (size_t)one.height) == 0) ||
         gf_error_set(error, "model %s failed by tick %u: " GF_NOT_REPEATABLE,
                      first->setup->model->name, first->timing.tick));
    gf_picture_free(&one);
    gf_picture_free(&other);
    return alike;
}

bool gf_still_repeats(const gf_still *still, gf_run *witness, gf_error *error) {
    gf_still *again = calloc(1, sizeof *again);
    if (again == NULL) {
        return gf_error_set(error, "out of memory");
    }
    again->with_state = still->with_state;
    again->state_form = still->state_form;
    const bool repeats = gf_still_take(again, witness, still->moment, true, NULL, error) &&
                         compare(still, again, error);
    gf_report_free(&again->state);
    free(again);
    return repeats;
}
