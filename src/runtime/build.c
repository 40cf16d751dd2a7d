#include "runtime/build.h"

#include "base/error.h"
#include "base/text.h"
#include "platform/host.h"
#include "platform/places.h"
#include "platform/process.h"
#include "platform/program.h"
#include "runtime/request.h"

#include <inttypes.h>
#include <stdlib.h>

#define TRANSLATOR "goldframe-translate"

enum { MAX_ARGUMENTS = 512 };

typedef struct order {
    gf_path translator, folder, library;
    gf_compiler compiler;
    gf_buffer arguments; /* those after the fixed ones; each is followed by a NUL */
    size_t argument_count;
} order;

static bool find_translator(gf_path *path, const gf_game_desc *desc, gf_error *error) {
    gf_path self;
    if (desc->translator != NULL) {
        return gf_program_search(path, desc->translator) ||
               gf_error_set(error, "%s is missing; build it", desc->translator);
    }
    return (gf_program_find(&self, "", error) &&
            gf_path_beside(path, self.text, TRANSLATOR GF_PROGRAM_SUFFIX, error) &&
            gf_file_exists(path->text)) ||
           gf_program_search(path, TRANSLATOR) ||
           gf_error_set(error,
                        "%s: " TRANSLATOR " is missing. It is built only where clang and LLVM 14 "
                        "to 19 are found; %s",
                        desc->source,
                        GF_ON_WINDOWS
                            ? "copy it from the bin folder of goldframe's zip, and install LLVM"
                            : "install them (clang and llvm-dev on Debian) and build "
                              "goldframe again");
}

/* Where each compiler's own installations keep it, from the folder of its program. */
static void find_library(gf_path *path, gf_compiler compiler, const char *given) {
    static const char *const places[][3] = {
        [GF_OSCAR64] = {"../include/oscar64", "../include", "include"},
        [GF_CC65] = {"../share/cc65/include", "../lib/cc65/include", "../include"}};
    const char *mark = compiler == GF_CC65 ? "peekpoke.h" : "c64/vic.h";
    gf_path program;
    gf_path header;
    gf_error ignored;
    const bool installed = gf_program_search(&program, given ? given : gf_compiler_name(compiler));
    for (size_t i = 0; installed && i < GF_COUNT(places[compiler]); i++) {
        if (gf_path_beside(path, program.text, places[compiler][i], &ignored) &&
            gf_path_format(&header, &ignored, "%s/%s", path->text, mark) &&
            gf_file_exists(header.text)) {
            return;
        }
    }
    path->text[0] = '\0';
}

static void add_arguments(order *asked, char kind, const char *const *values) {
    for (; values != NULL && *values != NULL; values++, asked->argument_count++) {
        gf_buffer_printf(&asked->arguments, "%c%s", kind, *values);
        gf_buffer_append(&asked->arguments, "", 1);
    }
}

/* Named after all that decides a build but the contents of its sources. */
static bool name_folder(order *asked, gf_error *error) {
    gf_path cache;
    gf_path current;
    gf_buffer translator = {0};
    const bool known = gf_cache_folder(&cache, error) && gf_current_folder(&current, error) &&
                       gf_file_read(asked->translator.text, &translator, error);
    if (known) {
        const char *clang = gf_setting("GOLDFRAME_CLANG");
        const char *const parts[] = {current.text, gf_compiler_name(asked->compiler),
                                     asked->library.text, clang != NULL ? clang : ""};
        uint64_t digest = gf_digest(GF_DIGEST_START, translator.bytes, translator.size);
        digest = gf_digest(digest, asked->arguments.bytes, asked->arguments.size);
        for (size_t i = 0; i < GF_COUNT(parts); i++) {
            digest = gf_digest(digest, parts[i], strlen(parts[i]));
        }
        gf_buffer_free(&translator);
        return gf_path_format(&asked->folder, error, "%s/%016" PRIx64, cache.text, digest);
    }
    return false;
}

static bool make_order(order *asked, const gf_game_desc *desc, gf_error *error) {
    const gf_text compiler =
        gf_text_of(desc->compiler ? desc->compiler : gf_compiler_name(GF_OSCAR64));
    asked->compiler = gf_text_is(compiler, gf_compiler_name(GF_CC65)) ? GF_CC65 : GF_OSCAR64;
    if (!gf_text_is(compiler, gf_compiler_name(asked->compiler))) {
        return gf_error_set(error, "the compiler is oscar64 or cc65, not '%s'", desc->compiler);
    }
    add_arguments(asked, GF_ARGUMENT_KINDS[0], (const char *const[]){desc->source, NULL});
    add_arguments(asked, GF_ARGUMENT_KINDS[0], desc->with);
    add_arguments(asked, GF_ARGUMENT_KINDS[1], desc->includes);
    add_arguments(asked, GF_ARGUMENT_KINDS[2], desc->definitions);
    if (asked->arguments.failed || asked->argument_count > MAX_ARGUMENTS) {
        return gf_error_set(error, "%s: at most %d files, folders and definitions can be given",
                            desc->source, MAX_ARGUMENTS);
    }
    find_library(&asked->library, asked->compiler, desc->compiler_path);
    return find_translator(&asked->translator, desc, error) && name_folder(asked, error);
}

