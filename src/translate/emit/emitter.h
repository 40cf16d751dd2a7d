/* What the steps that write the host's C share. That C is made of runtime/operations.h. */
#ifndef GF_TRANSLATE_EMIT_EMITTER_H
#define GF_TRANSLATE_EMIT_EMITTER_H

#include "translate/ir/insight.h"

typedef struct gf_cost {
    const gf_function *function;
    uint32_t number; /* within the function */
    gf_spot spot;
    uint32_t cycles;
    bool is_exact;
} gf_cost;

typedef struct gf_emitter {
    gf_job *job;
    gf_program *program;
    gf_insight insight;
    gf_output code;
    GF_LIST(gf_cost) costs;
    GF_LIST(uint32_t) digests;      /* for each function */
    uint32_t all_slots, most_slots; /* of the frames */
    bool skips_machine_code;
    bool departs_from_c; /* where the real compiler does: see ir/promotion.h */

    /* Of the function in hand. */
    const gf_function *function;
    gf_output body;
    gf_map names; /* from a value to the C that holds it */
    uint32_t first_cost, resume_points;
    gf_spot spot; /* of the instruction in hand */
} gf_emitter;

/* A frame's first two slots. */
#define GF_RESUME_SLOT "F[0]"
#define GF_STACK_SLOT "F[1]"

/* Adds a line to the body. */
#define GF_EMIT(emitter, ...)                                 \
    (gf_print((emitter)->job, &(emitter)->body, __VA_ARGS__), \
     gf_print((emitter)->job, &(emitter)->body, "\n"))

gf_site gf_site_of(gf_spot spot);
/* For the instruction in hand. */
gf_site gf_emitter_site(const gf_emitter *emitter);
/* Returns its index. */
uint32_t gf_add_cost(gf_emitter *emitter, uint32_t cycles, bool is_exact);
/* Stops the translation; or, where only a unit test could get, writes code that fails that. */
void gf_emit_refusal(gf_emitter *emitter, const char *why);
/* Numbers a place at which the function can stop and go on. Its label is "r" and the number. */
uint32_t gf_add_resume_point(gf_emitter *emitter);

#endif
