#include "cli/emulator.h"
#include "cli/shared_flags.h"

#include "base/limits.h"
#include "estimates/estimates.h"
#include "platform/files.h"
#include "platform/stamp.h"

#include <string.h>

static const char *uncertainty(const gf_setup *setup) {
    return gf_has_measurements(setup) ? "exact cycles" : "estimated costs";
}

static void print_ticks(gf_tick_count ticks, const char *what, const char *cause) {
    if (ticks.count > 0) {
        printf("%s%s: %s %s, from tick %u\n", what, cause, gf_grouped(ticks.count).text,
               ticks.count == 1 ? "tick" : "ticks", ticks.first);
    }
}

static void print_left_out(unsigned topics) {
    static const char *const names[GF_TOPICS] = {
        [GF_TOPIC_SCREEN] = "cells",        [GF_TOPIC_GRAPHICS] = "graphics",
        [GF_TOPIC_REGISTERS] = "registers", [GF_TOPIC_SPLITS] = "what splits change",
        [GF_TOPIC_PICTURE] = "pixels",      [GF_TOPIC_SOUND] = "sound",
    };
    const char *lead = "not the same in VICE, but left out for that reason: ";
    for (unsigned topic = 0; topic < GF_TOPICS; topic++) {
        if (topics >> topic & 1) {
            printf("%s%s%s", lead, names[topic], topics >> topic == 1 ? "\n" : "");
            lead = ", ";
        }
    }
}

static void print_match(const gf_args *args, const gf_setup *setup, const gf_lockstep *result) {
    const gf_region *region = setup->config.region;
    const uint64_t lines = ((uint64_t)result->last_tick + 1) * (uint64_t)region->views->height;
    printf("match: %s and %s have the same screen, graphics, registers and sound at ticks 0 to %u "
           "(%s)\n",
           setup->model->name, args->operands[1], result->last_tick, region->name);
    printf("lost frames: %s in VICE, %s in the model\n", gf_grouped(result->real_lost).text,
           gf_grouped(result->model_lost).text);
    if (result->real_lost != result->model_lost && gf_arg(args, "keep-up") == NULL) {
        puts("speed is no part of a match; --keep-up fails a build that is slower than its model");
    }
    printf("pictures: %u%% of the lines compared pixel by pixel; the rest depend on timing\n",
           (unsigned)(100 * result->lines_compared / lines));
    if (result->frames_unseen > 0) {
        printf("not seen, as a tick's picture is that of its last frame: %s %s\n",
               gf_grouped(result->frames_unseen).text,
               result->frames_unseen == 1 ? "frame" : "frames");
    }
    print_ticks(result->followed,
                "never waiting, so compared by the order of its stores, without pictures or splits",
                "");
    print_ticks(result->paced,
                "made as long in the model as in VICE, to keep its interrupts in step", "");
    print_ticks(result->odd_waits, "a longer or shorter wait in VICE, which timing may explain",
                "");
    print_ticks(result->torn, "another picture in VICE, whose stores come later than the model's",
                "");
    print_ticks(result->in_part, "compared except for what depends on ", uncertainty(setup));
    print_ticks(result->not_compared, "not compared, as most of it depends on ",
                uncertainty(setup));
    print_left_out(result->left_out);
}

/* The verdict stands whether or not this works. */
static void save_pictures(const gf_args *args, const gf_lockstep *result) {
    const char *program = args->operands[1];
    const char *given = gf_arg(args, "diff");
    const int stem = (int)(strlen(program) - strlen(gf_path_extension(program)));
    gf_path path;
    gf_error error;
    if (result->png.size == 0) {
        return;
    }
    if ((given != NULL ? gf_path_format(&path, &error, "%s", given)
                       : gf_path_format(&path, &error, "%.*s.diff.png", stem, program)) &&
        gf_file_write(path.text, &result->png, &error)) {
        printf("wrote %s: the model's picture, VICE's, and where they differ\n", path.text);
    } else {
        fprintf(stderr, "warning: %s\n", error.message);
    }
}

static void warn_if_stale(const gf_args *args, const gf_setup *setup) {
    const char *source = args->operands[0];
    const char *program = args->operands[1];
    const gf_stamp edited = gf_file_stamp(source);
    const gf_stamp built = gf_file_stamp(program);
    if (setup->model->game != NULL && built.seconds < edited.seconds) {
        fprintf(stderr, "warning: %s is older than %s; build it again?\n", program, source);
    }
}

