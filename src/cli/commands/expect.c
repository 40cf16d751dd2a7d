#include "cli/progress.h"
#include "cli/shared_flags.h"
#include "expect/expect_pin.h"
#include "platform/files.h"

static gf_exit run(const gf_args *args, gf_error *error) {
    uint64_t tick = 0;
    if (!gf_arg_required(args, "tick", error) ||
        !gf_arg_number(args, "tick", 0, GF_MAX_TICKS, &tick, error)) {
        return GF_EXIT_NOT_DONE;
    }
    const char *path = gf_arg(args, "output");
    gf_setup *setup = gf_args_setup(args, error);
    gf_buffer text = {0};
    gf_doubt doubt = {0};
    const bool written = setup != NULL &&
                         gf_expect_pin(setup, (uint32_t)tick, &text, &doubt, error) &&
                         gf_file_write(path != NULL ? path : "-", &text, error);
    if (written) {
        gf_warn_of_doubt(&doubt);
    }
    gf_buffer_free(&text);
    gf_setup_release(setup);
    return written ? GF_EXIT_DONE : GF_EXIT_NOT_DONE;
}

const gf_command gf_command_expect = {
    .name = "expect",
    .group = GF_GROUP_COMPARE,
    .summary = "write an expect.json that pins one tick of a model",
    .usage = "MODEL --tick N [-o EXPECT.json]",
    .description =
        "Writes checks for the text and blocks on screen, in the format of the c64-kb\n"
        "checker and of 'check'. They hold in any font, and leave out readouts, lines that\n"
        "are not modelled exactly, what depends on estimated costs, and whatever differs\n"
        "between PAL and NTSC.",
    .examples = (const char *const[]){"overlay --tick 250 -o expect.json", NULL},
    .flags = (const gf_flag[]){{"tick", "N", "the tick to pin", 0},
                               {"output", "FILE", "write here instead of printing", 'o'},
                               {0}},
    /* A script may give every command the same --chargen; the checks do not depend on it. */
    .shared_flags = GF_TAKES_SET | GF_TAKES_INPUT | GF_TAKES_COSTS | GF_TAKES_CHARGEN,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
