/* Three bands of colour by raster interrupts, over a tick that keeps the compiler's registers busy.
 */
#include <goldframe/target.h>

#include "bars.h"

enum { FIRST_ROW_LINE = 51, LAST_LINE = 260 };
/* A handler's store comes some lines late, so each lands behind two rows of solid cells. */
enum { UPPER_ROW = 7, LOWER_ROW = 15, SOLID = 160 };

static void at_top(gf_system *system, void *state);

static void count(bars *game, uint8_t which) {
    game->counts[which] = (uint8_t)(game->counts[which] * 5 + game->counts[0] + which);
}

static void at_lower(gf_system *system, void *state) {
    GF_SPEND(system, COST_ENTRY);
    GF_STORE(system, GF_C64_BACKGROUND(0), GF_GREEN);
    count((bars *)state, 2);
    GF_RASTER_INTERRUPT(system, LAST_LINE, at_top);
}

static void at_upper(gf_system *system, void *state) {
    GF_SPEND(system, COST_ENTRY);
    GF_STORE(system, GF_C64_BACKGROUND(0), GF_RED);
    count((bars *)state, 1);
    GF_RASTER_INTERRUPT(system, FIRST_ROW_LINE + 8 * LOWER_ROW, at_lower);
}

static void at_top(gf_system *system, void *state) {
    GF_SPEND(system, COST_ENTRY);
    GF_STORE(system, GF_C64_BACKGROUND(0), GF_BLUE);
    ++((bars *)state)->counts[0];
    GF_RASTER_INTERRUPT(system, FIRST_ROW_LINE + 8 * UPPER_ROW, at_upper);
}

void bars_boot(gf_system *system, void *state) {
    unsigned cell;
    ((bars *)state)->sum = 1;
    for (cell = 0; cell < GF_C64_CELLS; ++cell) {
        const uint8_t pair = (uint8_t)((cell + 40) / 80);
        const bool solid = pair == (UPPER_ROW + 1) / 2 || pair == (LOWER_ROW + 1) / 2;
        GF_STORE(system, GF_C64_SCREEN + cell, solid ? SOLID : ' ');
        GF_STORE(system, GF_C64_COLOUR_RAM + cell, GF_WHITE);
    }
    GF_STORE(system, GF_C64_BORDER, GF_BLACK);
    GF_WAIT_FRAME(system);
    GF_RASTER_INTERRUPT(system, FIRST_ROW_LINE + 8 * UPPER_ROW, at_upper);
}

/* An interrupt that spoiled a register would change the sum. */
void bars_tick(gf_system *system, void *state) {
    bars *game = (bars *)state;
    uint8_t i;
    GF_STORE(system, GF_C64_SCREEN, game->counts[1]);
    GF_STORE(system, GF_C64_SCREEN + 1, game->counts[2]);
    GF_SPEND(system, COST_TICK);
    for (i = 0; i < 2; ++i) {
        game->sum = game->sum * 69069UL + GF_BUTTONS(system) + 1;
        GF_STORE(system, GF_C64_SCREEN + 24 * 40 + i, (uint8_t)(game->sum >> 24));
    }
}

GF_MAIN_WITH_INTERRUPTS(bars, bars_boot, bars_tick,
                        GF_HANDLER(at_top) GF_HANDLER(at_upper) GF_HANDLER(at_lower))
