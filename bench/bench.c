/* goldframe's speed as ratios to x64sc in the same run. bench/README.md has the method. */
#include "measure.h"
#include "programs.h"

#include "base/limits.h"
#include "image/png_write.h"
#include "platform/files.h"
#include "preview/view.h"
#include "scene/scene_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROMS "/usr/share/open-roms/C64"
#define REFERENCE SOURCE_DIR "/tests/reference"

extern const gf_model *const built_in_models[];
extern const gf_model overlay_model;

enum { VICE_CYCLES = 60000000, PAL_FRAME = 312 * 63, LAST_PLAYED_TICK = 2368 };
enum { TURNS = 7, FRAMES_A_ROUND = 100, STEPS_BACK = 500 };

static const char program[] = BUILD_DIR "/goldframe";
static const char shot[] = BUILD_DIR "/bench/shot.png";

static double time_vice(void) {
    /* clang-format off */
    const char *const argv[] = {
        "x64sc", "-default", "-console", "-silent",
        "-kernal", (ROMS "/kernal"), "-basic", (ROMS "/basic"), "-chargen", (ROMS "/chargen"),
        "-drive8type", "0", "-warp", "+sound", "-sounddev", "dummy",
        "+autostart-delay-random", "-autostartprgmode", "1", "-limitcycles", "60000000",
        "-exitscreenshot", shot, "-autostart", (BUILD_DIR "/c64/blocks.prg"), NULL};
    /* clang-format on */
    return run_process(argv, 1).seconds;
}

/* Both run the same program for as many frames, as whole processes. */
static bool bench_lockstep(void) {
    const double target = 0.5;
    const char *const argv[] = {program,   "lockstep", "blocks", (BUILD_DIR "/c64/blocks.prg"),
                                "--ticks", "2900",     "--roms", ROMS,
                                NULL};
    double shares[TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
        shares[turn] = time_vice() / run_process(argv, 0).seconds;
    }
    const double share = sort_for_median(shares, TURNS);
    printf("lockstep keeps %.0f%% of VICE's speed  target %.0f%%  %s\n", 100 * share, 100 * target,
           verdict(share >= target));
    return share >= target;
}

static bool bench_memory(const char *command, const char *flag) {
    const usage brief =
        run_process((const char *[]){program, command, "overlay", flag, "2368", NULL}, 0);
    const usage lasting =
        run_process((const char *[]){program, command, "overlay", flag, "1000000", NULL}, 0);
    /* Address randomisation alone moves the peak by a few hundred kilobytes. */
    const bool met = lasting.megabytes < 10 && lasting.megabytes < brief.megabytes + 0.5;
    printf("Memory of %-6s at 2,368 ticks %.1f MB, at a million %.1f MB   target the same, under "
           "10 MB  %s\n",
           command, brief.megabytes, lasting.megabytes, verdict(met));
    return met;
}

static void run_ticks(const void *booted) {
    gf_run *run = gf_run_copy(booted);
    require(run != NULL && gf_run_to(run, LAST_PLAYED_TICK), &(gf_error){"the overlay failed"});
    gf_run_free(run);
}

static double time_ticks(void) {
    gf_error error;
    gf_run *booted = gf_run_new(&(gf_run_desc){.model = &overlay_model}, &error);
    require(booted != NULL, &error);
    const double seconds = median_seconds(run_ticks, booted, 201);
    gf_run_free(booted);
    return seconds;
}

typedef struct drawing {
    gf_scene *scene;
    gf_run *run;
    gf_raster *raster;
    gf_picture *picture;
} drawing;

static void draw_frames(const void *context) {
    const drawing *job = context;
    const gf_region *region = job->scene->region;
    for (int frame = 0; frame < FRAMES_A_ROUND; frame++) {
        memset(job->raster, 0, sizeof *job->raster);
        gf_scene_play_frame(job->scene, job->run);
        gf_raster_crop(job->raster, (int)region->lines, region->views, job->picture);
    }
}

static double time_scene(gf_scene *scene) {
    static gf_raster raster;
    gf_error error;
    gf_picture picture;
    gf_run *run = gf_scene_start(scene, NULL, &error);
    require(run != NULL, &error);
    require(gf_picture_new(&picture, gf_c64.regions->views->width, gf_c64.regions->views->height),
            &(gf_error){"out of memory"});
    gf_system_attach(run->system, &(gf_probe){.raster = &raster});
    const double seconds =
        median_seconds(draw_frames, &(drawing){scene, run, &raster, &picture}, 31);
    gf_picture_free(&picture);
    gf_run_free(run);
    gf_scene_free(scene);
    return seconds / FRAMES_A_ROUND;
}

