#include "platform/process.h"

#include "platform/spawn.h"

gf_process *gf_process_start(const char *const *argv, gf_error *error) {
    return gf_spawn_start(argv, false, error);
}

bool gf_process_has_spoken(gf_process *process) {
    return gf_spawn_printed_size(process) > 0 || gf_spawn_ended(process, 0);
}

bool gf_process_finish(gf_process *process, gf_buffer *printed) {
    gf_spawn_ended(process, GF_FOR_EVER);
    char bytes[4096];
    for (size_t at = 0, size; (size = gf_spawn_read(process, at, bytes, sizeof bytes)) > 0;
         at += size) {
        gf_buffer_append(printed, bytes, size);
    }
    const gf_ending ending = gf_spawn_ending(process);
    gf_spawn_free(process);
    if (ending.crashed) {
        gf_buffer_printf(printed, "it " GF_DIED_OF "\n", ending.number);
    }
    return !ending.crashed && ending.number == 0;
}
