/* What a program reads: at its start, from the keyboard, and from what we do not have. */
#include "base/limits.h"
#include "c64/cpu.h"
#include "machine/clock.h"
#include "support/rig.h"
#include "support/support.h"

#include <string.h>

static rig *started(const char *region) {
    rig *bare = rig_new(&gf_c64, region);
    gf_c64_start_as_run(bare->system);
    return bare;
}

/* Read in x64sc 3.10 with Commodore's ROMs. */
START_TEST(a_program_starts_as_in_vice) {
    static const uint16_t loads[][2] = {
        {0x0000, 0x2F}, {0x0001, 0x37}, {0xDC00, 0x7F}, {0xDC01, 0xFF}, {0xDC02, 0xFF},
        {0xDC0B, 0x01}, {0xDC0E, 0x01}, {0xDC0F, 0x08}, {0xDD00, 0x97}, {0xDD01, 0xFF},
        {0xDD02, 0x3F}, {0xDD04, 0xFF}, {0xDD0E, 0x08}, {0xD019, 0x71}, {0x3FFF, 0x00},
        {0x7FFF, 0xFF}, {0x3FFD, 0xFF}, {0xC002, 0x00}, {0xC006, 0xFF}, {0xFFFE, 0x48},
    };
    rig *bare = started("pal");
    for (size_t i = 0; i < GF_COUNT(loads); i++) {
        ck_assert_msg(gf_load(bare->system, loads[i][0]) == loads[i][1], "$%04X", loads[i][0]);
    }
    ck_assert_ptr_null(bare->system->doubt.what);
    rig_free(bare);
}

/* Read in x64sc 3.7.1, which starts a program some lines later than the readings in start.c. */
START_TEST(the_kernals_timer_has_its_phase_whenever_the_boot_begins) {
    static const struct {
        const char *region;
        unsigned cycle, reading;
    } readings[] = {
        {"pal", 2971209, 0x2282}, {"ntsc", 3083906, 0x1AFB}, {"ntsc-old", 3083954, 0x04C8}};
    for (size_t i = 0; i < 2 * GF_COUNT(readings); i++) {
        rig *bare = rig_new(&gf_c64, readings[i / 2].region);
        gf_system *system = bare->system;
        const uint64_t time = readings[i / 2].cycle % gf_region_frame_cycles(bare->config.region);
        gf_system_wait_until(system, i % 2 * time);
        gf_c64_start_as_run(system);
        gf_system_wait_until(system, time + 1);
        ck_assert_uint_eq(gf_load(system, 0xDC04) | gf_load(system, 0xDC05) << 8,
                          readings[i / 2].reading);
        rig_free(bare);
    }
}

START_TEST(a_plain_model_has_zeroed_ram_and_no_roms) {
    rig *bare = rig_new(&gf_c64, "pal");
    gf_system *system = bare->system;
    gf_store(system, 0xE000, 7);
    ck_assert(gf_load(system, 0xE000) == 7 && gf_load(system, 0x7FFF) == 0);
    ck_assert(gf_load(system, 0xD019) == 0x70 && gf_load(system, 0xD800) == GF_LIGHT_BLUE);
    ck_assert_ptr_null(system->doubt.what);
    gf_load(system, 0xE001);
    ck_assert(strstr(system->doubt.what, "KERNAL ROM") && !system->doubt.lasting);
    rig_free(bare);
}

START_TEST(a_banking_line_that_is_an_input_is_high) {
    rig *bare = started("pal");
    gf_store(bare->system, GF_C64_PORT, 0x30);
    gf_store(bare->system, GF_C64_BORDER, GF_GREEN);
    gf_store(bare->system, GF_C64_PORT_DIRECTION, 0x28);
    ck_assert_uint_eq(gf_load(bare->system, GF_C64_PORT), 0x37);
    ck_assert_uint_eq(gf_load(bare->system, GF_C64_BORDER), 0xF0 | GF_LIGHT_BLUE);
    rig_free(bare);
}

#define KEY(row, column) (UINT64_C(1) << (8 * (row) + (column)))

