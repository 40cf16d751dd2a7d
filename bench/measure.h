/* Clocks and child processes, which need POSIX. Anything that goes wrong ends the benchmark. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include <goldframe/error.h>

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct usage {
    double seconds, megabytes;
} usage;

static inline void require(bool condition, const gf_error *error) {
    if (!condition) {
        fprintf(stderr, "bench: %s\n", error->message);
        exit(2);
    }
}

static inline const char *verdict(bool met) {
    return met ? "met" : "MISSED";
}

double seconds_now(void);
double sort_for_median(double *values, size_t count);
/* The median time of `rounds` calls. */
double median_seconds(void (*work)(const void *context), const void *context, int rounds);

/* From start to exit, with the output discarded. `argv` ends with NULL. */
usage run_process(const char *const *argv, int expected_status);
double median_process_seconds(const char *const *argv, int expected_status, int rounds);

#endif
