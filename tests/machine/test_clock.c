/* Stalls, waits and interrupts, with figures worked out from the chip's documented timing. */
#include "support/rig.h"
#include "support/support.h"

#include <goldframe/c64.h>

#include <string.h>

enum { LINE = 63, FRAME = 312 * LINE, BAD_LINE = 43 };

/* Of the frame after next, so that all that was stored has settled. */
static uint64_t stalls_in_a_frame(gf_system *system) {
    gf_wait_beam(system, 0, 20);
    gf_wait_beam(system, 0, 20);
    const uint64_t before = system->stalled;
    for (const uint32_t frame = gf_frame(system); gf_frame(system) == frame;) {
        gf_spend(system, RIG_COST);
    }
    return system->stalled - before;
}

static uint64_t stalls_with(uint8_t control, uint8_t sprites, uint8_t expanded) {
    rig *bare = rig_new(&gf_c64, "pal");
    gf_store(bare->system, GF_C64_CONTROL_Y, control);
    gf_store(bare->system, GF_C64_SPRITE_ENABLE, sprites);
    gf_store(bare->system, GF_C64_SPRITE_EXPAND_Y, expanded);
    for (unsigned n = 0; n < GF_C64_SPRITES; n++) {
        gf_store(bare->system, GF_C64_SPRITE_Y(n), 100);
    }
    const uint64_t stalled = stalls_in_a_frame(bare->system);
    rig_free(bare);
    return stalled;
}

START_TEST(bad_lines_need_the_display) {
    for (uint8_t scroll = 0; scroll < 8; scroll++) {
        ck_assert_uint_eq(stalls_with(0x18 | scroll, 0, 0), 25 * BAD_LINE);
        ck_assert_uint_eq(stalls_with(0x08 | scroll, 0, 0), 0);
    }
}

START_TEST(a_sprite_takes_two_cycles_a_line_and_a_run_of_them_three_more) {
    ck_assert_uint_eq(stalls_with(0, 0x01, 0), 21 * (2 + 3));
    ck_assert_uint_eq(stalls_with(0, 0x01, 1), 42 * (2 + 3));
    ck_assert_uint_eq(stalls_with(0, 0x06, 0), 21 * (4 + 3));
    ck_assert_uint_eq(stalls_with(0, 0x81, 0), 21 * (4 + 6));
    ck_assert_uint_eq(stalls_with(0x1B, 0xFF, 0), 21 * (16 + 3) + 25 * BAD_LINE);
}

START_TEST(the_stall_follows_yscroll) {
    rig *bare = rig_new(&gf_c64, "pal");
    gf_store(bare->system, GF_C64_CONTROL_Y, 0x1D);
    gf_spend_times(bare->system, RIG_COST, 53 * LINE + 11);
    ck_assert_uint_eq(gf_now(bare->system), 53 * LINE + 11);
    gf_spend(bare->system, RIG_COST);
    ck_assert_uint_eq(gf_now(bare->system), 53 * LINE + 55);
    rig_free(bare);
}

START_TEST(a_write_on_the_first_cycle_of_a_stall_goes_ahead) {
    for (uint32_t cycles = 4; cycles <= 5; cycles++) {
        rig *bare = rig_new(&gf_c64, "pal");
        bare->config.costs[RIG_COST] = cycles;
        gf_wait_beam(bare->system, 51, 8);
        gf_spend_and_store(bare->system, RIG_COST, GF_C64_BORDER, 0);
        ck_assert_uint_eq(gf_now(bare->system), 51 * LINE + (cycles == 4 ? 12 : 56));
        rig_free(bare);
    }
}

START_TEST(work_that_ends_on_line_256_waits_for_the_next_frame) {
    rig *bare = rig_new(&gf_c64, "pal");
    gf_wait_beam(bare->system, 255, 62);
    gf_wait_frame(bare->system);
    ck_assert_uint_eq(gf_now(bare->system), 256 * LINE + 6);
    gf_wait_frame(bare->system);
    ck_assert_uint_eq(gf_now(bare->system), FRAME + 256 * LINE + 6);
    rig_free(bare);
}

typedef struct call_log {
    int count;
    uint64_t entered[8];
} call_log;

static void split(gf_system *system, void *state) {
    call_log *calls = state;
    calls->entered[calls->count++] = gf_now(system);
    gf_spend_times(system, RIG_COST, 20);
    gf_c64_raster_interrupt(system, calls->count % 2 ? 300 : 20, split);
}

START_TEST(a_handler_runs_at_its_line_and_delays_the_main_work) {
    call_log calls = {0};
    rig *bare = rig_new(&gf_c64, "pal");
    bare->system->state = &calls;
    gf_c64_raster_interrupt(bare->system, 20, split);
    gf_spend_times(bare->system, RIG_COST, 30 * LINE);
    ck_assert_uint_eq(gf_now(bare->system), 30 * LINE + 7 + 20);
    gf_wait_beam(bare->system, 25, 0);
    ck_assert_int_eq(calls.count, 3);
    ck_assert_uint_eq(calls.entered[0], 20 * LINE + 2 + 7);
    ck_assert_uint_eq(calls.entered[1], 300 * LINE + 2 + 7);
    ck_assert_uint_eq(calls.entered[2], FRAME + 20 * LINE + 2 + 7);
    ck_assert_uint_eq(bare->system->interrupt_cycles, 3 * (7 + 20));
    rig_free(bare);
}

static void forgetful(gf_system *system, void *state) {
    (void)system;
    (void)state;
}

static void endless(gf_system *system, void *state) {
    (void)state;
    gf_c64_raster_interrupt(system, 20, endless);
    gf_spend_times(system, RIG_COST, FRAME);
}

static void assert_fails(gf_routine *handler, unsigned line, const char *cause) {
    rig *bare = rig_new(&gf_c64, "ntsc");
    gf_c64_raster_interrupt(bare->system, line, handler);
    gf_spend_times(bare->system, RIG_COST, FRAME);
    ck_assert_msg(strstr(bare->system->failure.message, cause), "%s",
                  bare->system->failure.message);
    rig_free(bare);
}

START_TEST(what_would_hang_a_real_machine_fails_the_run) {
    assert_fails(forgetful, 20, "did not acknowledge");
    assert_fails(endless, 20, "no time");
    assert_fails(forgetful, 263, "ntsc never reaches");
}

int main(void) {
    return RUN_TESTS(bad_lines_need_the_display,
                     a_sprite_takes_two_cycles_a_line_and_a_run_of_them_three_more,
                     the_stall_follows_yscroll, a_write_on_the_first_cycle_of_a_stall_goes_ahead,
                     work_that_ends_on_line_256_waits_for_the_next_frame,
                     a_handler_runs_at_its_line_and_delays_the_main_work,
                     what_would_hang_a_real_machine_fails_the_run);
}