START_TEST(keys_and_joysticks_share_the_ports) {
    static const struct {
        gf_controls held;
        uint8_t port_a, direction_a, port_b, direction_b, reads_a, reads_b;
    } cases[] = {
        {{.keys = KEY(1, 2)}, 0xFD, 0xFF, 0, 0, 0xFD, 0xFB},
        {{.keys = KEY(1, 2)}, 0xFE, 0xFF, 0, 0, 0xFE, 0xFF},
        /* Backwards, from the columns. */
        {{.keys = KEY(1, 2)}, 0, 0, 0xFB, 0xFF, 0xFD, 0xFB},
        /* Three corners of a rectangle make a ghost of the fourth, at row 1 and column 5. */
        {{.keys = KEY(1, 2) | KEY(3, 2) | KEY(3, 5)}, 0xFD, 0xFF, 0, 0, 0xF5, 0xDB},
        /* Port 1 looks like keys in every row, and port 2 selects rows. */
        {{.port1 = GF_FIRE}, 0xFF, 0xFF, 0, 0, 0xFF, 0xEF},
        {{.port2 = GF_DOWN, .keys = KEY(1, 2)}, 0xFF, 0xFF, 0, 0, 0xFD, 0xFB},
        {{.port2 = GF_FIRE}, 0x7F, 0xFF, 0, 0, 0x6F, 0xFF},
        {{.keys = KEY(1, 2)}, 0xFD, 0xFF, 0xFF, 0xFF, 0xFD, 0xFF},
    };
    rig *bare = rig_new(&gf_c64, "pal");
    for (size_t i = 0; i < GF_COUNT(cases); i++) {
        gf_system_hold(bare->system, cases[i].held);
        gf_store_bytes(bare->system, GF_C64_CIA_1,
                       (const uint8_t[]){cases[i].port_a, cases[i].port_b, cases[i].direction_a,
                                         cases[i].direction_b},
                       4);
        ck_assert_msg(gf_load(bare->system, 0xDC00) == cases[i].reads_a &&
                          gf_load(bare->system, 0xDC01) == cases[i].reads_b,
                      "case %zu", i);
    }
    rig_free(bare);
}

static void on_alarm(gf_system *system, void *state) {
    *(uint64_t *)state = gf_now(system);
    ck_assert_uint_eq(gf_load(system, 0xDC0D), 0x84);
}

/* The KERNAL leaves the clock set for 60 Hz, so on PAL it runs slow. */
START_TEST(the_alarm_rings_by_the_mains) {
    for (int pal = 0; pal < 2; pal++) {
        rig *bare = rig_new(&gf_c64, pal ? "pal" : "ntsc");
        gf_system *system = bare->system;
        uint64_t rang = 0;
        system->state = &rang;
        gf_system_attach(system, NULL);
        gf_store(system, 0xDC0F, 0x80);
        gf_store_bytes(system, 0xDC08, (const uint8_t[]){0, 0x10, 0, 1}, 4);
        gf_store(system, 0xDC0F, 0);
        gf_store(system, 0xDC08, 0);
        gf_store(system, 0xDC0D, 0x84);
        gf_on_interrupt(system, on_alarm);
        gf_system_wait_until(system, 13000000);
        const uint32_t second = bare->config.region->cycles_per_second;
        ck_assert_uint_eq((10 * rang + second / 2) / second, pal ? 120 : 100);
        rig_free(bare);
    }
}

START_TEST(what_we_cannot_know_puts_the_run_in_doubt) {
    static const struct {
        uint16_t stored;
        uint8_t value;
        uint16_t loaded;
        const char *words;
    } cases[] = {
        {0x0001, 0x37, 0xA000, "BASIC ROM"}, {0x0001, 0x36, 0xFFF9, "KERNAL ROM"},
        {0x0001, 0x36, 0xA000, NULL},        {0x0001, 0x35, 0xE000, NULL},
        {0xD412, 0x80, 0xD41B, "noise"},     {0xD412, 0x30, 0xD41B, "several"},
        {0xD412, 0x22, 0xD41B, "sync"},      {0xD412, 0x20, 0xD41B, NULL},
        {0xD412, 0x21, 0xD41C, "it moves"},
    };
    for (size_t i = 0; i < GF_COUNT(cases); i++) {
        rig *bare = started("pal");
        gf_store(bare->system, cases[i].stored, cases[i].value);
        gf_wait_beam(bare->system, 100, 0);
        gf_load(bare->system, cases[i].loaded);
        rig_sweep(bare);
        const char *what = bare->raster.doubts[20].what;
        ck_assert_msg(cases[i].words ? what && strstr(what, cases[i].words) : !what, "case %zu", i);
        rig_free(bare);
    }
}

