/* The overlay program's named costs, and those whose size depends on the work done. */
#ifndef OVERLAY_COSTS_H
#define OVERLAY_COSTS_H

#include <goldframe/overlay.h>

typedef enum overlay_cost {
    COST_BOOT_CLEAR,
    COST_BOOT_WALLS,
    COST_BOOT_LABELS,
    COST_COUNTER_FIRST_DIGIT,
    COST_COUNTER_CARRY,
    COST_COUNTER_NEXT_DIGIT,
    COST_COUNTER_FINISH,
    COST_GRAVITY_WAITING,
    COST_GRAVITY_DUE,
    COST_GRAVITY_MOVE,
    COST_GRAVITY_LOCK,
    COST_FIT_FITS,
    COST_FIT_CELL,
    COST_FIT_OUTSIDE,
    COST_FIT_BLOCKED,
    COST_PAINT_START,
    COST_PAINT_ROW,
    COST_PAINT_LATER_ROW,
    COST_PAINT_PAGE,
    COST_PAINT_HIGH_LINE,
    COST_PAINT_CELL,
    COST_PAINT_FILLED,
    COST_PAINT_SECOND_CODE,
    COST_PAINT_FIRST_COLOUR,
    COST_PAINT_SECOND_COLOUR,
    COST_PAINT_ROW_END,
    COST_PAINT_FINISH,
    COST_SPAWN_START,
    COST_SPAWN_DONE,
    COST_SPAWN_BANNER,
    COST_OVERLAY_START,
    COST_OVERLAY_SAMPLED,
    COST_OVERLAY_REDRAW_CALL,
    COST_OVERLAY_ERASE,
    COST_OVERLAY_ERASE_CELL,
    COST_OVERLAY_DRAW,
    COST_OVERLAY_DRAW_CELL,
    COST_OVERLAY_PAGE,
    COST_OVERLAY_SECOND_CODE,
    COST_OVERLAY_FIRST_COLOUR,
    COST_OVERLAY_SECOND_COLOUR,
    COST_OVERLAY_END,
    COST_READOUT_PAINT,
    COST_READOUT_PAINT_END,
    COST_READOUT_OVERLAY,
    COST_READOUT_LONG_REMAINDER,
    COST_READOUT_SHORT_REMAINDER,
    COST_READOUT_OVERLAY_END,
    COST_READOUT_NUMBER,
    COST_READOUT_LONG_DIGIT,
    COST_READOUT_SHORT_DIGIT,
    COST_READOUT_NUMBER_END,
    OVERLAY_COST_COUNT
} overlay_cost;

extern const char *const overlay_cost_names[OVERLAY_COST_COUNT + 1];
extern const char overlay_costs[];

void overlay_spend_fit(gf_system *system, gf_fit fit, uint8_t passed);
void overlay_spend_row_lead(gf_system *system, uint8_t y, unsigned last_sample);
/* Stores a cell's two codes and two colours when the real build does. */
gf_cell_writer overlay_write_cell;

#endif
