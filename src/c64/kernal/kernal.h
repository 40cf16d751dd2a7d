/* What the KERNAL does, as host code with no ROM. All its state is in the C64's RAM, at the
 * documented addresses. See README.md here. */
#ifndef GF_C64_KERNAL_KERNAL_H
#define GF_C64_KERNAL_KERNAL_H

#include "c64/cpu.h"

#include <goldframe/model.h>

/* VICE's cycle count at the first instruction of a program that it autostarts. */
extern const gf_start gf_kernal_starts[];

/* Sets low RAM, the screen, its colours and the cursor as that program finds them, in no time. */
void gf_kernal_start(gf_system *system);
/* What BASIC does when the program returns to it: READY., and a cursor that the interrupt blinks.
 */
void gf_kernal_ready(gf_system *system);

/* Runs the routine at that address on the CPU's registers, and spends its cycles: its RTS, but not
 * the caller's JSR. GF_C64_BLOCKED means that it waits for a key, which only an interrupt can
 * bring; run it again to carry on. */
gf_c64_outcome gf_kernal_run(gf_system *system, uint16_t address);
bool gf_kernal_has(uint16_t address);
/* Describes a well-known entry, even one that we lack: "LOAD, which needs a disk". Else NULL. */
const char *gf_kernal_name(uint16_t address);

#endif
