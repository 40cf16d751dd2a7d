/* One straight-line program, run twice: assembled for VICE, and then on the model from the cycle on
 * which VICE began it. What the two leave in memory is compared. */
#ifndef TESTS_C64_TWIN_H
#define TESTS_C64_TWIN_H

#include "support/rig.h"
#include "support/support.h"

enum { TWIN_MAX_READS = 4096 };

typedef struct twin twin;
typedef void twin_code(twin *t);

struct twin {
    const char *region;
    uint64_t seed;
    twin_code *program;
    /* Serves both vectors. A program that has one must leave the screen off, as it finds it. */
    twin_code *handler;
    bool with_sound;
    bool one_cycle_late; /* spoils every hundredth of the model's reads */

    /* Set by twin_run. */
    int reads, interrupts, differences;
    const char *doubt;
    char first_difference[160];

    gf_system *system; /* NULL while assembling */
    gf_buffer source;
    uint8_t a, x;
    uint8_t control_b; /* for the program's own use; 0 at its start */
    uint16_t read_from[TWIN_MAX_READS];
};

void needs_twin_tools(void);
/* The program starts with the ROMs off, I clear, both CIAs silent, and the RAM at $3F00 and the
 * screen filled with a count. */
void twin_run(twin *t);
void twin_assert_same(twin *t);

void twin_store(twin *t, uint16_t address, uint8_t value); /* 6 cycles */
void twin_read(twin *t, uint16_t address);                 /* 4 cycles, and 4 to note the value */
void twin_delay(twin *t, unsigned cycles);                 /* any count but 1 */
void twin_mask_interrupts(twin *t);
/* For a program without a handler: about that many cycles, in a few bytes. */
void twin_long_delay(twin *t, unsigned cycles);
/* As twin_read, for a handler; `slot` is 0 or 1. */
void twin_read_in_handler(twin *t, uint16_t address, unsigned slot);

#endif
