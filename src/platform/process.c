#include "platform/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

struct gf_process {
    pid_t pid;
    int output;
};

/* Returns 0, or the cause. */
static int spawn(gf_process *process, const char *const *argv) {
    int ends[2];
    posix_spawn_file_actions_t actions;
    if (pipe(ends) != 0) {
        return errno;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
    const int cause =
        posix_spawnp(&process->pid, argv[0], &actions, NULL, (char *const *)argv, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    process->output = ends[0];
    if (cause != 0) {
        close(ends[0]);
    }
    return cause;
}

gf_process *gf_process_start(const char *const *argv, gf_error *error) {
    gf_process *process = calloc(1, sizeof *process);
    const int cause = process != NULL ? spawn(process, argv) : ENOMEM;
    if (cause != 0) {
        gf_error_set(error, "%s: cannot start: %s", argv[0], strerror(cause));
        free(process);
        return NULL;
    }
    return process;
}

bool gf_process_has_spoken(const gf_process *process) {
    return poll(&(struct pollfd){.fd = process->output, .events = POLLIN}, 1, 0) > 0;
}

bool gf_process_finish(gf_process *process, gf_buffer *printed) {
    char bytes[4096];
    int status = -1;
    for (ssize_t size; (size = read(process->output, bytes, sizeof bytes)) != 0;) {
        if (size > 0) {
            gf_buffer_append(printed, bytes, (size_t)size);
        } else if (errno != EINTR) {
            break;
        }
    }
    close(process->output);
    while (waitpid(process->pid, &status, 0) < 0 && errno == EINTR) {
    }
    free(process);
    if (status != -1 && WIFSIGNALED(status)) {
        gf_buffer_printf(printed, "it died of signal %d\n", WTERMSIG(status));
    }
    return status == 0;
}
