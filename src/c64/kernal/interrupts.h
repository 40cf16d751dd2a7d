/* The KERNAL's interrupt handlers. Each returns where the real one has its RTI. */
#ifndef GF_C64_KERNAL_INTERRUPTS_H
#define GF_C64_KERNAL_INTERRUPTS_H

#include "c64/cpu.h"

/* $FF48: saves the registers, and goes on through $0314. */
gf_c64_outcome gf_kernal_enter_irq(gf_system *system);
/* $EA31: the clock, the cursor and the keyboard, and then the two below. */
gf_c64_outcome gf_kernal_irq(gf_system *system);
/* $EA7E: withdraws the timer's request. */
gf_c64_outcome gf_kernal_acknowledge_irq(gf_system *system);
/* $EA81: restores the registers. */
gf_c64_outcome gf_kernal_leave_interrupt(gf_system *system);

/* $FE43: goes on through $0318. */
gf_c64_outcome gf_kernal_enter_nmi(gf_system *system);
/* $FE47: does nothing that shows, unless STOP is down. */
gf_c64_outcome gf_kernal_nmi(gf_system *system);

/* UDTIM: one more jiffy, and a look at the STOP key. */
void gf_kernal_count_jiffy(gf_system *system);

#endif
