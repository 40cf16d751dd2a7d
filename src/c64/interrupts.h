/* IRQ and NMI.
 *
 * A hand-written model starts with the simple scheme: an IRQ calls gf_on_interrupt's handler, and
 * nothing nests. With vectors, the CPU spends 7 cycles, pushes three bytes, sets I and calls the
 * routine that $FFFE or $FFFA names; when that host call returns, it does the RTI. So JMP $EA31 is
 * a call followed by a return.
 *
 * Latency: the model has no instructions to finish, so it enters two cycles after the request,
 * which is the least that the real CPU takes; that takes up to six more. Nor does it run the one
 * instruction that follows a CLI first. */
#ifndef GF_C64_INTERRUPTS_H
#define GF_C64_INTERRUPTS_H

#include "c64/cpu.h"
#include "c64/state.h"

/* Says whether the CPU would take an interrupt now, and ends the slice where that may change. The
 * beam must be up to date. */
void gf_c64_limit_slice(gf_c64_state *c64, gf_slice *slice);
void gf_c64_take_interrupt(gf_system *system);

#endif
