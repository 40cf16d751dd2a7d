/* The model of trail.s, written from its source. */
#include <goldframe/c64.h>

extern const char trail_costs[];

enum { COST_START, COST_TICK, COST_CARRY, COST_MOVE, COST_WIPE };
enum { DIGITS = 4, FIRST_CELL = 12 * GF_C64_COLUMNS + 4, BALL = 0x51, WAIT_LINE = 251 };

typedef struct trail {
    uint8_t pen;
} trail;

static void wipe(gf_system *system) {
    gf_spend(system, COST_WIPE);
    for (uint16_t cell = 0; cell < 1024; cell++) {
        gf_store(system, GF_C64_SCREEN + cell, cell < DIGITS ? '0' : ' ');
        gf_store(system, GF_C64_COLOUR_RAM + cell, GF_WHITE);
    }
}

static void count(gf_system *system) {
    for (uint16_t digit = GF_C64_SCREEN + DIGITS - 1; digit >= GF_C64_SCREEN; digit--) {
        const uint8_t code = gf_load(system, digit);
        gf_store(system, digit, code == '9' ? '0' : (uint8_t)(code + 1));
        if (code != '9') {
            return;
        }
        gf_spend(system, COST_CARRY);
    }
}

static void boot(gf_system *system, void *state) {
    trail *game = state;
    game->pen = 16;
    gf_spend_and_store(system, COST_START, GF_C64_BACKGROUND(0), GF_BLACK);
    wipe(system);
}

static void tick(gf_system *system, void *state) {
    trail *game = state;
    const uint8_t buttons = gf_buttons(system);
    gf_spend(system, COST_TICK);
    count(system);
    if (buttons & GF_LEFT) {
        gf_spend(system, COST_MOVE);
        game->pen--;
    }
    if (buttons & GF_RIGHT) {
        gf_spend(system, COST_MOVE);
        game->pen++;
    }
    if (buttons & GF_FIRE) {
        wipe(system);
    }
    const unsigned cell = FIRST_CELL + game->pen % 32U;
    gf_store(system, (uint16_t)(GF_C64_SCREEN + cell), BALL);
    gf_store(system, (uint16_t)(GF_C64_COLOUR_RAM + cell),
             gf_load(system, GF_C64_SCREEN + DIGITS - 1));
}

/* The polling loop ends on cycle 3 to 9 of the line. */
static void wait_for_line(gf_system *system, void *state) {
    (void)state;
    gf_wait_beam(system, WAIT_LINE, 6);
}

const gf_model trail_model = {
    .name = "trail",
    .summary = "a pen on one row",
    .machine = &gf_c64,
    .state_size = sizeof(trail),
    .boot = boot,
    .tick = tick,
    .wait = wait_for_line,
    .cost_names = (const char *const[]){"boot.start", "tick.fixed", "tick.carry", "tick.move",
                                        "wipe.screen", NULL},
    .costs = trail_costs,
};
