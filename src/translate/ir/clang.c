#include "translate/ir/clang.h"

#include "platform/files.h"
#include "platform/host.h"
#include "platform/process.h"
#include "translate/ir/llvm.h"
#include "translate/source/dialect.h"

#include <stdlib.h>

enum { AT_ONCE = 4, MOST_ATTEMPTS = 3 };

/* Bytes of C, from about 7,000 lines. Optimising more would keep the user waiting too long. */
enum { LARGEST_OPTIMISED = 3000000 };

static void write_file(gf_job *job, const char *path, const char *text) {
    gf_error error;
    if (!gf_file_write(path, &(gf_buffer){.bytes = (uint8_t *)text, .size = strlen(text)},
                       &error)) {
        gf_job_fail(job, (gf_spot){0}, "%s", error.message);
    }
}

static gf_process *start(gf_job *job, const char *const *arguments) {
    gf_error error;
    gf_process *process = gf_process_start(arguments, &error);
    if (process == NULL) {
        gf_job_fail(job, (gf_spot){0},
                    "%s. A C program needs clang; install it (on Debian, the package clang)",
                    error.message);
    }
    return process;
}

/* NULL if it succeeded; else what it printed. */
static const char *finish(gf_job *job, gf_process *process) {
    gf_buffer printed = {0};
    const bool succeeded = gf_process_finish(process, &printed);
    const char *text = succeeded ? NULL : gf_job_format(job, "%s", gf_buffer_text(&printed));
    gf_buffer_free(&printed);
    return text;
}

/* The MSP430 has the same 16-bit int and pointers, and passes every struct in memory. */
static gf_process *start_unit(gf_job *job, const gf_unit *unit, const char *bitcode) {
    const bool is_users = job->files.items[unit->file].origin == GF_FROM_USER;
    const char *source = gf_job_format(job, "%s.c", bitcode);
    write_file(job, source, gf_unit_text(job, unit));
    return start(job,
                 (const char *const[]){
                     job->clang, "--target=msp430", "-std=gnu11", "-undef", "-nostdinc",
                     "-ffreestanding", "-funsigned-char", "-fwrapv", "-fpack-struct=1",
                     "-fno-common", "-ffp-contract=off", "-fno-delete-null-pointer-checks",
                     "-fno-discard-value-names", "-fno-asm",
                     job->request->compiler == GF_OSCAR64 ? "-fshort-enums" : "-fno-short-enums",
                     /* A unit test may call a static function that the program does not. */
                     is_users ? "-femit-all-decls" : "-w", is_users ? "-g" : "-gline-tables-only",
                     "-O0", "-Xclang", "-disable-O0-optnone", "-Wno-everything",
                     "-Werror=float-overflow-conversion", "-ferror-limit=100", "-fno-show-column",
                     "-fno-caret-diagnostics", "-fno-spell-checking", "-emit-llvm", "-c", source,
                     "-o", bitcode, NULL});
}

/* Each reads "FILE:LINE: error: MESSAGE". Fails the job at the first that cannot be excused. */
static void judge_errors(gf_job *job, gf_unit *unit, const char *printed, bool may_excuse) {
    bool excused = false;
    for (const char *next = printed; *next != '\0'; next += *next == '\n') {
        const char *line = gf_intern(job, next, strcspn(next, "\n"));
        const char *error = strstr(line, ": error: ");
        const gf_spot spot =
            gf_ir_spot_in(line, error ? (unsigned)strtoul(strchr(line, ':') + 1, NULL, 10) : 0);
        next += strlen(line);
        if (error == NULL || spot.line == 0 || spot.file >= job->files.count) {
            continue;
        }
        error += strlen(": error: ");
        excused = may_excuse && gf_unit_excuse(job, unit, spot, error);
        if (!excused) {
            gf_job_fail(job, spot, "%s", error);
        }
    }
    if (!excused) {
        gf_job_fail(job, (gf_spot){0}, "%s: clang failed: %.*s", job->files.items[unit->file].path,
                    (int)strcspn(printed, "\n"), printed);
    }
}

gf_names gf_clang_compile_units(gf_job *job, const gf_plan *plan, const char *scratch) {
    const size_t count = plan->units.count;
    gf_process **processes = GF_NEW(job, gf_process *, count);
    const char **failures = GF_NEW(job, const char *, count);
    gf_names bitcode = {0};
    for (size_t done = 0; done < count; done++) {
        for (size_t i = bitcode.count; i < count && i < done + AT_ONCE; i++) {
            GF_PUSH(job, bitcode, gf_job_format(job, "%s/%zu.bc", scratch, i));
            processes[i] = start_unit(job, &plan->units.items[i], bitcode.items[i]);
        }
        failures[done] = finish(job, processes[done]);
    }
    for (size_t i = 0; i < count; i++) {
        for (int attempt = 0; failures[i] != NULL; attempt++) {
            judge_errors(job, &plan->units.items[i], failures[i], attempt < MOST_ATTEMPTS);
            failures[i] = finish(job, start_unit(job, &plan->units.items[i], bitcode.items[i]));
        }
    }
    return bitcode;
}

#define BUILD_MODEL                                                                                \
    job->clang, "-std=gnu11", level, "-ffp-contract=off", "-ffreestanding", "-w", "-shared", path, \
        "-o", library

const char *gf_clang_build(gf_job *job, const gf_output *source, const char *scratch) {
    const char *path = gf_job_format(job, "%s/model.c", scratch);
    const char *library = gf_job_format(job, "%s/model%s", scratch, GF_ON_WINDOWS ? ".dll" : "");
    const char *level = source->count > LARGEST_OPTIMISED ? "-O0" : "-O1";
    write_file(job, path, source->items);
    const char *const for_unix[] = {BUILD_MODEL, "-fPIC", "-s", NULL};
    /* LLVM's own linker, and no library of Microsoft's: see runtime/dll_support.h. */
    const char *export = "-Wl,-noentry,-export:" GF_IMAGE_SYMBOL;
    const char *const for_windows[] = {
        BUILD_MODEL, "--target=x86_64-pc-windows-msvc", "-fuse-ld=lld", "-nostdlib", export, NULL};
    const char *const *const commands[] = {for_unix, for_windows};
    const char *failure = finish(job, start(job, commands[GF_ON_WINDOWS]));
    if (failure != NULL) {
        gf_job_fail(job, (gf_spot){0}, "%s: clang could not build the model for this machine: %.*s",
                    job->request->sources[0], (int)strcspn(failure, "\n"), failure);
    }
    return library;
}
