/* The multiplexer in a small model of its own, judged by the picture. */
#include "support/support.h"

#include "machine/system.h"

#include <goldframe/multiplexer.h>

#include <stdlib.h>

enum { FRAME_LINE = 252, BLOCK = 13, INK_ROWS = 8, X_TO_PIXEL = 112 };

typedef struct demo {
    gf_multiplexer_desc desc;
    gf_multiplexer sprites;
} demo;

static gf_routine on_frame, on_zone;

static void follow_with(gf_system *system, unsigned line) {
    gf_c64_raster_interrupt(system, line != GF_NO_ZONE ? line : FRAME_LINE,
                            line != GF_NO_ZONE ? on_zone : on_frame);
}

static void on_frame(gf_system *system, void *state) {
    demo *game = state;
    follow_with(system, gf_multiplexer_start_frame(system, &game->desc, &game->sprites));
}

static void on_zone(gf_system *system, void *state) {
    demo *game = state;
    follow_with(system, gf_multiplexer_run_zone(system, &game->desc, &game->sprites));
}

static void boot(gf_system *system, void *state) {
    static const uint8_t costs[GF_MULTIPLEXER_WORK_COUNT] = {
        [GF_MULTIPLEXER_SHIFT] = 1, [GF_MULTIPLEXER_ACCEPT] = 2, [GF_MULTIPLEXER_WRITE] = 3};
    demo *game = state;
    game->desc = (gf_multiplexer_desc){.actor_count = GF_MAX_ACTORS, .costs = costs};
    gf_multiplexer_init(&game->sprites);
    for (int i = 0; i < 3 * INK_ROWS; i++) {
        gf_store(system, BLOCK * 64 + i, 0xFF);
    }
    follow_with(system, GF_NO_ZONE);
}

static void tick(gf_system *system, void *state) {
    demo *game = state;
    gf_multiplexer_build(system, &game->desc, &game->sprites);
}

static const gf_model model = {
    .name = "demo",
    .machine = &gf_c64,
    .state_size = sizeof(demo),
    .boot = boot,
    .tick = tick,
    .cost_names = (const char *const[]){"other", "shift", "accept", "write", NULL},
    .costs = "other 5\nshift 5\naccept 20\nwrite 30\n",
};

static gf_run *start(const char *region, const char *costs) {
    return start_run(&(gf_run_desc){.model = &model, .region = region, .costs = costs});
}

static gf_multiplexer *sprites_of(gf_run *run) {
    return &((demo *)gf_run_state(run))->sprites;
}

/* Actor i is in column i mod 12, in white, red, cyan or purple. */
static void place(gf_run *run, int actor, int y) {
    sprites_of(run)->actors[actor] = (gf_actor){24 + actor % 12 * 26, y, BLOCK, 1 + actor % 4};
}

/* Runs some ticks, and returns a bit for each actor that the last picture shows whole. */
static uint64_t seen_after(gf_run *run, int ticks) {
    gf_raster *raster = calloc(1, sizeof *raster);
    uint64_t seen = 0;
    gf_system_attach(gf_run_system(run), &(gf_probe){.raster = raster});
    ck_assert(gf_run_to(run, gf_run_tick(run) + ticks));
    gf_system_attach(gf_run_system(run), NULL);
    for (int i = 0; i < GF_MAX_ACTORS; i++) {
        const gf_actor *actor = &sprites_of(run)->actors[i];
        bool whole = actor->y != GF_ACTOR_HIDDEN;
        for (int pixel = 0; whole && pixel < 24 * INK_ROWS; pixel++) {
            whole = raster->pixels[actor->y + 1 + pixel / 24][X_TO_PIXEL + actor->x + pixel % 24] ==
                    actor->colour;
        }
        seen |= (uint64_t)whole << i;
    }
    free(raster);
    return seen;
}

START_TEST(forty_eight_sprites_show_from_the_frame_after_their_build) {
    for (int ntsc = 0; ntsc < 2; ntsc++) {
        gf_run *run = start(ntsc ? "ntsc" : "pal", NULL);
        for (int i = 0; i < GF_MAX_ACTORS; i++) {
            place(run, i, 220 - i / 8 * 30);
        }
        ck_assert_uint_eq(seen_after(run, 1), 0);
        ck_assert_uint_eq(seen_after(run, 1), (1ULL << GF_MAX_ACTORS) - 1);
        ck_assert_uint_eq(sprites_of(run)->late, 0);
        gf_run_free(run);
    }
}
END_TEST

