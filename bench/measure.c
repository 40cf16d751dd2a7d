#include "measure.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): not every unistd.h has it */

enum { MAX_ROUNDS = 256 };

#ifdef __APPLE__
static const double RSS_PER_MEGABYTE = 1e6;
#else
static const double RSS_PER_MEGABYTE = 1e6 / 1024;
#endif

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int ascending(const void *left, const void *right) {
    const double *a = left;
    const double *b = right;
    return (*a > *b) - (*a < *b);
}

double sort_for_median(double *values, size_t count) {
    qsort(values, count, sizeof *values, ascending);
    return values[count / 2];
}

double median_seconds(void (*work)(const void *context), const void *context, int rounds) {
    double times[MAX_ROUNDS];
    size_t count = 0;
    for (; count < (size_t)rounds && count < MAX_ROUNDS; count++) {
        const double start = seconds_now();
        work(context);
        times[count] = seconds_now() - start;
    }
    return sort_for_median(times, count);
}

usage run_process(const char *const *argv, int expected_status) {
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&quiet, STDOUT_FILENO, STDERR_FILENO);
    pid_t child;
    int status = 0;
    struct rusage used = {0};
    const double start = seconds_now();
    const bool ran =
        posix_spawnp(&child, argv[0], &quiet, NULL, (char *const *)argv, environ) == 0 &&
        wait4(child, &status, 0, &used) == child;
    const double seconds = seconds_now() - start;
    posix_spawn_file_actions_destroy(&quiet);

    gf_error error;
    gf_error_set(&error, "'%s %s' is missing, or did not exit with %d", argv[0], argv[1],
                 expected_status);
    require(ran && WIFEXITED(status) && WEXITSTATUS(status) == expected_status, &error);
    return (usage){seconds, (double)used.ru_maxrss / RSS_PER_MEGABYTE};
}

typedef struct process {
    const char *const *argv;
    int expected_status;
} process;

static void run_one(const void *context) {
    const process *wanted = context;
    run_process(wanted->argv, wanted->expected_status);
}

double median_process_seconds(const char *const *argv, int expected_status, int rounds) {
    return median_seconds(run_one, &(process){argv, expected_status}, rounds);
}
