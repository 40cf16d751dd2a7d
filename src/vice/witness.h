/* A run of the model, with all that lockstep notes about it. */
#ifndef GF_VICE_WITNESS_H
#define GF_VICE_WITNESS_H

#include "runtime/writers.h"
#include "vice/sight.h"

/* Large: allocate it, zeroed. It must not move. */
typedef struct gf_witness {
    gf_run *run;
    gf_heard heard, heard_before; /* the latest tick, and the one before */
    gf_raster raster;
    gf_writer *writers; /* a table as gf_writers has, or NULL */

    /* A line that began by this cycle is in a race: a faster or slower build may draw another. */
    uint64_t racing_until[GF_RASTER_MAX_LINES];
    /* The same for the latest tick's own stores, which show for at most this many lines. */
    uint64_t tick_racing_until[GF_RASTER_MAX_LINES];
    int tick_reach;
    uint8_t registers[0x40]; /* as they were before the store in hand */
    /* In a build that is as quick as the model: by when the main program last changed each row, and
     * from when all its other stores show for certain. */
    uint64_t row_stored_at[GF_C64_ROWS], settled_at;
    uint64_t split_registers; /* a bit for each of the VIC-II's that a handler has changed */
    uint8_t split_pointers;   /* and for each sprite's pointer */
    bool splits_bank;
    gf_splits splits;                    /* as its owner last found them */
    bool has_split[GF_RASTER_MAX_LINES]; /* the lines on which it changed any of these */
    uint64_t handler_began, handler_reached;

    gf_probe guest; /* its alarm, if it has one, may ring once in the next step */
} gf_witness;

/* Close it even if this fails. */
bool gf_witness_open(gf_witness *witness, gf_setup *setup, bool with_writers, gf_error *error);
void gf_witness_close(gf_witness *witness);
bool gf_witness_step(gf_witness *witness, bool draws);
/* Once it is known that the build's work took no longer than this in the latest tick. If that is
 * longer than the races allow for, all of it races. */
void gf_witness_limit_work(gf_witness *witness, uint64_t cycles);
/* Whether the model has set that byte of RAM, and the build has no use of its own for it. Needs the
 * writers. */
bool gf_witness_knows(const gf_witness *witness, uint16_t address);
void gf_witness_sight(const gf_witness *witness, const gf_splits *splits, gf_sight *sight,
                      gf_screen *screen);
/* In cycles between the two beams, whichever is ahead. */
uint64_t gf_witness_apart(const gf_witness *witness, uint64_t real_time);
/* Of the last sweep. */
bool gf_witness_line_races(const gf_witness *witness, int line);
/* Whether it is in no race for a build that is at least as quick as the model. */
bool gf_witness_line_follows_work(const gf_witness *witness, int line);
/* Puts the next sweeps of those lines in a race. */
void gf_witness_doubt_lines(gf_witness *witness, int first, int count);

#endif
