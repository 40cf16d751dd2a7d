#include "playing.h"

#include <check.h>

void hold(gf_run *run, uint8_t buttons, unsigned ticks) {
    for (unsigned i = 0; i < ticks; i++) {
        if (!gf_run_press(run, buttons)) {
            ck_abort_msg("%s", gf_run_failure(run));
        }
    }
}

int64_t number(const gf_run *run, const char *name) {
    int64_t value = 0;
    const bool found = gf_run_number(run, name, &value);
    ck_assert_msg(found, "no '%s' at tick %u", name, gf_run_tick(run));
    return value;
}
