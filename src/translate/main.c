/* goldframe-translate: a program of its own, so that no other command pays for loading LLVM. Only
 * goldframe runs it, with the arguments that runtime/request.h describes. It leaves a build in the
 * cache and prints that file's path, or it prints one error. */
#include "platform/folders.h"
#include "platform/host.h"
#include "platform/places.h"
#include "platform/stamp.h"
#include "translate/emit/image.h"
#include "translate/ir/clang.h"
#include "translate/ir/layout.h"
#include "translate/ir/link.h"
#include "translate/ir/simplify.h"
#include "translate/ir/toolchain.h"
#include "translate/ir/unset.h"
#include "translate/ir/waits.h"
#include "translate/source/dialect.h"

#include <inttypes.h>
#include <stdlib.h>

enum { BUILDS_KEPT = 16 }; /* of one program, so that undoing an edit is free */

typedef struct translation {
    gf_request request;
    gf_path scratch, build;
} translation;

static void check(gf_job *job, bool succeeded, const gf_error *error) {
    if (!succeeded) {
        gf_job_fail(job, (gf_spot){0}, "%s", error->message);
    }
}

/* Returns the name of the build. The list is written even if the translation failed, so that the
 * preview knows what to watch. */
static uint64_t list_inputs(const gf_job *job) {
    uint64_t digest = GF_DIGEST_START;
    gf_buffer list = {0};
    gf_path path;
    gf_error ignored; /* without the list, the next run only has to translate again */
    for (size_t i = 0; i < job->files.count; i++) {
        const gf_source_file *file = &job->files.items[i];
        if (file->origin != GF_FROM_STAND_IN) {
            digest = gf_digest_input(digest, file->path, file->bytes, file->size);
            gf_buffer_append(&list, file->path, strlen(file->path) + 1);
        }
    }
    if (gf_path_format(&path, &ignored, "%s/" GF_INPUTS_FILE, job->request->folder)) {
        gf_file_write(path.text, &list, &ignored);
    }
    gf_buffer_free(&list);
    return digest;
}

typedef struct old_build {
    const char *path;
    gf_stamp made;
} old_build;

static int newest_first(const void *one, const void *other) {
    const gf_stamp a = ((const old_build *)one)->made;
    const gf_stamp b = ((const old_build *)other)->made;
    const int64_t later =
        b.seconds != a.seconds ? b.seconds - a.seconds : b.nanoseconds - a.nanoseconds;
    return (later > 0) - (later < 0);
}

/* Leaves room for one more. */
static void remove_old_builds(gf_job *job, const char *folder) {
    gf_listing listing = {0};
    gf_error ignored;
    gf_folder_list(folder, &listing, &ignored);
    old_build *builds = GF_NEW(job, old_build, listing.count);
    size_t count = 0;
    for (size_t i = 0; i < listing.count; i++) {
        if (strcmp(gf_path_extension(listing.names[i]), GF_BUILD_EXTENSION) == 0) {
            const char *path = gf_job_format(job, "%s/%s", folder, listing.names[i]);
            builds[count++] = (old_build){path, gf_file_stamp(path)};
        }
    }
    gf_listing_free(&listing);
    qsort(builds, count, sizeof *builds, newest_first);
    for (size_t i = BUILDS_KEPT - 1; i < count; i++) {
        gf_file_remove(builds[i].path, &ignored);
    }
}

/* Windows refuses to replace a build that is loaded, but the same name means the same build. */
static bool keep_build(const char *library, const char *build, gf_error *error) {
    gf_error ignored;
    return (GF_ON_WINDOWS && !gf_file_remove(build, &ignored)) ||
           gf_file_move(library, build, error);
}

static void translate(gf_job *job, void *context) {
    translation *work = context;
    const char *folder = work->request.folder;
    gf_plan plan = {0};
    gf_error error;
    check(job,
          gf_folder_make(folder, &error) && gf_scratch_folder_make(&work->scratch, folder, &error),
          &error);
    gf_toolchain_find(job);
    gf_read_program(job, &plan);

    const gf_names bitcode = gf_clang_compile_units(job, &plan, work->scratch.text);
    gf_program program = {.job = job, .plan = &plan, .module = gf_link(job, &plan, &bitcode)};
    program.target = LLVMGetModuleDataLayout(program.module);
    gf_simplify(job, &plan, program.module);
    gf_program_collect(&program);
    gf_find_waits(&program);
    gf_find_unset(&program);
    gf_lay_out(&program);

    const gf_output source = gf_emit_image(&program);
    const char *library = gf_clang_build(job, &source, work->scratch.text);
    remove_old_builds(job, folder);
    check(job,
          gf_path_format(&work->build, &error, GF_BUILD_FILE, folder, list_inputs(job)) &&
              keep_build(library, work->build.text, &error),
          &error);
}

/* `lists` has room for three lists of `argc` entries. */
static bool read_request(gf_request *request, int argc, char **argv, const char **lists) {
    const char **ends[] = {lists, lists + argc, lists + 2 * argc};
    *request = (gf_request){.sources = ends[0], .includes = ends[1], .definitions = ends[2]};
    if (argc <= GF_FIXED_ARGUMENTS) {
        return false;
    }
    request->folder = argv[1];
    request->compiler = strcmp(argv[2], gf_compiler_name(GF_CC65)) == 0 ? GF_CC65 : GF_OSCAR64;
    request->library = argv[3][0] != '\0' ? argv[3] : NULL;
    for (int i = GF_FIXED_ARGUMENTS; i < argc; i++) {
        const char *kind = argv[i][0] != '\0' ? strchr(GF_ARGUMENT_KINDS, argv[i][0]) : NULL;
        if (kind == NULL) {
            return false;
        }
        *ends[kind - GF_ARGUMENT_KINDS]++ = argv[i] + 1;
    }
    return request->sources[0] != NULL;
}

int main(int argc, char **argv) {
    gf_host_start(&argc, &argv);
    const char **lists = calloc(3 * (size_t)argc, sizeof *lists);
    translation work = {0};
    if (lists == NULL || !read_request(&work.request, argc, argv, lists)) {
        puts("This is a part of goldframe, which runs it when it is given a C program.");
        free((void *)lists);
        return EXIT_FAILURE;
    }
    gf_job job = {.request = &work.request};
    const bool done = gf_job_run(&job, translate, &work);
    if (!done) {
        list_inputs(&job);
    }
    if (work.scratch.text[0] != '\0' && getenv("GOLDFRAME_KEEP_WORK") == NULL) {
        gf_scratch_folder_remove(work.scratch.text);
    }
    puts(done ? work.build.text : job.error.message);
    fflush(stdout);
    /* Taking LLVM's objects apart would only take time. */
    _Exit(done ? EXIT_SUCCESS : EXIT_FAILURE);
}