START_TEST(a_ninth_sprite_needs_21_lines) {
    for (int gap = 20; gap <= 21; gap++) {
        gf_run *run = start("pal", NULL);
        for (int i = 0; i < 9; i++) {
            place(run, i, i < 8 ? 100 : 100 + gap);
        }
        ck_assert_uint_eq(seen_after(run, 2), gap == 21 ? 0x1FF : 0xFF);
        ck_assert_uint_eq(sprites_of(run)->skipped, gap == 20);
        gf_run_free(run);
    }
}
END_TEST

START_TEST(equals_keep_their_last_order_and_a_sorted_list_needs_no_shift) {
    gf_run *run = start("pal", NULL);
    for (int i = 0; i < 9; i++) {
        place(run, i, 110 - i);
    }
    gf_run_step(run);
    ck_assert_uint_eq(gf_run_spent(run, 1), 9 * 8 / 2);
    for (int i = 0; i < 9; i++) {
        place(run, i, 100);
    }
    ck_assert_uint_eq(seen_after(run, 2), 0x1FE);
    ck_assert_uint_eq(gf_run_spent(run, 1), 9 * 8 / 2);
    gf_run_free(run);
}
END_TEST

START_TEST(zones_take_entries_within_four_lines) {
    static const uint8_t lines[] = {100, 104, 105, 180, 188};
    gf_run *run = start("pal", NULL);
    demo *game = gf_run_state(run);
    game->desc.last_y = 187;
    game->desc.costs = NULL;
    for (int i = 0; i < 13; i++) {
        place(run, i, i < 8 ? 60 : lines[i - 8]);
    }
    ck_assert_uint_eq(seen_after(run, 2), 0xFFF);
    const gf_sprite_list *list = &game->sprites.lists[game->sprites.front];
    ck_assert_uint_eq(list->zone_count, 3);
    ck_assert_mem_eq(list->zones, ((gf_sprite_zone[]){{95, 10}, {101, 11}, {176, 12}}), 6);
    gf_run_free(run);
}
END_TEST

START_TEST(random_crowds_show_as_many_as_it_says) {
    uint64_t seed = 7;
    gf_run *run = start("ntsc", NULL);
    for (int round = 0; round < 300; round++) {
        for (int i = 0; i < 36; i++) { /* three bands, so that no two of a column overlap */
            place(run, i,
                  random_below(&seed, 5) ? 55 + i / 12 * 50 + random_below(&seed, 42) : 255);
        }
        int count = 0;
        for (uint64_t seen = seen_after(run, 2); seen != 0; seen >>= 1) {
            count += seen & 1;
        }
        ck_assert_int_eq(count, sprites_of(run)->shown);
    }
    ck_assert_uint_eq(sprites_of(run)->late, 0);
    gf_run_free(run);
}
END_TEST

START_TEST(a_slow_zone_is_counted_late) {
    gf_run *run = start("pal", "write 600");
    for (int i = 0; i < 10; i++) {
        place(run, i, i < 8 ? 80 : 150);
    }
    ck_assert_uint_eq(seen_after(run, 3) >> 9, 0);
    ck_assert_uint_gt(sprites_of(run)->late, 0);
    gf_run_free(run);
}
END_TEST

START_TEST(a_frame_that_starts_during_a_build_shows_the_old_list) {
    gf_run *run = start("pal", "accept 3000"); /* eight of these outlast a frame */
    for (int i = 0; i < 8; i++) {
        place(run, i, 100);
    }
    ck_assert_uint_eq(seen_after(run, 1), 0);
    ck_assert_uint_eq(seen_after(run, 1), 0xFF);
    gf_run_free(run);
}
END_TEST

START_TEST(too_many_actors_fail_the_run) {
    gf_run *run = start("pal", NULL);
    ((demo *)gf_run_state(run))->desc.actor_count++;
    ck_assert(!gf_run_step(run));
    ck_assert_str_eq(gf_run_failure(run), "the multiplexer takes at most 48 actors, not 49");
    gf_run_free(run);
}
END_TEST

int main(void) {
    return RUN_TESTS(
        forty_eight_sprites_show_from_the_frame_after_their_build, a_ninth_sprite_needs_21_lines,
        equals_keep_their_last_order_and_a_sorted_list_needs_no_shift,
        zones_take_entries_within_four_lines, random_crowds_show_as_many_as_it_says,
        a_slow_zone_is_counted_late, a_frame_that_starts_during_a_build_shows_the_old_list,
        too_many_actors_fail_the_run);
}
