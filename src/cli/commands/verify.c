#include "verify/verify.h"

#include "cli/moments.h"
#include "cli/progress.h"
#include "cli/shared_flags.h"
#include "platform/same_file.h"

static bool read_range(const gf_args *args, gf_question *question, gf_error *error) {
    question->range_given = gf_arg(args, "tick") || gf_arg(args, "frame") || gf_arg(args, "cycle");
    gf_moments moments;
    if (!question->range_given) {
        return true;
    }
    if (!gf_args_moments(args, question->setup, &moments, error)) {
        return false;
    }
    question->range = (gf_range){moments.kind, moments.first, moments.last};
    return (moments.step == 1 && (moments.kind == GF_AT_TICK || moments.first == moments.last)) ||
           gf_error_set(error, "only ticks can be searched, as --tick A..B with no step");
}

static bool check_outputs(const gf_args *args, gf_error *error) {
    const char *diff = gf_arg(args, "diff");
    for (int i = 1; diff != NULL && i < args->operand_count; i++) {
        if (gf_is_same_file(diff, args->operands[i])) {
            return gf_error_set(error, "--diff %s would replace the capture", diff);
        }
    }
    return diff == NULL || !gf_text_is(gf_text_of(diff), "-") ||
           gf_error_set(error, "--diff needs a file, since the verdict goes to standard output");
}

static bool uses_palette(const gf_args *args, const gf_verdict *verdict, gf_error *error) {
    return gf_arg(args, "palette") == NULL || verdict->capture.has_picture ||
           gf_arg(args, "diff") != NULL ||
           gf_error_set(error, "--palette has no effect: %s holds no picture", args->operands[1]);
}

static bool report(const gf_args *args, gf_verdict *verdict, gf_error *error) {
    const char *diff = gf_arg(args, "diff");
    gf_buffer png = {0};
    gf_buffer text = {0};
    (gf_arg(args, "json") != NULL ? gf_verdict_write_json : gf_verdict_write)(verdict, &text);
    const bool written = (diff == NULL || (gf_verdict_write_diff(verdict, &png, error) &&
                                           gf_file_write(diff, &png, error))) &&
                         gf_file_write("-", &text, error);
    gf_buffer_free(&png);
    gf_buffer_free(&text);
    return written;
}

static gf_exit run(const gf_args *args, gf_error *error) {
    gf_meter meter;
    gf_meter_start(&meter, "searching");
    gf_question question = {.setup = gf_args_setup(args, error),
                            .region_given = gf_arg(args, "region") != NULL,
                            .chargen = gf_arg(args, "chargen"),
                            .palette = gf_arg(args, "palette"),
                            .window = gf_arg(args, "window"),
                            .paths = args->operands + 1,
                            .path_count = args->operand_count - 1,
                            .progress = &meter.progress};
    gf_palette checked; /* a bad --palette is an error even where the capture needs none */
    const bool ready = question.setup != NULL && read_range(args, &question, error) &&
                       gf_args_palette(args, &question.setup->config, &checked, error) &&
                       check_outputs(args, error);
    gf_verdict *verdict = ready ? gf_verify(&question, error) : NULL;
    gf_meter_clear(&meter);
    gf_exit status = GF_EXIT_NOT_DONE;
    if (verdict != NULL && uses_palette(args, verdict, error) && report(args, verdict, error)) {
        gf_warn_of_doubt(&verdict->attempt.finding.lasting_doubt);
        status = verdict->match ? GF_EXIT_DONE : GF_EXIT_DIFFERS;
    }
    gf_verdict_free(verdict);
    gf_setup_release(question.setup);
    return status;
}

const gf_command gf_command_verify = {
    .name = "verify",
    .group = GF_GROUP_COMPARE,
    .summary = "say whether a capture of the real build shows what the model does",
    .usage = "MODEL CAPTURE... [--tick N] [--diff FILE.png] [--json]",
    .description =
        "A capture is a PNG, BMP or GIF screenshot in any palette, size or whole scale; a dump of\n"
        "the screen, with one of colour RAM after it if you have it; a 64 KB RAM dump; a VICE\n"
        "snapshot; or a golden. Without --tick it searches ticks 0..20000, or fewer if a tick\n"
        "takes several frames. Without --region it takes the region from the capture where that\n"
        "tells. Readouts may be off by their tolerance, and what depends on a C program's\n"
        "estimated costs is left out; all else is exact. A mismatch is shown side by side and\n"
        "diagnosed.\n"
        "Exits 0 on a match, 1 on a mismatch, and 2 if there is no verdict.",
    .examples =
        (const char *const[]){"overlay shot.png", "overlay screen.prg colour.prg --tick 654",
                              "overlay game.vsf --tick 30000..40000",
                              "overlay shot.png --palette colodore --diff diff.png", NULL},
    .flags =
        (const gf_flag[]){
            {"tick", "N|A..B", "the tick to compare with, or the range to search", 0},
            {"frame", "F", "compare with this frame as it was drawn", 0},
            {"cycle", "C", "compare with the moment at this cycle of VICE", 0},
            {"window", "X,Y", "the screenshot's pixel at the display window's top left", 0},
            {"diff", "FILE.png", "draw expected, actual and their differences", 0},
            {"json", NULL, "print the verdict as JSON", 0},
            {0}},
    .shared_flags = GF_TAKES_ALL,
    .min_operands = 2,
    .max_operands = GF_MAX_ARGUMENTS,
    .run = run,
};
