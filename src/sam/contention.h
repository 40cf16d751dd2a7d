/* The SAM's clock: waits for RAM and ports, and the frame interrupt. */
#ifndef GF_SAM_CONTENTION_H
#define GF_SAM_CONTENTION_H

#include "sam/state.h"

gf_slice gf_sam_next_slice(gf_system *system);
void gf_sam_take_interrupt(gf_system *system);

#endif
