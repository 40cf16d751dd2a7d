/* An interrupt begins when the CPU fetches a vector, and ends when it has pulled from the stack all
 * that it pushed then. Only the checkpoint for the next of these is ever enabled. */
#include "vice/stopwatch.h"

#include "base/error.h"
#include "base/limits.h"

#include <goldframe/c64.h>

#include <stdio.h>

enum { AT_VECTOR, AT_PULL };
enum { STACK_PAGE = 0x0100, PUSHED_BYTES = 3, ENTRY_CYCLES = 7 };
enum { VECTOR_BYTES = 6, IRQ_OFFSET = GF_C64_IRQ_VECTOR - GF_C64_NMI_VECTOR };

static void set_running(gf_stopwatch *stopwatch, gf_monitor *monitor, bool is_running) {
    stopwatch->is_running = is_running;
    gf_monitor_enable(monitor, monitor->onlooker.checkpoints[AT_VECTOR],
                      stopwatch->is_enabled && !is_running);
    gf_monitor_enable(monitor, monitor->onlooker.checkpoints[AT_PULL], is_running);
}

static bool leads_to(const uint8_t *vectors, uint16_t address) {
    return address == (vectors[0] | vectors[1] << 8) ||
           address == (vectors[IRQ_OFFSET] | vectors[IRQ_OFFSET + 1] << 8);
}

/* A program may also just read a vector. */
static bool start(gf_stopwatch *stopwatch, gf_monitor *monitor, gf_error *error) {
    uint8_t rom[VECTOR_BYTES];
    uint8_t ram[VECTOR_BYTES];
    const gf_read reads[] = {{GF_BANK_ROM, GF_C64_NMI_VECTOR, rom, sizeof rom},
                             {GF_BANK_RAM, GF_C64_NMI_VECTOR, ram, sizeof ram}};
    if (!gf_monitor_read_all(monitor, reads, GF_COUNT(reads), error)) {
        return false;
    }
    if (leads_to(rom, monitor->pc) || leads_to(ram, monitor->pc)) {
        char returned[32];
        snprintf(returned, sizeof returned, "SP >= $%x",
                 (unsigned)GF_MIN(monitor->registers[GF_CPU_STACK] + PUSHED_BYTES, UINT8_MAX));
        gf_monitor_condition(monitor, monitor->onlooker.checkpoints[AT_PULL], returned);
        stopwatch->start = gf_monitor_now(monitor) - ENTRY_CYCLES;
        set_running(stopwatch, monitor, true);
    }
    return true;
}

static bool click(void *context, gf_monitor *monitor, gf_error *error) {
    gf_stopwatch *stopwatch = context;
    if (!stopwatch->is_running) {
        return start(stopwatch, monitor, error);
    }
    const gf_interrupt_time time = {stopwatch->start, gf_monitor_now(monitor)};
    gf_buffer_append(&stopwatch->times, &time, sizeof time);
    set_running(stopwatch, monitor, false);
    return !stopwatch->times.failed || gf_error_set(error, "out of memory");
}

void gf_stopwatch_enable(gf_stopwatch *stopwatch, gf_monitor *monitor, bool enabled) {
    if (stopwatch->is_enabled != enabled) {
        stopwatch->is_enabled = enabled;
        set_running(stopwatch, monitor, false);
    }
}

bool gf_stopwatch_open(gf_stopwatch *stopwatch, gf_monitor *monitor, gf_error *error) {
    gf_onlooker *onlooker = &monitor->onlooker;
    *onlooker = (gf_onlooker){.on_hit = click, .context = stopwatch};
    const bool sound = gf_monitor_watch(monitor, GF_ON_LOAD, GF_C64_NMI_VECTOR, UINT16_MAX,
                                        &onlooker->checkpoints[AT_VECTOR], error) &&
                       gf_monitor_watch(monitor, GF_ON_LOAD, STACK_PAGE, STACK_PAGE + UINT8_MAX,
                                        &onlooker->checkpoints[AT_PULL], error);
    set_running(stopwatch, monitor, false);
    return sound;
}
