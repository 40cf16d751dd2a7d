#include "cli/emulator.h"

#include "base/error.h"
#include "cli/progress.h"
#include "platform/files.h"
#include "platform/inputs.h"

#include <goldframe/c64.h>

#include <string.h>

enum { DEFAULT_TIMEOUT = 30, LONGEST_TIMEOUT = 86400 };

/* The file from --labels, or one beside the program, or "". */
static bool find_label_file(const gf_args *args, gf_path *path, gf_error *error) {
    static const char *const extensions[] = {".lbl", ".vs", ".sym", ".labels", ".map"};
    const char *given = gf_arg(args, "labels");
    const char *program = args->operands[1];
    const int stem = (int)(strlen(program) - strlen(gf_path_extension(program)));
    for (size_t i = 0; given == NULL && i < GF_COUNT(extensions); i++) {
        if (gf_path_format(path, error, "%.*s%s", stem, program, extensions[i]) &&
            gf_file_exists(path->text)) {
            return true;
        }
    }
    return gf_path_format(path, error, "%s", given != NULL ? given : "");
}

static bool look_up(const gf_args *args, const char *name, uint16_t *address, gf_error *error) {
    gf_path path;
    if (!find_label_file(args, &path, error)) {
        return false;
    }
    if (path.text[0] == '\0') {
        return gf_error_set(
            error, "'%s' is not an address from $0000 to $FFFF, and a label needs --labels FILE",
            name);
    }
    gf_buffer labels = {0};
    return gf_file_read(path.text, &labels, error) &&
           gf_file_parsed(path.text, &labels,
                          gf_label_find(gf_buffer_text(&labels), labels.size, name, address, error),
                          error);
}

/* Bare digits are hex, as in VICE's monitor. A word such as `fade` is a label if there is one. */
static bool read_place(const gf_args *args, const char *flag, int32_t *address, gf_error *error) {
    const char *text = gf_arg(args, flag);
    if (text == NULL) {
        return true;
    }
    uint64_t number = 0;
    uint16_t labelled = 0;
    const bool is_number = gf_text_hex(gf_text_of(text), UINT16_MAX, &number);
    const bool may_be_label = !is_number || strchr("$0123456789", text[0]) == NULL;
    if (may_be_label && look_up(args, text, &labelled, error)) {
        *address = labelled;
        return true;
    }
    *address = (int32_t)number;
    return is_number || gf_error_prefix(error, "--%s", flag);
}

static bool read_places(const gf_args *args, const gf_model *model, gf_real_desc *desc,
                        gf_error *error) {
    gf_program *program = &desc->program;
    if (model->game == NULL && gf_arg(args, "labels") && !gf_arg(args, "sync") &&
        !gf_arg(args, "idle") && !gf_arg(args, "start")) {
        return gf_error_set(error,
                            "--labels has no effect unless --sync or another flag names a label");
    }
    if (!read_place(args, "sync", &program->tick, error) ||
        !read_place(args, "idle", &program->idle, error) ||
        !read_place(args, "start", &program->entry, error)) {
        return false;
    }
    if (program->entry == GF_NO_ADDRESS) {
        return gf_error_set(error,
                            "%s: it loads at $%04X and has no BASIC line with SYS and a number; if "
                            "it is a C64 program, name its first instruction with --start",
                            desc->name, program->load_address);
    }
    if (program->tick == GF_NO_ADDRESS) {
        return program->idle == GF_NO_ADDRESS ||
               gf_error_set(error, "--idle needs --sync; with neither, the waits are found");
    }
    return program->idle != program->tick ||
           gf_error_set(error, "a tick cannot begin at $%04X, where the wait begins",
                        program->tick);
}

static bool describe_real(const gf_args *args, const gf_setup *setup, gf_buffer *file,
                          gf_real_desc *desc, gf_error *error) {
    if (setup->config.machine != &gf_c64) {
        return gf_error_set(error, "%s runs C64 programs in VICE, and %s is a model for the %s",
                            args->command->name, setup->model->name, setup->config.machine->title);
    }
    uint64_t timeout = DEFAULT_TIMEOUT;
    desc->name = args->operands[1];
    if (!gf_arg_number(args, "timeout", 1, LONGEST_TIMEOUT, &timeout, error) ||
        !gf_file_read(desc->name, file, error)) {
        return false;
    }
    const char *vice = gf_arg(args, "vice");
    desc->vice = (gf_vice_desc){vice != NULL ? vice : "x64sc", gf_arg(args, "roms"),
                                setup->config.region, (unsigned)timeout};
    desc->starts_by_sys = gf_arg(args, "start") != NULL;
    return (gf_program_parse(&desc->program, file->bytes, file->size, error) ||
            gf_error_prefix(error, "%s", desc->name)) &&
           read_places(args, setup->model, desc, error);
}

/* Only a C program has variables to look up. */
static bool read_labels(const gf_args *args, const gf_model *model, gf_buffer *file,
                        gf_real_desc *desc, gf_error *error) {
    gf_path path;
    if (model->game == NULL) {
        return true;
    }
    if (!find_label_file(args, &path, error) ||
        (path.text[0] != '\0' && !gf_file_read(path.text, file, error))) {
        return false;
    }
    desc->labels = (gf_text){gf_buffer_text(file), file->size};
    return true;
}

static void print_difference(const gf_args *args, const gf_setup *setup,
                             const gf_lockstep *result) {
    printf("differs at tick %u: %s is not as %s expects (%s)\n%s", result->last_tick,
           args->operands[1], setup->model->name, setup->config.region->name,
           gf_buffer_text(&result->explanation));
}

gf_lockstep *gf_args_lockstep(const gf_args *args, gf_setup *setup, uint32_t last_tick, bool timed,
                              gf_error *error) {
    gf_buffer file = {0};
    gf_buffer labels = {0};
    gf_real_desc desc = {.timed = timed};
    gf_lockstep *result = NULL;
    const char *output = gf_arg(args, "output");
    if (describe_real(args, setup, &file, &desc, error) &&
        read_labels(args, setup->model, &labels, &desc, error) &&
        (output == NULL || gf_inputs_spare(output, error))) {
        gf_meter meter;
        gf_meter_start(&meter, args->command->name);
        result = gf_lockstep_run(setup, &desc, last_tick, &meter.progress, error);
        gf_meter_clear(&meter);
    }
    gf_buffer_free(&file);
    gf_buffer_free(&labels);
    if (result != NULL && result->differs) {
        print_difference(args, setup, result);
    }
    if (result != NULL && result->doubt.what != NULL) {
        fprintf(stderr, "warning: the model is in doubt from frame %u on: %s\n",
                result->doubt.frame, result->doubt.what);
    }
    if (result != NULL && result->hasty_ticks > 0 && desc.program.tick != GF_NO_ADDRESS) {
        fprintf(stderr,
                "warning: %u of the program's ticks lasted under half a frame; is $%04X inside a "
                "loop?\n",
                result->hasty_ticks, desc.program.tick);
    }
    return result;
}
