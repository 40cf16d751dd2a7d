#include "c64/start.h"

#include "base/limits.h"
#include "c64/beam.h"
#include "c64/bus.h"
#include "c64/colours.h"
#include "c64/cpu.h"
#include "c64/kernal/kernal.h"
#include "c64/registers.h"

#include <string.h>

static bool is_pal(const gf_system *system) {
    return gf_lines_per_frame(system) == 312;
}

static void power_on_vic(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    const gf_region *region = c64->system.config->region;
    vic->chip = region->details;
    vic->lines = (int)region->lines;
    vic->line_cycles = (int)region->cycles_per_line;
    vic->idle = vic->vertical_border = vic->vertical_border_due = vic->border = true;
    vic->row_line = 7;
    vic->row_advances = 0xFF;
    vic->raster_time = GF_NEVER;
    vic->registers[VIC_CONTROL_X] = 0x08;
    vic->registers[VIC_MEMORY] = 0x14;
    memcpy(vic->registers + VIC_BORDER, gf_c64_power_on_colours, sizeof gf_c64_power_on_colours);
    gf_vic_write(c64, VIC_RASTER, 0x37);
    gf_vic_write(c64, VIC_CONTROL_Y, 0x9B);
}

void gf_c64_power_on(gf_system *system) {
    gf_c64_state *c64 = gf_c64_of(system);
    c64->cpu.stack = 0xF6;
    c64->run_rom = gf_kernal_run;
    gf_c64_map_pages(system);
    gf_c64_store(system, GF_C64_PORT, 0x37);
    gf_c64_store(system, GF_C64_PORT_DIRECTION, 0x2F);
    memset(c64->ram + GF_C64_SCREEN, ' ', GF_C64_CELLS);
    memset(c64->colour_ram, GF_LIGHT_BLUE, sizeof c64->colour_ram);
    power_on_vic(c64);

    /* As in VICE, the later VIC-II comes with the later CIA and SID. */
    const bool is_late_model = c64->vic.chip->is_hmos;
    gf_sid_outputs_reset(&c64->sid, is_late_model);
    for (gf_cia *cia = c64->cias; cia < c64->cias + 2; cia++) {
        gf_cia_reset(cia, is_late_model, system->config->region->cycles_per_second,
                     is_pal(system) ? 50 : 60);
        gf_cia_write(cia, 0, CIA_CONTROL_A, CIA_ONE_SHOT);
        gf_cia_write(cia, 0, CIA_CONTROL_B, CIA_ONE_SHOT);
    }
    c64->cias[0].port[0] = 0x7F;
    c64->cias[0].direction[0] = 0xFF;
    c64->cias[1].port[0] = 0x97;
    c64->cias[1].direction[0] = 0x3F;
}

/* VICE's pattern, without the few bits that it flips at random. */
static uint8_t untouched_byte(unsigned address) {
    return ((address + 2) / 4 + address / 0x4000) % 2 == 1 ? 0xFF : 0x00;
}

/* The KERNAL's timer, and one reading of it in the frame in which VICE starts a program with
 * -autostartprgmode 1. That frame is frame 0 here. The same in x64sc 3.7.1 and 3.10. */
typedef struct system_timer {
    uint16_t frame_cycles; /* which tell the region */
    uint16_t latch, reading, line, cycle;
} system_timer;

static void start_system_timer(gf_c64_state *c64) {
    static const system_timer by_region[] = {
        {312 * 63, 0x4025, 0x24E3, 40, 24},
        {263 * 65, 0x4295, 0x1D86, 94, 45},
        {262 * 64, 0x4295, 0x0758, 230, 34},
        {312 * 65, 0x4025, 0x2942, 39, 52},
    };
    const system_timer *known = by_region;
    for (size_t i = 0; i < GF_COUNT(by_region); i++) {
        if (by_region[i].frame_cycles == gf_region_frame_cycles(c64->system.config->region)) {
            known = &by_region[i];
        }
    }
    const uint64_t now = c64->system.now;
    const uint64_t period = known->latch + 1U;
    const uint64_t read_at = known->line * gf_cycles_per_line(&c64->system) + known->cycle + 1U;
    gf_cia *cia = &c64->cias[0];
    gf_cia_catch_up(cia, now);
    cia->timers[0] = gf_cia_timer_running(known->latch);
    gf_cia_timer_run(&cia->timers[0], period + known->latch - known->reading + now - read_at);
    gf_cia_write(cia, now, CIA_INTERRUPTS, CIA_FLAG_ANY | CIA_FLAG_A);
}

void gf_c64_align_timer(gf_system *system, uint16_t reading, int64_t lead) {
    enum { CLOSE_ENOUGH = 16 }; /* so that an interrupt that is just due does not come twice */
    gf_cia *cia = &gf_c64_of(system)->cias[0];
    gf_cia_timer *timer = &cia->timers[0];
    gf_cia_catch_up(cia, system->now);
    const int64_t period = timer->latch + 1;
    const int64_t behind = ((timer->counter - reading - lead) % period + period) % period;
    if ((timer->control & (CIA_START | CIA_ONE_SHOT)) == CIA_START && timer->counts_cycles &&
        behind > CLOSE_ENOUGH && behind < period - CLOSE_ENOUGH) {
        gf_cia_timer_run(timer, (uint64_t)behind);
        cia->due = system->now;
        gf_system_reschedule(system);
    }
}

void gf_c64_start_as_run(gf_system *system) {
    if (!gf_system_is(system, &gf_c64)) {
        return;
    }
    gf_c64_state *c64 = gf_c64_of(system);
    gf_vic_catch_up(c64);
    for (unsigned address = 0; address < sizeof c64->ram; address++) {
        c64->ram[address] = untouched_byte(address);
    }
    /* The KERNAL leaves the raster interrupt at line 311, which only PAL reaches. */
    c64->vic.registers[VIC_IRQ_FLAGS] = is_pal(system) ? VIC_IRQ_RASTER : 0;
    start_system_timer(c64);
    gf_c64_on_jump(system, c64->hook);
    gf_kernal_start(system);
}
