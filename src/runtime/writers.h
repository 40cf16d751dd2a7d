/* Which line of a C program last stored to an address. Nothing is noted while the game runs: it is
 * found by replaying the past, latest first, and only as far back as the question needs. */
#ifndef GF_RUNTIME_WRITERS_H
#define GF_RUNTIME_WRITERS_H

#include "run/history.h"
#include "runtime/abi.h"

/* An address, plus this for a chip's register or colour RAM. */
enum { GF_IN_IO = 0x10000 };

typedef struct gf_writer {
    uint64_t time; /* 0 if no store is known */
    uint32_t tick;
    gf_site site; /* 0 for the KERNAL's interrupt */
} gf_writer;

/* One for each address, to be freed; NULL if memory is short. */
gf_writer *gf_writers_table(void);
/* For a probe on any C64 model. */
void gf_writers_note(gf_writer *table, const gf_run *run, const gf_store_event *store);

/* Zeroed, it knows nothing. */
typedef struct gf_writers {
    gf_writer *table;
    uint64_t moment, searched_from; /* every store between these is in the table */
    gf_run *run;                    /* on its way to searched_from, or NULL */
    uint64_t run_began;
} gf_writers;

/* Forgets everything. Call it before the history changes. */
void gf_writers_free(gf_writers *writers);
/* Replays at most `effort` more parts of what came before `moment`. False if memory is short. */
bool gf_writers_search(gf_writers *writers, const gf_history *history, uint64_t moment,
                       uint32_t effort);
/* The last store to any of `count` addresses. False if that needs more searching. */
bool gf_writers_find(const gf_writers *writers, uint32_t address, unsigned count,
                     gf_writer *writer);

#endif
