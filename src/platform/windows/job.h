/* A process in a job, so that Windows ends it, and all that it started, when this one ends. */
#ifndef GF_PLATFORM_WINDOWS_JOB_H
#define GF_PLATFORM_WINDOWS_JOB_H

#include <stdbool.h>
#include <windows.h>

typedef struct gf_job_process {
    HANDLE job, process;
} gf_job_process;

/* `streams` become its standard input, output and error. A failure sets the last error. */
bool gf_job_process_start(gf_job_process *started, const char *path, const char *const *argv,
                          const HANDLE streams[3]);
/* Returns once it is gone. Takes one that is zeroed. */
void gf_job_process_end(gf_job_process *started);

#endif
