#include "platform/host.h"

#include "platform/native.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void gf_host_start(int *argc, char ***argv) {
    (void)argc;
    (void)argv;
}

const char *gf_setting(const char *name) {
    const char *value = getenv(name);
    return value != NULL && value[0] != '\0' ? value : NULL;
}

const char *gf_native_cause(void) {
    return errno == ENOMEM ? "out of memory" : strerror(errno);
}

unsigned gf_native_process_number(void) {
    return (unsigned)getpid();
}

bool gf_native_is_program(const char *path) {
    return gf_native_status(path).kind == GF_FILE && access(path, X_OK) == 0;
}

bool gf_native_own_file(gf_path *path) {
    return gf_native_resolve(path, "/proc/self/exe");
}

void gf_native_become(const char *path, const char *const *argv) {
    execv(path, (char *const *)argv);
}
