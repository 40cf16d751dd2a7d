/* Cost files: the cycles of each of a model's named costs, and where the figures come from. */
#ifndef GF_RUN_COSTS_H
#define GF_RUN_COSTS_H

#include "base/buffer.h"
#include "base/text.h"

#include <goldframe/model.h>

typedef struct gf_costs {
    uint32_t *cycles;   /* the caller's, one for each of the model's costs */
    char basis[256];    /* "measured in VICE", "estimated from ..."; `budget` repeats it */
    bool *named;        /* NULL, or the caller's: set for each cost that a parsed text names */
    char outdated[160]; /* a C program's functions whose costs the parsed text had for other code */
} gf_costs;

unsigned gf_cost_count(const gf_model *model);
/* The part of a cost's name before the first dot. */
gf_text gf_cost_step(const char *name);

/* A cost's place among the costs of its step. */
typedef struct gf_step_link {
    unsigned first;
    unsigned next; /* 0 after the last */
} gf_step_link;
/* Fills in a link for each cost. False if memory is short. */
bool gf_costs_link_steps(const gf_model *model, gf_step_link *links);

/* Sets the costs that the text names. With `complete`, it must name them all. A failure changes
 * nothing. */
bool gf_costs_parse(gf_costs *costs, const gf_model *model, const void *bytes, size_t size,
                    bool complete, gf_error *error);
/* Writes every cost, or only the `named` ones. `remarks` is NULL, or has a comment or NULL for
 * each. */
void gf_costs_write(const gf_costs *costs, const gf_model *model, const char *const *remarks,
                    gf_buffer *text);

#endif
