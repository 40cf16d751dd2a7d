/* Every tick of the real build, as measured in VICE. */
#include "run/run.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

extern const gf_model overlay_model;

enum { PAINT = 24 * 40 + 11, OVERLAY = 24 * 40 + 32, NO_NUMBER = -1 };
enum { TICK, FRAME, CYCLES, WALL_CYCLES, PAINT_LINES, OVERLAY_LINES, CRC, COLUMNS };

static long take_readout(uint8_t *codes, int digits) {
    char text[8] = "";
    memcpy(text, codes, digits);
    memset(codes, 0, digits);
    return text[0] == '-' ? NO_NUMBER : strtol(text, NULL, 10);
}

static char *read_row(char *at, long row[COLUMNS]) {
    for (int column = 0; column < COLUMNS; column++, at++) {
        row[column] = *at == ',' ? NO_NUMBER : (long)strtoul(at, &at, column == CRC ? 16 : 10);
    }
    return at + (*at == '\n');
}

typedef struct outcome {
    long first_wrong; /* or -1 */
    long rows, exact_rows;
    double worst_percent;
} outcome;

static outcome compare(const char *region, const char *costs) {
    static gf_screen screen;
    gf_buffer csv = read_file(REFERENCE_DIR "/overlay/ticks-%s.csv", region);
    gf_run *run = start_run(&(gf_run_desc){&overlay_model, region, .costs = costs});
    long rows = 0;
    long exact = 0;
    long first = -1;
    double worst = 0;
    for (char *at = strchr((char *)csv.bytes, '\n') + 1; *at != '\0' && first < 0; rows++) {
        long real[COLUMNS];
        at = read_row(at, real);
        gf_run_to(run, real[TICK]);
        gf_run_screen(run, &screen);
        const gf_timing *timing = gf_run_timing(run);
        const long paint_error = labs(take_readout(screen.codes + PAINT, 4) - real[PAINT_LINES]);
        const long overlay_error =
            labs(take_readout(screen.codes + OVERLAY, 2) - real[OVERLAY_LINES]);
        const long wall_error = labs((long)timing->wall_cycles - real[WALL_CYCLES]);
        const uLong crc = crc32(crc32(0, screen.codes, 1000), screen.colours, 1000);
        if (crc != (uint32_t)real[CRC] || timing->frame != real[FRAME] || paint_error > 1 ||
            (overlay_error > 1 && overlay_error != 99) ||
            (wall_error > 10 && wall_error * 200 > real[WALL_CYCLES])) {
            first = real[TICK];
        }
        exact += paint_error == 0 && overlay_error == 0;
        const double share = wall_error > 10 ? 100.0 * (double)wall_error / real[WALL_CYCLES] : 0;
        worst = share > worst ? share : worst;
    }
    if (first < 0) {
        printf("%s: %ld ticks, both readouts exact on %.1f%%, worst wall time %.2f%% off\n", region,
               rows, 100.0 * exact / rows, worst);
    }
    gf_run_free(run);
    gf_buffer_free(&csv);
    return (outcome){first, rows, exact, worst};
}

/* The figures of docs/accuracy.md. */
static void assert_figures(const char *region, long rows, long exact_rows, const char *worst) {
    const outcome found = compare(region, NULL);
    ck_assert_int_eq(found.first_wrong, -1);
    ck_assert_int_eq(found.rows, rows);
    ck_assert_int_eq(found.exact_rows, exact_rows);
    char percent[16];
    snprintf(percent, sizeof percent, "%.2f%%", found.worst_percent);
    ck_assert_str_eq(percent, worst);
}

START_TEST(pal_matches_the_real_build) {
    assert_figures("pal", 2903, 2522, "0.03%");
}

START_TEST(ntsc_matches_the_real_build) {
    assert_figures("ntsc", 2891, 2126, "0.22%");
}

START_TEST(a_wrong_cost_is_noticed_on_the_first_tick_that_spends_it) {
    ck_assert_int_eq(compare("pal", "gravity.move 60").first_wrong, 8);
}

int main(void) {
    return RUN_TESTS(pal_matches_the_real_build, ntsc_matches_the_real_build,
                     a_wrong_cost_is_noticed_on_the_first_tick_that_spends_it);
}
