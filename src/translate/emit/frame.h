/* Where a function keeps its values: in variables of the host's C; in its frame, if they must
 * outlast a tick; or on the C64's stack, if their address is taken. */
#ifndef GF_TRANSLATE_EMIT_FRAME_H
#define GF_TRANSLATE_EMIT_FRAME_H

#include "translate/emit/emitter.h"

typedef struct gf_frame_plan {
    bool suspends;
    uint32_t slots, variables, stack_bytes;
    const char *stack; /* the C that holds the address of its part of the stack */
} gf_frame_plan;

/* Fills in emitter->names, and writes the code that receives the arguments. */
gf_frame_plan gf_plan_frame(gf_emitter *emitter);

#endif