START_TEST(noise_takes_every_value_and_an_envelope_rises) {
    rig *bare = rig_new(&gf_c64, "pal");
    gf_system *system = bare->system;
    gf_store_bytes(system, 0xD40E, (const uint8_t[]){0xFF, 0xFF, 0, 0, 0x81, 0x80, 0xF0}, 7);
    bool taken[256] = {false};
    int values = 0;
    for (int i = 0; i < 5000; i++) {
        gf_spend_times(system, RIG_COST, 50);
        const uint8_t value = gf_load(system, 0xD41B);
        values += !taken[value];
        taken[value] = true;
        /* This attack takes 392 cycles a level. */
        ck_assert_uint_eq(gf_load(system, 0xD41C), GF_MIN(gf_now(system) / 392, 255U));
    }
    ck_assert_int_eq(values, 256);
    rig_free(bare);
}

START_TEST(nothing_changes_before_the_next_change) {
    static const uint16_t polled[] = {0xD011, 0xD012, 0xD019, 0xDC01, 0xDC04, 0xDC05, 0xDC06,
                                      0xDC07, 0xDC08, 0xDC0D, 0xDC0E, 0xDC0F, 0x0400};
    uint64_t seed = 1;
    uint64_t skipped = 0;
    rig *bare = started("ntsc");
    gf_system *system = bare->system;
    gf_system_attach(system, NULL);
    gf_c64_mask_interrupts(system, true);
    for (int i = 0; i < 20000; i++) {
        gf_store(system, 0xDC04 + random_below(&seed, 12), random_below(&seed, 256));
        gf_store(system, 0xDC05 + i % 2 * 2, random_below(&seed, 3));
        gf_store(system, i % 2 ? GF_C64_IRQ_FLAGS : GF_C64_RASTER, random_below(&seed, 256));
        gf_system_wait_until(system, gf_now(system) + random_below(&seed, 20));
        const uint16_t address = polled[random_below(&seed, GF_COUNT(polled))];
        gf_load(system, address); /* which may clear it */
        const uint8_t value = gf_load(system, address);
        const uint64_t change = gf_c64_next_change(system, address);
        ck_assert(change > gf_now(system));
        for (int cycle = 0; cycle < 300 && gf_now(system) + 1 < change; cycle++, skipped++) {
            gf_system_wait_until(system, gf_now(system) + 1);
            if (gf_load(system, address) != value) {
                ck_abort_msg("$%04X in round %d", address, i);
            }
        }
        if (address == GF_C64_CONTROL_Y || address == GF_C64_RASTER) {
            gf_system_wait_until(system, change);
            ck_assert_uint_ne(gf_load(system, address), value);
        }
    }
    ck_assert_uint_gt(skipped, 20000 * 100);
    rig_free(bare);
}

static void ignore_store(void *context, const gf_store_event *store) {
    (void)context;
    (void)store;
}

START_TEST(ram_is_unwatched_until_the_first_bad_line_or_a_probe) {
    rig *bare = rig_new(&gf_c64, "pal");
    const uint64_t *until = gf_c64_unwatched_until(bare->system);
    gf_system_attach(bare->system, NULL);
    ck_assert_uint_eq(*until, 48 * 63);
    gf_system_attach(bare->system, &(gf_probe){.on_store = ignore_store});
    ck_assert_uint_eq(*until, 0);
    rig_free(bare);
}

int main(void) {
    return RUN_TESTS(
        a_program_starts_as_in_vice, the_kernals_timer_has_its_phase_whenever_the_boot_begins,
        a_plain_model_has_zeroed_ram_and_no_roms, a_banking_line_that_is_an_input_is_high,
        keys_and_joysticks_share_the_ports, the_alarm_rings_by_the_mains,
        what_we_cannot_know_puts_the_run_in_doubt, noise_takes_every_value_and_an_envelope_rises,
        nothing_changes_before_the_next_change,
        ram_is_unwatched_until_the_first_bad_line_or_a_probe);
}
