/* The part that all machines share: the time, and what a model is given from outside. */
#ifndef GF_MACHINE_SYSTEM_H
#define GF_MACHINE_SYSTEM_H

#include "machine/controls.h"
#include "machine/machine.h"

enum { GF_CHARGEN_SIZE = 4096, GF_OPTION_TEXT_SIZE = 1024 };

typedef struct gf_option_value {
    int32_t number;
    char text[GF_OPTION_TEXT_SIZE];
} gf_option_value;

/* What is fixed for a whole run, and shared by its copies. */
typedef struct gf_config {
    const gf_model *model;
    const gf_machine *machine;
    const gf_region *region;
    unsigned cost_count, option_count;
    uint32_t *costs; /* the cycles of each */
    gf_option_value options[GF_MAX_OPTIONS];
    unsigned fault;
    /* If not 0, an interrupt waits 0 to 6 cycles, as the real CPU does to finish an instruction.
     * This and the raster line choose how many. */
    unsigned interrupt_jitter;
    /* Both character sets in the C64's order: ours, or those of --chargen. */
    uint8_t chargen[GF_CHARGEN_SIZE];
} gf_config;

typedef struct gf_save {
    bool attached;
    uint32_t writes;
    size_t size;
    uint8_t bytes[GF_SAVE_CAPACITY];
} gf_save;

/* For each 1 KB of addresses. In plain memory, an address's byte is its page's offset + address
 * into the machine's struct, and keeps the bits of the mask. Any other page has no mask. */
enum { GF_PAGE_SIZE = 1024, GF_PAGES = 0x10000 / GF_PAGE_SIZE };
typedef struct gf_pages {
    uint8_t masks[GF_PAGES];
    int32_t offsets[GF_PAGES];
} gf_pages;

struct gf_system {
    uint64_t now;
    /* Work that ends by this cycle meets no stall, interrupt or probe: the clock's fast path. */
    uint64_t free_until;
    /* A machine may note here that until this cycle a store to plain memory only changes a byte. */
    uint64_t unwatched_until;
    uint64_t no_request_until;          /* a machine may note here that no interrupt comes sooner */
    uint64_t stalled, interrupt_cycles; /* totals */
    const gf_config *config;
    void (*store)(gf_system *system, uint16_t address, uint8_t value); /* the machine's */
    gf_routine *handler;
    bool in_interrupt;
    bool has_vectors; /* so the machine finds its handlers, masks them and lets them nest */
    gf_controls controls;
    bool failed;
    bool time_has_told; /* on a C program's memory, perhaps: see runtime/timeless.h */
    /* From this cycle on, unless it is 0, a model may set `paused` and return in the middle of a
     * routine. It is then called again to go on. Only translated programs can. */
    uint64_t pause_from;
    bool paused;
    uint64_t waited;         /* total of idle cycles */
    uint64_t interrupt_time; /* total in handlers, with their stalls and waits */
    gf_doubt doubt;          /* the lasting one, or else the first of the run */
    gf_doubt lasting_doubt;  /* about all that follows it */
    /* May be set to hear of the machine's lasting doubts after the first. */
    void (*on_later_doubt)(gf_system *system, const char *what);
    gf_pages pages;
    gf_save save;
    gf_error failure;

    /* Not part of the copyable state: whoever copies a system sets these again. */
    void *state;
    uint64_t *spent; /* how often each cost has been spent; the counts themselves are copied */
    gf_probe probe;
};

/* Starts a machine in zeroed memory of its size. The caller sets `spent`. */
void gf_system_power_on(gf_system *system, const gf_config *config, void *state);
/* Replaces the probe, first bringing the beam up to now. NULL removes it. */
void gf_system_attach(gf_system *system, const gf_probe *probe);
/* Sets what the player holds, which may interrupt. */
void gf_system_hold(gf_system *system, gf_controls controls);

/* Stores to plain memory that nobody watches, without asking the machine. False for any other. */
static inline bool gf_system_store_plainly(gf_system *system, size_t address, unsigned value) {
    const unsigned mask = system->pages.masks[address / GF_PAGE_SIZE];
    if (system->now >= system->unwatched_until || mask == 0) {
        return false;
    }
    const ptrdiff_t at = system->pages.offsets[address / GF_PAGE_SIZE] + (ptrdiff_t)address;
    ((uint8_t *)system)[at] = (uint8_t)(value & mask);
    return true;
}

/* For machines. */
/* Ends the clock's fast path, because the machine's next slice may have changed. */
void gf_system_reschedule(gf_system *system);
/* A doubt with its place, which the run does not note: for one that is only about pixels. */
gf_doubt gf_doubt_at(const gf_region *region, const char *what, uint64_t time);
/* Notes something that is not modelled exactly; the machine also marks the raster's lines. */
gf_doubt gf_system_doubt(gf_system *system, const char *what, uint64_t time);
/* Puts everything from now on in doubt. `what` must outlive the run. */
void gf_system_doubt_run(gf_system *system, const char *what);
/* Whether the probe wants the line that starts at this cycle. */
static inline bool gf_system_draws_line(const gf_system *system, uint64_t line_start) {
    const gf_probe *probe = &system->probe;
    return probe->raster != NULL && line_start >= probe->draw_from &&
           line_start + system->config->region->cycles_per_line <= probe->draw_until;
}
/* Fails the run and returns false if a model calls another machine's function. */
bool gf_system_is(gf_system *system, const gf_machine *machine);

#endif
