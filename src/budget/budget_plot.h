/* A budget as a picture: every tick's time, and a map of one tick's frame. */
#ifndef GF_BUDGET_BUDGET_PLOT_H
#define GF_BUDGET_BUDGET_PLOT_H

#include "budget/budget.h"
#include "image/canvas.h"

enum { GF_PLOT_BARS = 600 };

/* A bar shows the worst of the ticks that it stands for. */
typedef struct gf_plot_bar {
    uint64_t wall_cycles;
    bool loses_frames, torn;
    uint32_t ink_cycles[GF_COST_INKS]; /* of the steps that are drawn in each ink */
} gf_plot_bar;

/* Large: allocate it zeroed, and set `ticks`. */
typedef struct gf_budget_plot {
    uint32_t ticks;
    gf_plot_bar bars[GF_PLOT_BARS];
} gf_budget_plot;

/* Adds the tick just run. */
void gf_budget_plot_add(gf_budget_plot *plot, const gf_budget *budget);
bool gf_budget_plot_save(const gf_budget_plot *plot, const gf_budget *budget, uint32_t mapped_tick,
                         const char *path, gf_error *error);

#endif
