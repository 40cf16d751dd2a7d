#include "cli/shared_flags.h"
#include "platform/files.h"

static gf_exit run(const gf_args *args, gf_error *error) {
    const gf_model *model = gf_args_model(args, error);
    if (model == NULL) {
        return GF_EXIT_NOT_DONE;
    }
    const char *path = gf_arg(args, "output");
    gf_buffer text = {0};
    gf_buffer_puts(&text, model->costs != NULL ? model->costs : "");
    const bool written = gf_file_write(path != NULL ? path : "-", &text, error);
    gf_buffer_free(&text);
    return written ? GF_EXIT_DONE : GF_EXIT_NOT_DONE;
}

const gf_command gf_command_costs = {
    .name = "costs",
    .group = GF_GROUP_LOOK,
    .summary = "print a model's built-in cost file",
    .usage = "MODEL [-o FILE]",
    .description =
        "Prints the model's cycle costs with their comments. Edit a copy and give it to\n"
        "any command with --costs; costs that it leaves out keep their built-in value.",
    .examples = (const char *const[]){"overlay -o faster.costs", NULL},
    .flags = (const gf_flag[]){{"output", "FILE", "write here instead of printing", 'o'}, {0}},
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
