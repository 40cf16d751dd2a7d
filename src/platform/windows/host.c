#include "platform/host.h"

#include "base/text.h"
#include "platform/native.h"
#include "platform/windows/wide.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

/* The C library's own way to split the command line, which its headers leave out. */
int __wgetmainargs(int *argc, wchar_t ***argv, wchar_t ***environment, /* NOLINT */
                   int expand_wildcards, int *start_info);

/* The console outlives us, so it gets its code page back. */
static UINT former_code_page;

static void restore_console(void) {
    fflush(NULL);
    SetConsoleOutputCP(former_code_page);
}

static void prepare_streams(void) {
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    DWORD mode;
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (GetConsoleMode(errors, &mode)) { /* the progress meter erases its line */
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    const UINT code_page = GetConsoleOutputCP();
    if (code_page != 0 && code_page != CP_UTF8 && SetConsoleOutputCP(CP_UTF8)) {
        former_code_page = code_page;
        atexit(restore_console);
    }
}

/* A program may also call gf_main with arguments of its own making. */
static bool are_from_system(int argc, char *const *argv) {
    bool same = argc == __argc && __argv != NULL;
    for (int i = 0; same && i < argc; i++) {
        same = strcmp(argv[i], __argv[i]) == 0;
    }
    return same;
}

/* They last as long as the program. NULL if there is no memory. */
static char **arguments_in_utf8(int *count) {
    wchar_t **wide = NULL;
    wchar_t **environment;
    __wgetmainargs(count, &wide, &environment, true, &(int){0});
    char **arguments = wide != NULL ? calloc((size_t)*count + 1, sizeof *arguments) : NULL;
    for (int i = 0; arguments != NULL && i < *count; i++) {
        arguments[i] = gf_narrow(wide[i]);
        if (arguments[i] == NULL) {
            free((void *)arguments);
            return NULL;
        }
    }
    return arguments;
}

void gf_host_start(int *argc, char ***argv) {
    prepare_streams();
    int count = 0;
    char **arguments = are_from_system(*argc, *argv) ? arguments_in_utf8(&count) : NULL;
    if (arguments == NULL) {
        return;
    }
    *argc = count;
    *argv = arguments;
    if (count > 0 && gf_text_is(gf_text_of(gf_path_extension(arguments[0])), GF_PROGRAM_SUFFIX)) {
        *strrchr(arguments[0], '.') = '\0';
    }
}

/* Callers hold on to a setting, so each value that has been seen is kept. */
static const char *kept(char *value) {
    static gf_buffer values;
    char *const *known = (char *const *)(void *)values.bytes;
    for (size_t i = 0; i < values.size / sizeof *known; i++) {
        if (strcmp(known[i], value) == 0) {
            free(value);
            return known[i];
        }
    }
    gf_buffer_append(&values, (const void *)&value, sizeof value);
    return value;
}

const char *gf_setting(const char *name) {
    enum { LONGEST_SETTING = 32767 };
    wchar_t wide[LONGEST_SETTING + 1];
    wchar_t *wide_name = gf_widen(name);
    const bool is_set =
        wide_name != NULL &&
        GetEnvironmentVariableW(wide_name, wide, GF_COUNT(wide)) - 1 < LONGEST_SETTING;
    free(wide_name);
    char *value = is_set ? gf_narrow(wide) : NULL;
    return value != NULL ? kept(value) : NULL;
}

unsigned gf_native_process_number(void) {
    return GetCurrentProcessId();
}

bool gf_native_is_program(const char *path) {
    return gf_native_status(path).kind == GF_FILE;
}

bool gf_native_own_file(gf_path *path) {
    gf_wide_path wide;
    gf_path started;
    return GetModuleFileNameW(NULL, wide.text, GF_COUNT(wide.text)) > 0 &&
           gf_narrow_path(&started, wide.text) && gf_native_resolve(path, started.text);
}
