/* What a tool attaches to a running machine to watch it. A probe never changes the run. */
#ifndef GF_MACHINE_PROBE_H
#define GF_MACHINE_PROBE_H

#include "machine/picture.h"

#include <goldframe/system.h>

#define GF_NEVER UINT64_MAX

/* Besides these, an activity is the index of a named cost. Waiting is not reported. */
enum { GF_ACTIVITY_STALL = -1, GF_ACTIVITY_UNNAMED = -2 };

typedef struct gf_span {
    uint64_t start, end;
    int activity;
    bool in_interrupt;
} gf_span;

typedef struct gf_store_event {
    uint64_t time; /* the first cycle that sees the new value */
    uint16_t address;
    uint8_t value;
    bool changed;
    int cell; /* its index in the gf_screen, or -1 */
    /* When the beam next fetches this byte, going by the registers; or GF_NEVER. */
    uint64_t seen_at;
} gf_store_event;

/* Any member may be zero. */
typedef struct gf_probe {
    /* Receives each line that starts at or after draw_from and ends by draw_until. */
    gf_raster *raster;
    uint64_t draw_from, draw_until;

    void *context;
    void (*on_span)(void *context, const gf_span *span);
    void (*on_store)(void *context, const gf_store_event *store);
    void (*on_interrupt)(void *context, bool begins); /* not for one within another */
    /* Called when the clock leaves cycle `alarm` behind, even in the middle of a tick, with the
     * machine as it was then. Returns the next alarm, or GF_NEVER. */
    uint64_t (*on_alarm)(void *context, gf_system *system);
    uint64_t alarm;
} gf_probe;

#endif
