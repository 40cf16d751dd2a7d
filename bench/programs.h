/* The benchmarks of translated C programs, all as whole processes. */
#ifndef BENCH_PROGRAMS_H
#define BENCH_PROGRAMS_H

#include <stdbool.h>

/* Seconds for the picture that VICE needs 60 million cycles for. */
double time_cached_game(void);
double time_edited_game(void);
double time_busy_program(void);

/* These print their lines, and say whether their targets are met. */
bool bench_program_memory(void);
bool bench_translation(void);

#endif
