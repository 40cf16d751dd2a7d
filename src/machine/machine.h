/* What a machine gives the rest of goldframe. Nothing above this knows one machine from another,
 * except code for the files and emulator of one machine. */
#ifndef GF_MACHINE_MACHINE_H
#define GF_MACHINE_MACHINE_H

#include "machine/probe.h"
#include "machine/screen.h"

#include <goldframe/model.h>

typedef struct gf_region {
    const char *name;
    unsigned lines, cycles_per_line;
    uint32_t cycles_per_second;
    /* Where the beam starts to fetch a standard screen, which ends the race-free window. */
    unsigned first_fetch_line;
    /* Ends with an unnamed one. The first is the picture that `dump` writes. */
    const gf_view *views;
    const void *details; /* the machine's own */
    /* The region whose timing this one has with another video chip, or NULL. */
    const struct gf_region *variant_of;
} gf_region;

/* How the CPU fares from now until some later cycle, unless the program stores to a register. */
typedef struct gf_slice {
    uint64_t until;
    /* 0 or 1. With bools and their padding, gcc builds a returned slice in memory, slowly. */
    uint32_t stalled;
    uint32_t interrupt; /* is being requested now */
} gf_slice;

struct gf_machine {
    const char *name;         /* in files: "c64" */
    const char *title;        /* in sentences: "Commodore 64" */
    const gf_region *regions; /* ends with an unnamed one; the first is the default */

    /* The size of its struct, which begins with a gf_system and has no pointer into itself. */
    size_t size;
    void (*power_on)(gf_system *system); /* at cycle 0, with its own members zeroed */

    /* Reports to the probe's on_store, and calls gf_system_reschedule if the slice may be over. */
    void (*store)(gf_system *system, uint16_t address, uint8_t value);
    uint8_t (*load)(gf_system *system, uint16_t address);
    gf_slice (*next_slice)(gf_system *system);
    /* Only a read stops the CPU, so a write on a stall's first cycle goes ahead. */
    bool writes_into_stall;
    /* Optional: no interrupt is taken before this cycle, which is now or later. */
    uint64_t (*next_interrupt)(gf_system *system);
    /* Charges the CPU's entry, runs the handler, and leaves the request withdrawn. */
    void (*take_interrupt)(gf_system *system);
    unsigned frame_wait_line, frame_wait_cycle; /* where gf_wait_frame returns */

    /* Brings the beam up to now, drawing for the probe. It may lag at other times. */
    void (*catch_up)(gf_system *system);
    void (*read_screen)(const gf_system *system, gf_screen *screen);

    void (*default_palette)(const gf_region *region, gf_palette *palette);
    const char *const *colour_names; /* one for each colour, or NULL to use numbers */
    /* One UTF-8 character, one column wide and used for no other code; NULL where none fits. */
    const char *(*character)(uint8_t code);
};

/* NULL names the default. */
const gf_region *gf_region_find(const gf_machine *machine, const char *name, gf_error *error);
static inline uint64_t gf_region_frame_cycles(const gf_region *region) {
    return (uint64_t)region->lines * region->cycles_per_line;
}
/* When the beam has drawn all of that frame's picture, which may end in the next frame's lines. */
uint64_t gf_region_picture_end(const gf_region *region, uint32_t frame);

/* Any code as one character of its own: the machine's, or else the code as braille dots. */
typedef struct gf_character {
    char text[5];
} gf_character;
gf_character gf_machine_character(const gf_machine *machine, uint8_t code);

#endif