static gf_exit conclude(const gf_args *args, const gf_setup *setup, const gf_lockstep *result,
                        gf_error *error) {
    if (result->late.count > 0) {
        printf("the model ran with %u%% of its estimated costs: with them in full, it waits frames "
               "longer in tick %u, as when a handler misses a raster line\n",
               result->percent_of_estimates, result->late.first);
    }
    if (result->differs) {
        save_pictures(args, result);
        warn_if_stale(args, setup);
        return GF_EXIT_DIFFERS;
    }
    if (result->lost_trail.count > 0) {
        fprintf(stderr,
                "warning: the program works without waiting, and in tick %u VICE stopped showing "
                "what the model's stores lead to\n",
                result->lost_trail.first);
    }
    if (2 * (uint64_t)result->not_compared.count > result->last_tick) {
        gf_error_set(error,
                     "%s of the ticks, from tick %u, could not be compared: what they show depends "
                     "on %s, as it does where a program never waits or reads a timer",
                     gf_grouped(result->not_compared.count).text, result->not_compared.first,
                     uncertainty(setup));
        return GF_EXIT_NOT_DONE;
    }
    if (gf_arg(args, "keep-up") != NULL && result->slower.count > 0) {
        printf("too slow from tick %u: %s shows what %s expects, but loses frames where the model "
               "does not (%s)\nlost frames: %s in VICE, %s in the model\n",
               result->slower.first, args->operands[1], setup->model->name,
               setup->config.region->name, gf_grouped(result->real_lost).text,
               gf_grouped(result->model_lost).text);
        return GF_EXIT_DIFFERS;
    }
    if (gf_arg(args, "keep-up") != NULL && result->torn.count > 0) {
        printf("too slow from tick %u: %s stores what %s expects, but so late that the picture "
               "differs (%s)\n",
               result->torn.first, args->operands[1], setup->model->name,
               setup->config.region->name);
        return GF_EXIT_DIFFERS;
    }
    print_match(args, setup, result);
    return GF_EXIT_DONE;
}

static gf_exit run(const gf_args *args, gf_error *error) {
    uint64_t ticks = 0;
    if (!gf_arg_required(args, "ticks", error) ||
        !gf_arg_number(args, "ticks", 0, GF_MAX_TICKS, &ticks, error)) {
        return GF_EXIT_NOT_DONE;
    }
    gf_setup *setup = gf_args_setup(args, error);
    gf_lockstep *result =
        setup != NULL ? gf_args_lockstep(args, setup, (uint32_t)ticks, false, error) : NULL;
    const gf_exit status = result != NULL ? conclude(args, setup, result, error) : GF_EXIT_NOT_DONE;
    gf_lockstep_free(result);
    gf_setup_release(setup);
    return status;
}

const gf_command gf_command_lockstep = {
    .name = "lockstep",
    .group = GF_GROUP_EMULATOR,
    .summary = "compare a model with the real program in VICE, tick by tick",
    .usage = "MODEL GAME.prg --ticks N",
    .description =
        "Starts VICE, finds the program's waits, and feeds it the input script. After every\n"
        "tick it compares the screen, font or bitmap, sprites, registers, SID and picture. It\n"
        "stops at the first difference, and says which line last stored there in the model.\n"
        "The program is never changed: --set reaches only the model.",
    .examples =
        (const char *const[]){"blocks game.prg --ticks 3000 --input play.txt --keep-up",
                              "blocks game.prg --ticks 500 --sync tick --labels game.lbl", NULL},
    .flags =
        (const gf_flag[]){{"ticks", "N", "compare ticks 0 to N", 0},
                          {"keep-up", NULL,
                           "fail if the program loses a frame or tears where the model does not",
                           0},
                          {"diff", "FILE.png",
                           "where both pictures of a difference go (default: GAME.diff.png)", 0},
                          GF_EMULATOR_FLAGS,
                          {0}},
    .shared_flags = GF_TAKES_ALL & ~GF_TAKES_PALETTE,
    .min_operands = 2,
    .max_operands = 2,
    .run = run,
};
