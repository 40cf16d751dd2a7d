/* One run of a model and the real program, side by side. */
#ifndef GF_VICE_PAIRING_H
#define GF_VICE_PAIRING_H

#include "vice/findings.h"
#include "vice/referee.h"
#include "vice/strays.h"
#include "vice/symbols.h"
#include "vice/trail.h"

/* Large: allocate it, zeroed. */
typedef struct gf_pairing {
    gf_real real;
    gf_referee referee;
    gf_pace pace;   /* of the real build */
    gf_pacer pacer; /* zeroed if it does not suit the model */
    gf_symbols symbols;
    gf_trail trail;
    gf_strays strays;
    bool looks_ahead; /* which finds ticks more surely, and takes more stops */
} gf_pairing;

/* Runs up to the first difference, and closes both sides. What `real.spins` has found stays.
 * `earlier` is NULL, or a run whose waits this one starts with. */
bool gf_pairing_run(gf_lockstep *result, gf_pairing *both, const gf_pairing *earlier,
                    gf_setup *setup, const gf_real_desc *desc, uint32_t last_tick,
                    const gf_progress *progress, gf_error *error);

#endif
