/* The estimated costs against the published cycles. It prints the figures of its README. */
#include "models/shmup/staging.h"

#include <stdio.h>
#include <stdlib.h>

/* The meter is left out: `frame.other` was fitted to it, so its agreement would prove nothing. */
static const char *const regions[] = {"pal", "ntsc"};

static const struct {
    const char *name;
    unsigned first_cost, last_cost;
    uint64_t least, most; /* as published */
    struct {
        uint64_t median;
        size_t frames_in_range;
        int miss; /* how far the median is outside the published range */
    } found[2];
} steps[] = {
    {"bullets",
     COST_BULLETS_RESTORE,
     COST_BULLETS_MERGE,
     2300,
     4000,
     {{2374, 27, 0}, {2304, 25, 0}}},
    {"hits", COST_HITS_SLOT, COST_HITS_DEATH, 1500, 2600, {{2160, 50, 0}, {2386, 43, 0}}},
    {"enemies",
     COST_ENEMIES_SCHEDULE,
     COST_ENEMIES_STEP,
     2000,
     3000,
     {{2099, 38, 0}, {2336, 46, 0}}},
    {"sprites", COST_SPRITES_ACTOR, COST_SPRITES_ZONE, 2800, 3300, {{2941, 37, 0}, {3311, 25, 11}}},
    {"river", COST_RIVER_FIND, COST_RIVER_COPY, 1700, 1900, {{1995, 8, 95}, {2004, 9, 104}}},
};
enum { STEPS = GF_COUNT(steps) };

/* As a timer in the real program would read: with the stalls and interrupts inside each step. */
typedef struct stopwatch {
    uint64_t start[STEPS], end[STEPS];
} stopwatch;

static void time_step(void *context, const gf_span *span) {
    stopwatch *watch = context;
    for (size_t i = 0; i < STEPS; i++) {
        if (span->activity >= (int)steps[i].first_cost &&
            span->activity <= (int)steps[i].last_cost) {
            watch->start[i] = watch->start[i] ? watch->start[i] : span->start;
            watch->end[i] = span->end;
        }
    }
}

/* Runs a frame. True if it had twelve flyers, bolts, dots, a kill and rows to draw. */
static bool run_is_heavy(gf_run *run, stopwatch *watch) {
    const bool crowded = number(run, "live_enemies") == POOL && number(run, "live_bolts") > 0 &&
                         number(run, "live_dots") > 0;
    const int64_t kills = number(run, "kills");
    *watch = (stopwatch){0};
    gf_system_attach(run->system, &(gf_probe){.context = watch, .on_span = time_step});
    hold(run, 0, 1);
    gf_system_attach(run->system, NULL);
    return crowded && number(run, "kills") > kills && number(run, "yscroll") != 7;
}

static int compare(const void *a, const void *b) {
    return (int)(*(const uint64_t *)a - *(const uint64_t *)b);
}

/* These were not fitted. Three of the ten medians miss their published ranges. */
START_TEST(heavy_frames_meet_and_miss_the_published_ranges_as_stated) {
    enum { FRAMES = 50 };
    for (size_t i = 0; i < GF_COUNT(regions); i++) {
        gf_run *run = start_shmup(regions[i], "staged");
        uint64_t cycles[STEPS][FRAMES];
        size_t heavy = 0;
        while (heavy < FRAMES && gf_run_tick(run) < 40000) {
            stopwatch watch;
            const bool counts = run_is_heavy(run, &watch);
            for (size_t step = 0; step < STEPS; step++) {
                cycles[step][heavy] = watch.end[step] - watch.start[step];
            }
            heavy += counts;
        }
        ck_assert_uint_eq(heavy, FRAMES);
        for (size_t step = 0; step < STEPS; step++) {
            const uint64_t *sorted = cycles[step];
            size_t inside = 0;
            qsort(cycles[step], heavy, sizeof *sorted, compare);
            for (size_t frame = 0; frame < heavy; frame++) {
                inside += sorted[frame] >= steps[step].least && sorted[frame] <= steps[step].most;
            }
            printf("staged, %s, %s: %d to %d, median %d; %zu of %zu frames in range\n", regions[i],
                   steps[step].name, (int)sorted[0], (int)sorted[heavy - 1], (int)sorted[heavy / 2],
                   inside, heavy);
            const uint64_t median = sorted[heavy / 2];
            const uint64_t nearest = GF_MIN(GF_MAX(median, steps[step].least), steps[step].most);
            ck_assert_uint_eq(median, steps[step].found[i].median);
            ck_assert_int_eq((int)median - (int)nearest, steps[step].found[i].miss);
            ck_assert_uint_eq(inside, steps[step].found[i].frames_in_range);
        }
        gf_run_free(run);
    }
}
END_TEST

START_TEST(a_long_sweep_loses_no_frame_on_ntsc) {
    gf_run *run = start_shmup("ntsc", "sweep");
    uint64_t worst = 0;
    uint32_t lost = 0;
    while (game_of(run)->tally.frames < 40000 && gf_run_step(run)) {
        worst = GF_MAX(worst, gf_run_timing(run)->wall_cycles);
        lost += gf_run_timing(run)->lost_frames;
    }
    printf("sweep, ntsc: the longest tick took %d\n", (int)worst);
    ck_assert_int_eq(number(run, "frame"), 39999);
    ck_assert_uint_eq(worst, 16157);
    ck_assert_uint_eq(lost, 0);
    ck_assert_int_eq(number(run, "overruns"), 0);
    ck_assert_int_gt(number(run, "kills"), 1000);
    ck_assert_uint_eq(game_of(run)->sprites.late, 0);
    gf_run_free(run);
}
END_TEST

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    return RUN_TESTS(heavy_frames_meet_and_miss_the_published_ranges_as_stated,
                     a_long_sweep_loses_no_frame_on_ntsc);
}
