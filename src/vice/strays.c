#include "vice/strays.h"

#include "c64/cpu.h"

/* One that was already pending may strike on one side only. */
enum { ENOUGH = 4 };

bool gf_strays_follow(gf_strays *strays, gf_real *real, const gf_run *run,
                      const gf_tick_plan *plan) {
    const bool allows_none = run->setup->model->game != NULL && plan->end != GF_ENDS_AT_WORK &&
                             plan->interrupts == 0 && run->system->lasting_doubt.what == NULL &&
                             gf_c64_next_interrupt(run->system) == GF_NEVER;
    const size_t taken = real->stopwatch.times.size / sizeof(gf_interrupt_time);
    if (!allows_none || run->timing.tick == 0) {
        strays->allowed = taken;
    }
    gf_stopwatch_enable(&real->stopwatch, &real->driver.monitor, allows_none || real->desc.timed);
    strays->are_certain = taken >= strays->allowed + ENOUGH;
    return strays->are_certain;
}
