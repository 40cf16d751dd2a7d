/* A model of ticker.s. */
#include <goldframe/c64.h>
#include <goldframe/costs/ticker.h>
#include <goldframe/model.h>

enum { UPPER_LINE = 20, LOWER_LINE = 251, FLAG_SEEN = 3 /* the cycle, with no handler's */ };

static bool keeps_kernal(const gf_system *system) {
    return gf_option_number(system, 0) != 0;
}

static uint8_t increment(gf_system *system, uint16_t address) {
    gf_store(system, address, (uint8_t)(gf_load(system, address) + 1));
    return gf_load(system, address);
}

static void upper(gf_system *system, void *state);

static void lower(gf_system *system, void *state) {
    (void)state;
    gf_spend(system, COST_LOWER_FIXED);
    gf_c64_raster_interrupt(system, UPPER_LINE, upper);
}

static void upper(gf_system *system, void *state) {
    (void)state;
    gf_spend(system, COST_UPPER_FIXED);
    for (int passes = gf_load(system, GF_C64_SCREEN) % 8 + 1; passes > 0; passes--) {
        gf_spend(system, COST_UPPER_PASS);
        increment(system, GF_C64_SCREEN + 1);
    }
    gf_c64_raster_interrupt(system, LOWER_LINE, lower);
}

static void boot(gf_system *system, void *state) {
    (void)state;
    if (keeps_kernal(system)) {
        gf_c64_start_as_run(system);
    } else {
        gf_wait_frame(system);
        gf_c64_raster_interrupt(system, UPPER_LINE, upper);
    }
    for (uint16_t at = 0; at < 0x400; at++) {
        gf_store(system, GF_C64_SCREEN + at, 0);
    }
}

static void tick(gf_system *system, void *state) {
    (void)state;
    gf_spend(system, COST_TICK_FIXED);
    gf_spend_times(system, COST_TICK_PASS, increment(system, GF_C64_SCREEN) | 0x80);
}

static void await_tick(gf_system *system, void *state) {
    (void)state;
    if (keeps_kernal(system)) {
        gf_wait_frame(system);
    } else {
        gf_wait_beam(system, LOWER_LINE, FLAG_SEEN);
    }
}

const gf_model ticker_model = {
    .name = "ticker",
    .summary = "counts ticks and interrupts",
    .machine = &gf_c64,
    .state_size = 1,
    .boot = boot,
    .tick = tick,
    .wait = await_tick,
    .cost_names = GF_COST_NAMES,
    .costs = ticker_costs,
    .options = (const gf_option[]){{.name = "kernal",
                                    .help = "1 for the build that has KERNAL defined",
                                    .default_value = "0",
                                    .max = 1},
                                   {0}},
};
