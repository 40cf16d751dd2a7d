#include "vice/stock_start.h"

#include "base/limits.h"
#include "c64/cpu.h"
#include "c64/kernal/variables.h"
#include "machine/clock.h"
#include "run/run.h"

#include <stdio.h>

enum { TIMER = GF_C64_CIA_1 + 4, TIMER_CONTROL = GF_C64_CIA_1 + 14 };
enum { STOP = 0x00, LOAD = 0x10, LOAD_AND_START = 0x11 };
enum { JUMP = 0x4C, JUMP_SIZE = 3, JUMP_CYCLES = 3 };
/* The timer takes a few cycles to load, and may have its usual latch again only then. */
enum { JUMPS_TO_LOAD = 2, CYCLES_TO_LOAD = 2 };

static uint16_t timer_of(gf_system *system) {
    return (uint16_t)(gf_load(system, TIMER) | gf_load(system, TIMER + 1) << 8);
}

static uint16_t latch_of(gf_system *system) {
    gf_store(system, TIMER_CONTROL, LOAD);
    gf_system_wait_until(system, system->now + (uint64_t)JUMPS_TO_LOAD * JUMP_CYCLES);
    return timer_of(system);
}

static bool set_latch(gf_monitor *monitor, unsigned latch, gf_error *error) {
    const uint8_t bytes[] = {GF_WORD(latch)};
    return gf_monitor_write(monitor, GF_BANK_IO, TIMER, bytes, sizeof bytes, error);
}

static bool control_timer(gf_monitor *monitor, uint8_t control, gf_error *error) {
    return gf_monitor_write(monitor, GF_BANK_IO, TIMER_CONTROL, &control, 1, error);
}

/* With the program held in a jump to itself. This spoils the model's timer. */
static bool meet_model(gf_monitor *monitor, gf_system *model, gf_error *error) {
    const gf_goal goal = gf_monitor_goal(monitor, "the moment at which the model starts");
    const unsigned line = model->config->region->cycles_per_line;
    const unsigned early = JUMPS_TO_LOAD * JUMP_CYCLES;
    const unsigned moment = (unsigned)model->now - early;
    char there[96];
    snprintf(there, sizeof there, "((PC == $%x) && (RL == $%x) && (CY >= $%x) && (CY <= $%x))",
             monitor->pc, moment / line, moment % line - 1, moment % line + 1);
    gf_monitor_trap(monitor, there);
    bool sound = control_timer(monitor, STOP, error) && gf_monitor_run(monitor, &goal, error) &&
                 set_latch(monitor, timer_of(model) + early - CYCLES_TO_LOAD, error) &&
                 control_timer(monitor, LOAD_AND_START, error);
    gf_monitor_trap(monitor, NULL);
    for (int i = 0; sound && i < JUMPS_TO_LOAD; i++) {
        sound = gf_monitor_step(monitor, &goal, error);
    }
    return sound && set_latch(monitor, latch_of(model), error);
}

static bool hold_for_model(gf_monitor *monitor, gf_system *model, gf_error *error) {
    const uint16_t entry = monitor->pc;
    const uint8_t jump[JUMP_SIZE] = {JUMP, GF_WORD(entry)};
    uint8_t own[JUMP_SIZE];
    return gf_monitor_read(monitor, GF_BANK_RAM, entry, own, sizeof own, error) &&
           gf_monitor_write(monitor, GF_BANK_RAM, entry, jump, sizeof jump, error) &&
           meet_model(monitor, model, error) &&
           gf_monitor_write(monitor, GF_BANK_RAM, entry, own, sizeof own, error);
}

bool gf_start_as_model(gf_monitor *monitor, gf_setup *setup, gf_error *error) {
    static const uint16_t ranges[][2] = {
        {GF_C64_SCREEN, 0x400}, {JIFFIES, 3}, {0xD1, 3}, {ROW, 1}, {0xF3, 2}};
    gf_run *run = gf_run_power_on(setup, error);
    if (run == NULL) {
        return false;
    }
    gf_system_wait_until(run->system, gf_setup_boot_time(setup));
    gf_c64_start_as_run(run->system);
    bool sound = hold_for_model(monitor, run->system, error);
    for (size_t i = 0; sound && i < GF_COUNT(ranges); i++) {
        sound = gf_monitor_write(monitor, GF_BANK_RAM, ranges[i][0],
                                 gf_c64_ram(run->system) + ranges[i][0], ranges[i][1], error);
    }
    gf_run_free(run);
    return sound;
}
