#include "cli/emulator.h"
#include "cli/shared_flags.h"

#include "base/limits.h"

static void print_match(const gf_args *args, const gf_setup *setup, const gf_lockstep *result) {
    printf(
        "match: %s and %s have the same screen, colours and VIC registers at ticks 0 to %u (%s)\n",
        setup->model->name, args->operands[1], result->expected.timing.tick,
        setup->config.region->name);
    printf("lost frames: %s in VICE, %s in the model\n", gf_grouped(result->real_lost).text,
           gf_grouped(result->model_lost).text);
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
    gf_exit status = GF_EXIT_NOT_DONE;
    if (result != NULL) {
        status = result->differs ? GF_EXIT_DIFFERS : GF_EXIT_DONE;
    }
    if (status == GF_EXIT_DONE) {
        print_match(args, setup, result);
    }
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
        "Starts VICE, feeds the input script to the program's joystick in port 2, and\n"
        "compares screen codes, colours and VIC registers after every tick. It stops at\n"
        "the first difference. The program is never changed: --set reaches only the model.\n"
        "A program that is not built on goldframe/target.h needs --sync.",
    .examples =
        (const char *const[]){"blocks game.prg --ticks 3000 --input play.txt",
                              "blocks game.prg --ticks 500 --sync tick --labels game.lbl", NULL},
    .flags = (const gf_flag[]){{"ticks", "N", "compare ticks 0 to N", 0}, GF_EMULATOR_FLAGS, {0}},
    .shared_flags = GF_TAKES_ALL & ~GF_TAKES_PALETTE,
    .min_operands = 2,
    .max_operands = 2,
    .run = run,
};
