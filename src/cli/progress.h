/* What long commands and doubtful pictures say on standard error. */
#ifndef GF_CLI_PROGRESS_H
#define GF_CLI_PROGRESS_H

#include "estimates/spread.h"

#include <time.h>

/* A percentage that appears, on a terminal only, once the work has taken a second. */
typedef struct gf_meter {
    gf_progress progress; /* pass this to whatever does the work */
    const char *label;
    time_t started;
    int shown;
} gf_meter;

void gf_meter_start(gf_meter *meter, const char *label);
void gf_meter_update(gf_meter *meter, uint64_t done, uint64_t total);
void gf_meter_clear(gf_meter *meter);

/* Warns that something is not modelled exactly, with its place. NULL or no doubt is silent. */
void gf_warn_of_doubt(const gf_doubt *doubt);
/* The same for what depends on estimated costs. */
void gf_warn_of_spread(const gf_spread *spread);

#endif