static gf_scene *load_scene(const char *path) {
    gf_error error;
    gf_scene *scene = gf_scene_load(path, NULL, &error);
    require(scene != NULL, &error);
    return scene;
}

static double time_text(void) {
    return time_scene(load_scene(REFERENCE "/scenes/text-pal.json"));
}

static double time_multiplex(void) {
    return time_scene(load_scene(REFERENCE "/scenes/multiplex-pal.json"));
}

/* The multiplex scene, and on each of its 200 lines a late bad line, a change of display mode and
 * one of sprite mode, and an opened side border. No CPU would have the time for it all. */
static double time_tricks(void) {
    gf_error error;
    gf_scene *scene = load_scene(REFERENCE "/scenes/multiplex-pal.json");
    for (uint16_t line = 51; line < 251; line++) {
        const uint8_t mode = line % 2 * VIC_MCM;
        const gf_scene_write writes[] = {
            {line, 13, GF_C64_CONTROL_Y, (uint8_t)(VIC_DEN | VIC_RSEL | line % 8), false},
            {line, 24, GF_C64_SPRITE_MULTICOLOUR, line % 2 * 0xFF, false},
            {line, 35, GF_C64_CONTROL_X, mode | VIC_CSEL, false},
            {line, 55, GF_C64_CONTROL_X, mode, false},
        };
        for (size_t i = 0; i < GF_COUNT(writes); i++) {
            require(gf_scene_add_write(scene, writes[i], &error), &error);
        }
    }
    require(gf_scene_sort(scene, &error), &error);
    return time_scene(scene);
}

static double time_dump(void) {
    const char *const argv[] = {program, "dump", "overlay", "--tick", "2867", "-o", shot, NULL};
    return median_process_seconds(argv, 0, 201);
}

static double time_verify(void) {
    const char *const argv[] = {program, "verify", "overlay",
                                (REFERENCE "/overlay/pal-2867-open.png"), NULL};
    return median_process_seconds(argv, 0, 31);
}

typedef struct contest {
    const char *what;
    double (*time)(void);
    double vice_cycles; /* that do the same job */
    double target;
} contest;

static const contest contests[] = {
    {"PNG of tick 2867, whole process", time_dump, VICE_CYCLES, 1500},
    {"verify without --tick, whole process", time_verify, VICE_CYCLES, 100},
    {"C game, cached: PNG of tick 2900", time_cached_game, VICE_CYCLES, 200},
    {"C game, after an edit", time_edited_game, VICE_CYCLES, 3},
    {"C program that never waits", time_busy_program, VICE_CYCLES, 100},
    {"Ticks 1-2368 without pictures", time_ticks, (LAST_PLAYED_TICK * PAL_FRAME), 6000},
    {"A frame of text", time_text, PAL_FRAME, 80},
    {"A frame of the multiplex scene", time_multiplex, PAL_FRAME, 40},
    {"A frame full of tricks", time_tricks, PAL_FRAME, 5},
};

/* The two take turns, so that a machine whose speed drifts treats them alike. */
static bool bench_against_vice(const char *words) {
    double vice[TURNS];
    double seconds[GF_COUNT(contests)][TURNS];
    double ratios[GF_COUNT(contests)][TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
        vice[turn] = time_vice();
        for (size_t i = 0; i < GF_COUNT(contests); i++) {
            if (strstr(contests[i].what, words) == NULL) {
                continue;
            }
            seconds[i][turn] = contests[i].time();
            ratios[i][turn] = vice[turn] * contests[i].vice_cycles / VICE_CYCLES / seconds[i][turn];
        }
    }
    const double usual = sort_for_median(vice, TURNS);
    printf("x64sc in warp: 60 million cycles in %.2f s, %.0f frames a second\n", usual,
           VICE_CYCLES / usual / PAL_FRAME);
    bool met = true;
    for (size_t i = 0; i < GF_COUNT(contests); i++) {
        if (strstr(contests[i].what, words) == NULL) {
            continue;
        }
        const double ratio = sort_for_median(ratios[i], TURNS);
        printf("%-37s %7.3f ms %5.0f x VICE (%4.0f to %4.0f)  target %4.0f x  %s\n",
               contests[i].what, 1e3 * sort_for_median(seconds[i], TURNS), ratio, ratios[i][0],
               ratios[i][TURNS - 1], contests[i].target, verdict(ratio >= contests[i].target));
        met &= ratio >= contests[i].target;
    }
    return met;
}

