/* How a run begins: the empty machine of hand-written models and scenes, and in
 * gf_c64_start_as_run the true one. */
#ifndef GF_C64_START_H
#define GF_C64_START_H

#include "machine/system.h"

/* As the KERNAL leaves the chips, but with their timers stopped, zeroed RAM and an empty screen. */
void gf_c64_power_on(gf_system *system);

#endif
