/* Readouts as numbers. */
#ifndef GF_COMPARE_READOUTS_H
#define GF_COMPARE_READOUTS_H

#include "machine/machine.h"

enum { GF_MAX_READOUTS = 32, GF_MAX_READOUT_DIGITS = 9, GF_NO_NUMBER = -1 };

/* One readout in a comparison. A value is GF_NO_NUMBER where its cells are not all digits. */
typedef struct gf_readout_check {
    const gf_readout *readout;
    int32_t expected, actual;
    bool within;
} gf_readout_check;

int gf_readout_count(const gf_model *model);
/* The index of its first cell, or -1 if the screen has no such place. */
int gf_readout_cell(const gf_readout *readout, const gf_screen *screen);
int32_t gf_readout_value(const gf_readout *readout, const gf_machine *machine,
                         const uint8_t *codes);
/* Changes cells that hold a number to another. */
void gf_readout_set(const gf_readout *readout, const gf_machine *machine, int32_t value,
                    uint8_t *codes);
/* Ten to the number of its digits. */
int32_t gf_readout_modulus(const gf_readout *readout);
/* How far it may be from this value. */
int32_t gf_readout_tolerance(const gf_readout *readout, int32_t expected);
bool gf_readout_accepts(const gf_readout *readout, int32_t expected, int32_t actual);

#endif