/* Tick 300's picture with a few pixels changed. */
static void write_unexplained(const gf_model *model) {
    static gf_still still;
    gf_error error;
    gf_picture picture;
    gf_palette palette;
    gf_buffer png = {0};
    gf_setup *setup = gf_setup_new(model, &error);
    require(setup != NULL &&
                gf_still_of(&still, setup, (gf_moment){GF_AT_TICK, 300}, true, &error) &&
                gf_still_picture(&still, NULL, &picture, &error),
            &error);
    gf_picture_fill(&picture, 100, 100, 6, 4, picture.pixels[100 * picture.width + 100] ^ 2);
    model->machine->default_palette(setup->config.region, &palette);
    gf_png_write(&picture, &palette, &png);
    require(gf_file_write(shot, &png, &error), &error);
    gf_buffer_free(&png);
    gf_picture_free(&picture);
    gf_setup_release(setup);
}

static bool bench_unexplained(void) {
    enum { TARGET = 10 };
    const double vice = time_vice();
    bool met = true;
    for (const gf_model *const *model = built_in_models; *model != NULL; model++) {
        write_unexplained(*model);
        const char *const argv[] = {program, "verify", (*model)->name, shot, NULL};
        const double seconds = median_process_seconds(argv, 1, 3);
        printf("verify of an unexplained picture, %-9s %7.0f ms %5.1f x VICE  target %d x  %s\n",
               (*model)->name, 1e3 * seconds, vice / seconds, TARGET,
               verdict(vice / seconds >= TARGET));
        met &= vice / seconds >= TARGET;
    }
    return met;
}

/* Holds a changing mix of buttons, fire among them, so that games start and restart. */
static void play_an_hour(gf_session *session) {
    const gf_region *region = session->history->setup->config.region;
    const uint64_t hour = 3600 * (uint64_t)region->cycles_per_second;
    gf_error error;
    uint32_t tick = 0;
    while (gf_history_at(session->history, tick)->system->now < hour) {
        tick++;
        const uint8_t buttons = (uint8_t)(tick / 8 * 2654435761U >> 27);
        require(gf_history_press(session->history, tick, (gf_controls){.port2 = buttons}, &error),
                &error);
    }
    require(gf_session_go(session, tick, &error), &error);
}

static bool bench_step_back(const gf_model *model) {
    gf_error error;
    gf_setup *setup = gf_setup_new(model, &error);
    require(setup != NULL, &error);
    gf_play play = {.setup = setup};
    model->machine->default_palette(setup->config.region, &play.palette);
    gf_player *player = gf_player_new(&play, &error);
    require(player != NULL, &error);
    play_an_hour(&player->session);

    gf_display display = {0};
    double slowest = 0;
    for (int step = 0; step < STEPS_BACK; step++) {
        const double start = seconds_now();
        require(gf_session_step_back(&player->session, &error) &&
                    gf_display_draw(&display, player, 640, 400, &error),
                &error);
        const double seconds = seconds_now() - start;
        slowest = seconds > slowest ? seconds : slowest;
    }
    const gf_history *history = player->session.history;
    const gf_region *region = setup->config.region;
    const double frame = (double)gf_region_frame_cycles(region) / region->cycles_per_second;
    printf("Slowest step back after an hour, %-9s %9.3f ms %7.1f MB kept  target %.0f ms   %s\n",
           model->name, 1e3 * slowest,
           (double)(sizeof *history + history->count * history->scout->size) / 1e6, 1e3 * frame,
           verdict(slowest < frame));
    gf_display_free(&display);
    gf_player_free(player);
    gf_setup_release(setup);
    return slowest < frame;
}

/* With an argument, runs only the contests whose names contain it. */
static bool bench_named(const char *words) {
    for (size_t i = 0; i < GF_COUNT(contests); i++) {
        if (strstr(contests[i].what, words) != NULL) {
            return bench_against_vice(words);
        }
    }
    fprintf(stderr, "bench: none of these rows has '%s' in its name:\n", words);
    for (size_t i = 0; i < GF_COUNT(contests); i++) {
        fprintf(stderr, "  %s\n", contests[i].what);
    }
    return false;
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (argc > 1) {
        return bench_named(argv[1]) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    /* First, because a child's peak starts from its parent's. */
    bool met = bench_memory("dump", "--tick");
    met &= bench_memory("budget", "--ticks");
    met &= bench_program_memory();
    met &= bench_against_vice("");
    met &= bench_unexplained();
    met &= bench_lockstep();
    met &= bench_translation();
    for (const gf_model *const *model = built_in_models; *model != NULL; model++) {
        met &= bench_step_back(*model);
    }
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
