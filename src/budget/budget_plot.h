/* A budget as a picture: every tick's time, and a map of one tick's frame. */
#ifndef GF_BUDGET_BUDGET_PLOT_H
#define GF_BUDGET_BUDGET_PLOT_H

#include "budget/budget.h"

typedef struct gf_budget_plot gf_budget_plot;

/* For a run to that tick. NULL if memory is short. */
gf_budget_plot *gf_budget_plot_new(const gf_budget *budget, uint32_t ticks);
void gf_budget_plot_free(gf_budget_plot *plot);
/* Adds the tick just run. */
void gf_budget_plot_add(gf_budget_plot *plot, const gf_budget *budget);
bool gf_budget_plot_save(const gf_budget_plot *plot, const gf_budget *budget, uint32_t mapped_tick,
                         const char *path, gf_error *error);

#endif
