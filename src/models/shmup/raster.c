/* The VIC-II, and a frame's chain of interrupts: its start, the sprite zones, then the panel. */
#include "shmup.h"

enum { FRAME_LINE = 252, SPLIT_LINE = 212, LAST_FIELD_LINE = 214, FIRST_PANEL_LINE = 215 };
/* The right border has begun by now, and a bad line has given the CPU back. */
enum { LINE_END_CYCLE = 54 };

static const uint8_t multiplexer_costs[GF_MULTIPLEXER_WORK_COUNT] = {
    [GF_MULTIPLEXER_COMPARE] = COST_SPRITES_COMPARE, [GF_MULTIPLEXER_SHIFT] = COST_SPRITES_SHIFT,
    [GF_MULTIPLEXER_ACCEPT] = COST_SPRITES_ACCEPT,   [GF_MULTIPLEXER_REUSE] = COST_SPRITES_REUSE,
    [GF_MULTIPLEXER_PLAN_ZONE] = COST_SPRITES_ZONE,  [GF_MULTIPLEXER_RUN_ZONE] = COST_RASTER_ZONE,
    [GF_MULTIPLEXER_WRITE] = COST_RASTER_SPRITE,
};

static const gf_multiplexer_desc multiplexer = {
    .actor_count = 1 + POOL,
    .last_y = LAST_SPRITE_Y,
    .screens = {SCREEN_0, SCREEN_1},
    .costs = multiplexer_costs,
};

static gf_routine on_frame, on_zone, on_split;

uint8_t shmup_memory_register(shmup_scroll scroll) {
    return shmup_screen(scroll.rows) == SCREEN_0 ? 0x0E : 0x1E;
}

static void set(gf_system *system, uint16_t address, uint8_t value) {
    gf_spend_and_store(system, COST_RASTER_STORE, address, value);
}

/* The meter leaves out entry and exit, and has the rest already if it interrupts the main work. */
static uint64_t begin_interrupt(gf_system *system) {
    gf_spend(system, COST_RASTER_ENTRY);
    return gf_now(system);
}

static void end_interrupt(gf_system *system, shmup_game *game, uint64_t began) {
    if (!game->meter.main_running) {
        game->meter.cycles += (uint32_t)(gf_now(system) - began);
    }
    gf_spend(system, COST_RASTER_EXIT);
}

static void follow_with(gf_system *system, unsigned zone_line) {
    if (zone_line != GF_NO_ZONE) {
        gf_c64_raster_interrupt(system, zone_line, on_zone);
    } else {
        gf_c64_raster_interrupt(system, SPLIT_LINE, on_split);
    }
}

static void on_frame(gf_system *system, void *state) {
    shmup_game *game = state;
    const uint64_t began = begin_interrupt(system);
    gf_spend(system, COST_RASTER_FRAME);
    set(system, GF_C64_CONTROL_Y, 0x10 | game->queued.fine);
    set(system, GF_C64_MEMORY, shmup_memory_register(game->queued));
    set(system, GF_C64_CONTROL_X, 0xD8);
    set(system, GF_C64_BACKGROUND(0), GF_BLUE);
    follow_with(system, gf_multiplexer_start_frame(system, &multiplexer, &game->sprites));
    game->frames_started++;
    end_interrupt(system, game, began);
}

static void on_zone(gf_system *system, void *state) {
    shmup_game *game = state;
    const uint64_t began = begin_interrupt(system);
    follow_with(system, gf_multiplexer_run_zone(system, &multiplexer, &game->sprites));
    end_interrupt(system, game, began);
}

/* Like a polling loop, it does not wait for a place that the beam has passed. */
static void await_line_end(gf_system *system, unsigned line) {
    const unsigned width = gf_cycles_per_line(system);
    if (gf_raster_line(system) * width + gf_now(system) % width < line * width + LINE_END_CYCLE) {
        gf_wait_beam(system, line, LINE_END_CYCLE);
    }
}

/* YSCROLL 7 makes line 215 a bad line. Whatever the playfield's YSCROLL, its row 19 is complete by
 * then and its row 20 is not, so the VIC-II fetches row 20 afresh, from the panel's screen. */
static void on_split(gf_system *system, void *state) {
    shmup_game *game = state;
    const uint64_t began = begin_interrupt(system);
    await_line_end(system, LAST_FIELD_LINE);
    set(system, GF_C64_CONTROL_Y, 0x1F);
    set(system, GF_C64_MEMORY, 0x2E);
    set(system, GF_C64_CONTROL_X, 0xC8);
    await_line_end(system, FIRST_PANEL_LINE);
    set(system, GF_C64_BACKGROUND(0), GF_DARK_GREY);
    set(system, GF_C64_SPRITE_ENABLE, 0);
    shmup_step_sound(system, &game->sound);
    gf_c64_raster_interrupt(system, FRAME_LINE, on_frame);
    end_interrupt(system, game, began);
}

void shmup_start_interrupts(gf_system *system) {
    gf_c64_raster_interrupt(system, FRAME_LINE, on_frame);
}

void shmup_stop_interrupts(gf_system *system) {
    gf_on_interrupt(system, NULL);
    gf_store(system, GF_C64_SPRITE_ENABLE, 0);
}

void shmup_await_frame(gf_system *system, shmup_game *game) {
    enum { PATIENCE = 4 };
    const uint32_t started = game->frames_started;
    for (unsigned i = 0; i < PATIENCE && game->frames_started == started; i++) {
        gf_wait_beam(system, FRAME_LINE + 1, 0);
    }
    if (game->frames_started == started) {
        gf_fail(system, "the interrupt of line %d never came", FRAME_LINE);
    }
}

void shmup_build_sprites(gf_system *system, shmup_game *game) {
    gf_spend_times(system, COST_SPRITES_ACTOR, multiplexer.actor_count);
    game->sprites.actors[0] = shmup_show_ship(game);
    for (unsigned i = 0; i < POOL; i++) {
        game->sprites.actors[1 + i] = shmup_show_enemy(&game->enemies[i]);
    }
    gf_multiplexer_build(system, &multiplexer, &game->sprites);
}

void shmup_set_up_video(gf_system *system) {
    static const struct {
        uint16_t address;
        uint8_t value;
    } fixed[] = {
        {GF_C64_MEMORY, 0x0E},
        {GF_C64_BORDER, GF_BLACK},
        {GF_C64_BACKGROUND(1), GF_BROWN},
        {GF_C64_BACKGROUND(2), GF_GREEN},
        {GF_C64_SPRITE_SHARED_COLOUR(0), GF_DARK_GREY},
        {GF_C64_SPRITE_SHARED_COLOUR(1), GF_WHITE},
        {GF_C64_SPRITE_MULTICOLOUR, 0xFF},
        {GF_C64_SPRITE_EXPAND_X, 0},
        {GF_C64_SPRITE_EXPAND_Y, 0},
        {GF_C64_SPRITE_BEHIND, 0},
    };
    for (unsigned cell = 0; cell < GF_C64_CELLS; cell++) {
        gf_store(system, (uint16_t)(SCREEN_0 + cell), WATER);
        gf_store(system, (uint16_t)(SCREEN_1 + cell), WATER);
        gf_store(system, (uint16_t)(PANEL + cell), WATER);
        gf_store(system, (uint16_t)(GF_C64_COLOUR_RAM + cell), GF_WHITE);
    }
    gf_store(system, GF_C64_BANK, (gf_load(system, GF_C64_BANK) & 0xFC) | 1);
    for (size_t i = 0; i < sizeof fixed / sizeof fixed[0]; i++) {
        gf_store(system, fixed[i].address, fixed[i].value);
    }
}
