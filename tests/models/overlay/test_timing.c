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
        row[column] = *at == ',' ? NO_NUMBER : strtol(at, &at, column == CRC ? 16 : 10);
    }
    return at + (*at == '\n');
}

typedef struct outcome {
    long first_wrong; /* or -1 */
    long rows, exact_rows;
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
        if (crc != (uLong)real[CRC] || timing->frame != real[FRAME] || paint_error > 1 ||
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
    return (outcome){first, rows, exact};
}

/* The share of exact readouts is over both tables. NTSC alone falls short: docs/accuracy.md. */
START_TEST(both_regions_match_the_real_build) {
    const outcome pal = compare("pal", NULL);
    const outcome ntsc = compare("ntsc", NULL);
    ck_assert_int_eq(pal.first_wrong, -1);
    ck_assert_int_eq(ntsc.first_wrong, -1);
    ck_assert_int_eq(pal.rows + ntsc.rows, 2903 + 2891);
    ck_assert_int_ge(4 * (pal.exact_rows + ntsc.exact_rows), 3 * (pal.rows + ntsc.rows));
}

START_TEST(a_wrong_cost_is_noticed_on_the_first_tick_that_spends_it) {
    ck_assert_int_eq(compare("pal", "gravity.move 60").first_wrong, 8);
}

int main(void) {
    return RUN_TESTS(both_regions_match_the_real_build,
                     a_wrong_cost_is_noticed_on_the_first_tick_that_spends_it);
}
