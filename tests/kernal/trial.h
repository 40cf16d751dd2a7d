/* A list of stores and KERNAL calls that is made on the model and, as a real program, in VICE.
 * VICE's monitor logs registers, cycle count and memory after each call. */
#ifndef TESTS_KERNAL_TRIAL_H
#define TESTS_KERNAL_TRIAL_H

#include "c64/kernal/kernal.h"
#include "support/rig.h"
#include "support/support.h"

enum { CHROUT = 0xFFD2, CHRIN = 0xFFCF, GETIN = 0xFFE4, PLOT = 0xFFF0, SCNKEY = 0xFF9F };
enum { IRQ_ENTRY = 0xFF48, NMI_ENTRY = 0xFE43 };

/* What of a call's outcome is compared, besides the screen. */
enum { SAME_A = 1, SAME_X = 2, SAME_Y = 4, SAME_REGISTERS = 7, SAME_CARRY = 8, SAME_ZERO = 16 };
enum { SAME_ALL = 31 };
/* For a call that meets bad lines: it must end within STALL_TOLERANCE cycles of the real one, whose
 * writes gain up to 3 cycles on each. */
enum { WITH_STALLS = 32, STALL_TOLERANCE = 150 };

typedef struct trial trial;

/* Commodore's ROMs are in the folder that GOLDFRAME_COMMODORE_ROMS names. With open-roms, neither
 * variables nor cycles are compared. These two are for main, and exit with a skip. */
void needs_commodore_roms(void);
void needs_open_roms(void);

/* The screen is blanked and the timer's interrupt is off, so that a call's time is its own. */
trial *trial_new(const char *region, bool commodore);
gf_system *trial_system(trial *t);
bool trial_is_full(const trial *t);
void trial_poke(trial *t, uint16_t address, uint8_t value);
/* An interrupt's entry is called as the CPU would. Returns the model's registers. */
gf_c64_cpu trial_call(trial *t, uint16_t address, gf_c64_cpu registers, unsigned same);
/* Runs the real program and frees the trial. Returns the first difference, or NULL. */
const char *trial_finish(trial *t);

#endif
