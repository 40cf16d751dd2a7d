/* Cost files: the cycles of each of a model's named costs, and where the figures come from. */
#ifndef GF_RUN_COSTS_H
#define GF_RUN_COSTS_H

#include "base/buffer.h"
#include "base/text.h"

#include <goldframe/model.h>

typedef struct gf_costs {
    uint32_t cycles[GF_MAX_COSTS];
    char basis[256]; /* "measured in VICE", "estimated from ..."; `budget` repeats it */
} gf_costs;

unsigned gf_cost_count(const gf_model *model);
/* The part of a cost's name before the first dot. */
gf_text gf_cost_step(const char *name);
bool gf_costs_share_step(const gf_model *model, unsigned one, unsigned other);

/* Sets the costs that the text names. With `complete`, it must name them all. */
bool gf_costs_parse(gf_costs *costs, const gf_model *model, const void *bytes, size_t size,
                    bool complete, gf_error *error);
/* Writes every cost. `remarks` is NULL, or has a comment or NULL for each. */
void gf_costs_write(const gf_costs *costs, const gf_model *model, const char *const *remarks,
                    gf_buffer *text);

#endif
