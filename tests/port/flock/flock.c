/* The multiplexer and the bullets, for the host and Oscar64. */
#include "flock.h"

enum { ACTORS = 12, FRAME_LINE = 260, CHARSET = 0x3000, SHAPE = 13, SCENERY = 1 };

static const gf_multiplexer_desc sprites = {
    .actor_count = ACTORS, .extra_lead = 8, .extra_lines_each = 8};
static const gf_bullets_desc bullets = {.charset = CHARSET};
static const gf_bullet_kind dot = {.bands = 2, .height = 2, .stock_code = 0xC0, .slot_code = 0xF0};

static void on_frame(gf_system *system, void *state);
static void on_zone(gf_system *system, void *state);

static void follow_with(gf_system *system, unsigned line) {
    if (line == GF_NO_ZONE) {
        GF_RASTER_INTERRUPT(system, FRAME_LINE, on_frame);
    } else {
        GF_RASTER_INTERRUPT(system, line, on_zone);
    }
}

static void on_frame(gf_system *system, void *state) {
    flock *game = (flock *)state;
    follow_with(system, gf_multiplexer_start_frame(system, &sprites, &game->sprites));
}

static void on_zone(gf_system *system, void *state) {
    flock *game = (flock *)state;
    follow_with(system, gf_multiplexer_run_zone(system, &sprites, &game->sprites));
}

static void fill(gf_system *system, unsigned address, unsigned count, uint8_t value) {
    for (unsigned i = 0; i < count; i++) {
        GF_STORE(system, address + i, value);
    }
}

void flock_boot(gf_system *system, void *state) {
    flock *game = (flock *)state;
    fill(system, CHARSET, 256 * 8, 0);
    fill(system, CHARSET + SCENERY * 8, 8, 0x11);
    fill(system, SHAPE * 64, 63, 0xDB);
    fill(system, GF_C64_SCREEN, GF_C64_CELLS, 0);
    fill(system, GF_C64_SCREEN + 24 * 40, 20, SCENERY);
    fill(system, GF_C64_COLOUR_RAM, GF_C64_CELLS, GF_WHITE);
    GF_STORE(system, GF_C64_MEMORY, 0x1D);
    GF_STORE(system, GF_C64_BORDER, GF_BLACK);
    gf_bullets_make_glyphs(system, &bullets, &dot);
    gf_multiplexer_init(&game->sprites);
    for (unsigned i = 0; i < ACTORS; i++) {
        gf_actor *actor = &game->sprites.actors[i];
        actor->x = (uint16_t)(30 + i * 25);
        actor->y = (uint8_t)(210 - i / 2 * 30);
        actor->pointer = SHAPE;
        actor->colour = (uint8_t)(7 + i % 7);
    }
    gf_multiplexer_build(system, &sprites, &game->sprites);
    GF_WAIT_FRAME(system);
    GF_RASTER_INTERRUPT(system, FRAME_LINE, on_frame);
}

void flock_tick(gf_system *system, void *state) {
    flock *game = (flock *)state;
    gf_bullet shot = {.kind = &dot};
    shot.x = ++game->ticks;
    shot.y = 196;
    gf_bullets_restore(system, &bullets, &game->bullets);
    gf_bullets_draw(system, &bullets, &game->bullets, GF_C64_SCREEN, &shot);
}

GF_MAIN_WITH_INTERRUPTS(flock, flock_boot, flock_tick, GF_HANDLER(on_frame) GF_HANDLER(on_zone))
