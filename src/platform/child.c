/* The child shares a process group with a keeper, a copy of this process that waits on a pipe. When
 * this process dies, even by SIGKILL, the pipe closes and the keeper kills the group. */
#include "platform/child.h"

#include "base/limits.h"
#include "base/text.h"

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

static const int fatal_signals[] = {SIGINT, SIGTERM, SIGHUP};

struct gf_child {
    pid_t keeper, pid;
    int lifeline; /* the pipe's end that only this process holds */
    FILE *output;
    bool ended;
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

static void catch_signals(gf_child *child) {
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

static bool start_keeper(gf_child *child) {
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

static void become(const gf_child *child, const char *const *argv) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* for when the keeper is killed along with its parent */
#endif
    const int nothing = open("/dev/null", O_RDWR);
    if (setpgid(0, child->keeper) == 0 && dup2(nothing, STDIN_FILENO) >= 0 &&
        dup2(nothing, STDOUT_FILENO) >= 0 && dup2(fileno(child->output), STDERR_FILENO) >= 0) {
        execvp(argv[0], (char *const *)argv);
    }
}

/* The pipe closes when the program starts; otherwise it carries the cause. */
static bool start_program(gf_child *child, const char *const *argv) {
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

gf_child *gf_child_start(const char *const *argv, gf_error *error) {
    gf_child *child = calloc(1, sizeof *child);
    if (child == NULL) {
        gf_error_set(error, "out of memory");
        return NULL;
    }
    child->lifeline = -1;
    child->output = tmpfile();
    const bool kept = child->output != NULL && start_keeper(child);
    catch_signals(child);
    if (!kept || !start_program(child, argv)) {
        gf_error_set(error, "%s: cannot start: %s", argv[0], strerror(errno));
        gf_child_stop(child);
        return NULL;
    }
    return child;
}

bool gf_child_ended(gf_child *child, unsigned milliseconds) {
    enum { PAUSE = 5 };
    for (unsigned waited = 0; !child->ended; waited += PAUSE) {
        child->ended = waitpid(child->pid, &child->status, WNOHANG) != 0;
        if (child->ended || waited >= milliseconds) {
            break;
        }
        poll(NULL, 0, PAUSE);
    }
    return child->ended;
}

static off_t printed_size(const gf_child *child) {
    struct stat status = {0};
    fstat(fileno(child->output), &status);
    return status.st_size;
}

bool gf_child_has_printed(const gf_child *child) {
    return printed_size(child) > 0;
}

static bool is_complaint(gf_text line) {
    gf_text before;
    gf_text after;
    return gf_text_split(line, "Error", &before, &after) ||
           gf_text_split(line, "option", &before, &after);
}

void gf_child_describe(const gf_child *child, gf_buffer *text) {
    if (WIFSIGNALED(child->status)) {
        gf_buffer_printf(text, "died of signal %d", WTERMSIG(child->status));
    } else {
        gf_buffer_printf(text, "exited with status %d", WEXITSTATUS(child->status));
    }
    char tail[8192];
    const ssize_t size = pread(fileno(child->output), tail, sizeof tail,
                               GF_MAX(printed_size(child) - (off_t)sizeof tail, 0));
    gf_lines lines = {.rest = {tail, (size_t)GF_MAX(size, 0)}};
    gf_text last = {0};
    gf_text cause = {0};
    for (gf_text line; gf_lines_next(&lines, &line);) {
        last = line.length > 0 ? line : last;
        cause = cause.length == 0 && is_complaint(line) ? line : cause;
    }
    if (cause.length > 0 && cause.start != last.start) {
        gf_buffer_printf(text, " after printing '%.*s' and '%.*s'", (int)cause.length, cause.start,
                         (int)last.length, last.start);
    } else if (last.length > 0) {
        gf_buffer_printf(text, " after printing '%.*s'", (int)last.length, last.start);
    }
}

void gf_child_stop(gf_child *child) {
    if (child == NULL) {
        return;
    }
    kill_group();
    for (size_t i = 0; i < GF_COUNT(fatal_signals); i++) {
        sigaction(fatal_signals[i], &child->former[i], NULL);
    }
    if (child->lifeline >= 0) {
        close(child->lifeline);
    }
    if (child->output != NULL) {
        fclose(child->output);
    }
    free(child);
}
