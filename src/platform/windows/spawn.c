#include "platform/spawn.h"

#include "platform/native.h"
#include "platform/program.h"
#include "platform/windows/job.h"
#include "platform/windows/wide.h"

#include <stdlib.h>
#include <string.h>

/* The file for its output keeps a name, because that is all that GF_CHILD_ERRORS can stand for. */
struct gf_spawn {
    gf_job_process running;
    gf_path output_path;
    HANDLE output; /* for reading */
};

static HANDLE open_shared(const wchar_t *path, DWORD access) {
    return CreateFileW(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, 0, NULL);
}

/* Returns the handle for the child to write to. */
static HANDLE make_output(gf_spawn *spawn) {
    wchar_t folder[MAX_PATH + 1];
    wchar_t file[MAX_PATH + 1];
    if (GetTempPathW(GF_COUNT(folder), folder) == 0 ||
        GetTempFileNameW(folder, L"gf", 0, file) == 0 ||
        !gf_narrow_path(&spawn->output_path, file)) {
        return INVALID_HANDLE_VALUE;
    }
    spawn->output = open_shared(file, GENERIC_READ);
    return open_shared(file, FILE_APPEND_DATA | FILE_READ_ATTRIBUTES | SYNCHRONIZE);
}

/* The caller frees the list. */
static const char **with_output_named(const gf_spawn *spawn, const char *const *argv) {
    size_t count = 0;
    while (argv[count] != NULL) {
        count++;
    }
    const char **named = calloc(count + 1, sizeof *named);
    for (size_t i = 0; named != NULL && i < count; i++) {
        named[i] = strcmp(argv[i], GF_CHILD_ERRORS) == 0 ? spawn->output_path.text : argv[i];
    }
    return named;
}

static bool start(gf_spawn *spawn, const char *const *argv, bool tied, gf_error *error) {
    gf_path program;
    if (!gf_program_search(&program, argv[0])) {
        return gf_error_set(error, "%s: cannot start: No such file or directory", argv[0]);
    }
    HANDLE output = make_output(spawn);
    if (output == INVALID_HANDLE_VALUE) {
        return gf_error_set(error, "%s: cannot start: there is no room for its output in TEMP: %s",
                            argv[0], gf_native_cause());
    }
    HANDLE nothing = open_shared(L"NUL", GENERIC_READ | GENERIC_WRITE);
    const HANDLE streams[] = {nothing, tied ? nothing : output, output};
    const char **named = with_output_named(spawn, argv);
    const bool started =
        (named != NULL && gf_job_process_start(&spawn->running, program.text, named, streams)) ||
        gf_error_set(error, "%s: cannot start: %s", argv[0], gf_native_cause());
    free((void *)named);
    CloseHandle(nothing);
    CloseHandle(output);
    return started;
}

gf_spawn *gf_spawn_start(const char *const *argv, bool tied, gf_error *error) {
    gf_spawn *spawn = calloc(1, sizeof *spawn);
    if (spawn == NULL) {
        gf_error_set(error, "out of memory");
    } else if (!start(spawn, argv, tied, error)) {
        gf_spawn_free(spawn);
        spawn = NULL;
    }
    return spawn;
}

bool gf_spawn_ended(gf_spawn *spawn, unsigned milliseconds) {
    return WaitForSingleObject(spawn->running.process,
                               milliseconds == GF_FOR_EVER ? INFINITE : milliseconds) !=
           WAIT_TIMEOUT;
}

gf_ending gf_spawn_ending(const gf_spawn *spawn) {
    DWORD status = EXIT_FAILURE;
    GetExitCodeProcess(spawn->running.process, &status);
    return (gf_ending){.crashed = status >> 28 == 0xC, .number = status};
}

size_t gf_spawn_read(const gf_spawn *spawn, uint64_t offset, void *bytes, size_t size) {
    OVERLAPPED place = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    DWORD count = 0;
    return ReadFile(spawn->output, bytes, (DWORD)size, &count, &place) ? count : 0;
}

uint64_t gf_spawn_printed_size(const gf_spawn *spawn) {
    LARGE_INTEGER size;
    return GetFileSizeEx(spawn->output, &size) ? (uint64_t)size.QuadPart : 0;
}

void gf_spawn_free(gf_spawn *spawn) {
    if (spawn == NULL) {
        return;
    }
    gf_job_process_end(&spawn->running);
    if (spawn->output != NULL) {
        CloseHandle(spawn->output);
        gf_native_remove(spawn->output_path.text);
    }
    free(spawn);
}
