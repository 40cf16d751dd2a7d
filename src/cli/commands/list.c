#include "c64/colours.h"
#include "c64/named_palettes.h"
#include "cli/shared_flags.h"

static void print_option(const gf_option *option) {
    char values[256] = "";
    for (const char *const *choice = option->choices; choice && *choice; choice++) {
        gf_list_append(values, sizeof values, *choice);
    }
    if (option->choices == NULL && option->max > option->min) {
        snprintf(values, sizeof values, "%d to %d", option->min, option->max);
    }
    printf("    --set %s=%s\n        %s", option->name,
           option->default_value ? option->default_value : "", option->help ? option->help : "");
    printf(values[0] != '\0' ? " (%s)\n" : "%s\n", values);
}

static void print_model(const gf_model *model) {
    char regions[128] = "";
    for (const gf_region *region = model->machine->regions; region->name != NULL; region++) {
        gf_list_append(regions, sizeof regions, region->name);
    }
    printf("%s: %s\n    %s (%s)\n", model->name, model->summary ? model->summary : "",
           model->machine->title, regions);
    for (const gf_option *option = model->options; option && option->name; option++) {
        print_option(option);
    }
    for (const gf_fault *fault = model->faults; fault && fault->name; fault++) {
        printf("    --set fault=%s\n        %s\n", fault->name,
               fault->mistake ? fault->mistake : "");
    }
}

static void print_palettes(bool (*list)(unsigned index, gf_palette *palette)) {
    enum { PER_LINE = 4 };
    gf_palette palette;
    for (unsigned i = 0; list(i, &palette); i++) {
        printf(i % PER_LINE == 0 ? "\n    %s" : ", %s", palette.name);
    }
}

static gf_exit run(const gf_args *args, gf_error *error) {
    if (args->operand_count > 0) {
        const gf_model *model = gf_args_model(args, error);
        if (model == NULL) {
            return GF_EXIT_NOT_DONE;
        }
        print_model(model);
        return GF_EXIT_DONE;
    }
    for (const gf_model *const *model = args->models; *model != NULL; model++) {
        print_model(*model);
        printf("\n");
    }
    printf("C64 palettes for --palette:");
    print_palettes(gf_c64_builtin_palette);
    print_palettes(gf_c64_named_palette);
    printf("\n");
    return GF_EXIT_DONE;
}

const gf_command gf_command_list = {
    .name = "list",
    .group = GF_GROUP_LOOK,
    .summary = "list the models, their options and their faults",
    .usage = "[MODEL]",
    .description =
        "Lists each model with its machine, its options at their defaults and its known\n"
        "faults, and then the built-in palettes.",
    .examples = (const char *const[]){"", "overlay", NULL},
    .max_operands = 1,
    .run = run,
};
