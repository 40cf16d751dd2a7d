/* What is left of the CPU when the program is host code: its registers, its stack and its way to a
 * routine's address. For translated programs and the KERNAL. */
#ifndef GF_C64_CPU_H
#define GF_C64_CPU_H

#include "c64/cpu_types.h"
#include "machine/probe.h"

#include <goldframe/c64.h>

gf_c64_cpu *gf_c64_cpu_of(gf_system *system);
/* The only way to change the I bit. A waiting interrupt is taken when time next passes. */
void gf_c64_set_status(gf_system *system, uint8_t status);
void gf_c64_push(gf_system *system, uint8_t value);
uint8_t gf_c64_pull(gf_system *system);

/* Runs the routine at that address as a plain host call, pushing nothing: the KERNAL's if it lies
 * in visible ROM, else the hook's. */
gf_c64_outcome gf_c64_jump(gf_system *system, uint16_t address);
/* The hook, which may be NULL, returns false if there is no code there. From now on the machine has
 * its ROMs, and interrupts go through the vectors: see interrupts.h. */
void gf_c64_on_jump(gf_system *system,
                    bool (*hook)(gf_system *system, void *state, uint16_t address));

/* No load from there gives another value before this cycle, which is later than now, unless a
 * store, an interrupt or new input comes between. It may be early; GF_NEVER for RAM. */
uint64_t gf_c64_next_change(gf_system *system, uint16_t address);
/* No IRQ or NMI is taken before this cycle, which is now or later; GF_NEVER if none can be. */
uint64_t gf_c64_next_interrupt(gf_system *system);

/* Shifts CIA 1's timer A, if it runs without end, to where another machine's stood `lead` cycles
 * from now. The KERNAL's interrupt then strikes both at the same moments. */
void gf_c64_align_timer(gf_system *system, uint16_t reading, int64_t lead);

/* All 64 KB. The bytes at 0 and 1 are not the processor port. */
uint8_t *gf_c64_ram(gf_system *system);
/* While the clock is before this cycle, a store to plain RAM may go straight into the array. */
const uint64_t *gf_c64_unwatched_until(gf_system *system);

#endif