static void read_inputs(const order *asked, gf_build_inputs *inputs) {
    gf_path path;
    gf_error ignored; /* no list is a list of nothing, whose digest names no build */
    gf_buffer_free(&inputs->paths);
    if (gf_path_format(&path, &ignored, "%s/" GF_INPUTS_FILE, asked->folder.text)) {
        gf_file_read(path.text, &inputs->paths, &ignored);
    }
}

uint64_t gf_build_inputs_digest(const gf_build_inputs *inputs) {
    uint64_t digest = GF_DIGEST_START;
    const char *paths = gf_buffer_text(&inputs->paths);
    for (size_t at = 0; at < inputs->paths.size; at += strlen(paths + at) + 1) {
        gf_buffer contents = {0};
        gf_error ignored; /* the translator will report it */
        const bool exists = gf_file_read(paths + at, &contents, &ignored);
        digest = gf_digest_input(digest, paths + at, exists ? gf_buffer_text(&contents) : NULL,
                                 contents.size);
        gf_buffer_free(&contents);
    }
    return digest;
}

static gf_process *start_translator(const order *asked, gf_error *error) {
    const char *argv[GF_FIXED_ARGUMENTS + MAX_ARGUMENTS + 1] = {
        asked->translator.text, asked->folder.text, gf_compiler_name(asked->compiler),
        asked->library.text};
    const char *next = gf_buffer_text(&asked->arguments);
    for (size_t i = 0; i < asked->argument_count; i++, next += strlen(next) + 1) {
        argv[GF_FIXED_ARGUMENTS + i] = next;
    }
    return gf_process_start(argv, error);
}

static bool await_translator(gf_process *process, gf_path *build, gf_error *error) {
    gf_buffer printed = {0};
    const bool done = gf_process_finish(process, &printed);
    const int length = (int)GF_MAX(printed.size, 1U) - 1;
    const bool built = done ? gf_path_format(build, error, "%.*s", length, gf_buffer_text(&printed))
                            : gf_error_set(error, "%.*s", length, gf_buffer_text(&printed));
    /* A package can be unpacked where the system cannot load the translator's library. */
    if (!done && strstr(gf_buffer_text(&printed), "libLLVM") != NULL) {
        gf_error_prefix(error, "a C program needs the clang and LLVM that goldframe was built "
                               "with; install them");
    }
    gf_buffer_free(&printed);
    return built;
}

/* On Windows, a build is missing for a moment while a parallel run replaces it with the same. */
static gf_library *translate(const order *asked, gf_error *error) {
    enum { ATTEMPTS = GF_ON_WINDOWS ? 3 : 1 };
    gf_library *library = NULL;
    for (int attempt = 0; library == NULL && attempt < ATTEMPTS; attempt++) {
        gf_process *process = start_translator(asked, error);
        gf_path build;
        if (process == NULL || !await_translator(process, &build, error)) {
            return NULL;
        }
        library = gf_library_open(build.text, error);
    }
    return library;
}

gf_process *gf_build_start(const gf_game_desc *desc, gf_error *error) {
    order asked = {0};
    gf_process *process = make_order(&asked, desc, error) ? start_translator(&asked, error) : NULL;
    gf_buffer_free(&asked.arguments);
    return process;
}

bool gf_build_finish(gf_process *translator, const gf_game_desc *desc, gf_build_inputs *inputs,
                     gf_error *error) {
    order asked = {0};
    gf_path build;
    const bool built = await_translator(translator, &build, error);
    const bool known = make_order(&asked, desc, error);
    if (known) {
        read_inputs(&asked, inputs);
    }
    gf_buffer_free(&asked.arguments);
    return built && known;
}

gf_library *gf_build_load(const gf_game_desc *desc, gf_build_inputs *inputs, gf_error *error) {
    order asked = {0};
    gf_library *library = NULL;
    gf_path build;
    if (make_order(&asked, desc, error)) {
        read_inputs(&asked, inputs);
        if (gf_path_format(&build, error, GF_BUILD_FILE, asked.folder.text,
                           gf_build_inputs_digest(inputs))) {
            library = gf_library_open(build.text, error);
        }
        if (library == NULL) {
            library = translate(&asked, error);
            read_inputs(&asked, inputs);
            gf_build_inputs_digest(inputs); /* reads them, so that the command writes over none */
        }
    }
    gf_buffer_free(&asked.arguments);
    return library;
}
