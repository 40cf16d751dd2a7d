/* A tied child shares a process group with a keeper, a copy of this process that waits on a pipe.
 * When this process dies, even by SIGKILL, the pipe closes and the keeper kills the group. */
#include "platform/spawn.h"

#include "base/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* The status of a child that something else has waited for: as if it had exited with 255. */
enum { UNKNOWN_FAILURE = 0xFF00 };

static const int fatal_signals[] = {SIGINT, SIGTERM, SIGHUP};

struct gf_spawn {
    pid_t keeper, pid;
    int lifeline; /* the pipe's end that only this process holds */
    FILE *output;
    bool tied, ended;
    int status;
    struct sigaction former[GF_COUNT(fatal_signals)];
};

/* A signal handler has no other way to know it. */
static volatile sig_atomic_t running_group;

static void kill_group(void) {
    const pid_t group = running_group;
    if (group > 0) {
        kill(-group, SIGKILL);
        while (waitpid(-group, NULL, 0) > 0 || errno == EINTR) {
        }
        running_group = 0;
    }
}

/* Does not wait for the keeper to notice, so the child is gone when the shell's prompt returns. */
static void die_of(int signal_number) {
    kill_group();
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void catch_signals(gf_spawn *child) {
    for (size_t i = 0; i < GF_COUNT(fatal_signals); i++) {
        sigaction(fatal_signals[i], NULL, &child->former[i]);
        if (child->former[i].sa_handler == SIG_DFL) {
            sigaction(fatal_signals[i], &(struct sigaction){.sa_handler = die_of}, NULL);
        }
    }
}

static bool open_pipe(int ends[2]) {
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

static bool start_keeper(gf_spawn *child) {
    int ends[2];
    if (!open_pipe(ends)) {
        return false;
    }
    child->keeper = fork();
    if (child->keeper == 0) {
        char unused;
        close(ends[1]);
        if (setpgid(0, 0) == 0) {
            while (read(ends[0], &unused, 1) < 0 && errno == EINTR) {
            }
            kill(0, SIGKILL);
        }
        _exit(EXIT_FAILURE);
    }
    close(ends[0]);
    child->lifeline = ends[1];
    if (child->keeper < 0 || setpgid(child->keeper, child->keeper) != 0) {
        return false;
    }
    running_group = child->keeper;
    return true;
}

static void become(const gf_spawn *child, const char *const *argv) {
#ifdef __linux__
    if (child->tied) { /* for when the keeper is killed along with its parent */
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    }
#endif
    const int nothing = open("/dev/null", O_RDWR);
    const int output = fileno(child->output);
    if ((!child->tied || setpgid(0, child->keeper) == 0) && dup2(nothing, STDIN_FILENO) >= 0 &&
        dup2(child->tied ? nothing : output, STDOUT_FILENO) >= 0 &&
        dup2(output, STDERR_FILENO) >= 0) {
        execvp(argv[0], (char *const *)argv);
    }
}

/* The pipe closes when the program starts; otherwise it carries the cause. */
static bool start_program(gf_spawn *child, const char *const *argv) {
    int ends[2];
    if (!open_pipe(ends)) {
        return false;
    }
    child->pid = fork();
    int cause = child->pid < 0 ? errno : 0;
    if (child->pid == 0) {
        become(child, argv);
        cause = errno;
        _exit(write(ends[1], &cause, sizeof cause) < 0 ? 126 : 127);
    }
    close(ends[1]);
    while (read(ends[0], &cause, sizeof cause) < 0 && errno == EINTR) {
    }
    close(ends[0]);
    errno = cause;
    return cause == 0;
}

gf_spawn *gf_spawn_start(const char *const *argv, bool tied, gf_error *error) {
    gf_spawn *child = calloc(1, sizeof *child);
    if (child == NULL) {
        gf_error_set(error, "out of memory");
        return NULL;
    }
    *child =
        (gf_spawn){.lifeline = -1, .output = tmpfile(), .tied = tied, .status = UNKNOWN_FAILURE};
    const bool ready = child->output != NULL && (!tied || start_keeper(child));
    if (tied) {
        catch_signals(child);
    }
    if (!ready || !start_program(child, argv)) {
        gf_error_set(error, "%s: cannot start: %s", argv[0], strerror(errno));
        if (child->pid > 0) {
            gf_spawn_ended(child, GF_FOR_EVER);
        }
        gf_spawn_free(child);
        return NULL;
    }
    return child;
}

bool gf_spawn_ended(gf_spawn *spawn, unsigned milliseconds) {
    enum { PAUSE = 5 };
    for (unsigned waited = 0; !spawn->ended; waited += PAUSE) {
        const pid_t ended =
            waitpid(spawn->pid, &spawn->status, milliseconds == GF_FOR_EVER ? 0 : WNOHANG);
        spawn->ended = ended > 0 || (ended < 0 && errno != EINTR);
        if (spawn->ended || waited >= milliseconds) {
            break;
        }
        poll(NULL, 0, PAUSE);
    }
    return spawn->ended;
}

gf_ending gf_spawn_ending(const gf_spawn *spawn) {
    const bool crashed = WIFSIGNALED(spawn->status);
    return (gf_ending){crashed,
                       (uint32_t)(crashed ? WTERMSIG(spawn->status) : WEXITSTATUS(spawn->status))};
}

size_t gf_spawn_read(const gf_spawn *spawn, uint64_t offset, void *bytes, size_t size) {
    const ssize_t count = pread(fileno(spawn->output), bytes, size, (off_t)offset);
    return (size_t)GF_MAX(count, 0);
}

uint64_t gf_spawn_printed_size(const gf_spawn *spawn) {
    struct stat status = {0};
    fstat(fileno(spawn->output), &status);
    return (uint64_t)status.st_size;
}

void gf_spawn_free(gf_spawn *spawn) {
    if (spawn == NULL) {
        return;
    }
    if (spawn->tied) {
        kill_group();
        for (size_t i = 0; i < GF_COUNT(fatal_signals); i++) {
            sigaction(fatal_signals[i], &spawn->former[i], NULL);
        }
    }
    if (spawn->lifeline >= 0) {
        close(spawn->lifeline);
    }
    if (spawn->output != NULL) {
        fclose(spawn->output);
    }
    free(spawn);
}
