/* Moves a system's time on: work, stalls, waiting and interrupts. */
#ifndef GF_MACHINE_CLOCK_H
#define GF_MACHINE_CLOCK_H

#include "machine/system.h"

/* Lets time pass with the CPU idle; interrupts run, and may carry the clock past `time`. */
void gf_system_wait_until(gf_system *system, uint64_t time);
/* Cycles that the CPU has worked since power-on. */
uint64_t gf_system_worked(const gf_system *system);

/* For machines. */
void gf_system_work(gf_system *system, int activity, uint64_t cycles);
/* One cycle within an instruction that writes, which no stall or interrupt delays. */
void gf_system_write_cycle(gf_system *system, int activity);
/* Work whose last cycle is a write. */
void gf_system_work_to_store(gf_system *system, int activity, uint64_t cycles);
void gf_system_stall(gf_system *system, uint64_t cycles);

#endif
