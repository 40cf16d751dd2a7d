/* So far the KERNAL has no routines. */
#include "c64/kernal/kernal.h"

void gf_kernal_start(gf_system *system) {
    gf_c64_set_status(system, GF_C64_STATUS_MASKED);
}

gf_c64_outcome gf_kernal_run(gf_system *system, uint16_t address) {
    (void)system;
    (void)address;
    return GF_C64_NO_CODE;
}
