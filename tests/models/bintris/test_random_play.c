/* Long runs of seeded play: spells of random buttons, and spells of a player who clears rows. */
#include "player.h"
#include "run/run.h"
#include "support/support.h"

enum { TICKS = 100000, SPELL = 400 };

/* Check writes a record for each assertion that passes, which is too slow here. */
#define HOLDS(condition)                                               \
    do {                                                               \
        if (!(condition)) {                                            \
            ck_abort_msg("tick %u: %s", gf_run_tick(run), #condition); \
        }                                                              \
    } while (0)

static int bits_on(const bintris_game *game) {
    int bits = 0;
    for (unsigned i = 0; i < BINTRIS_ROWS * 8; i++) {
        bits += game->occupied[i / 8] >> i % 8 & 1;
    }
    return bits;
}

static void check_board(gf_run *run, const bintris_game *game) {
    const unsigned full = (1U << game->width) - 1;
    for (unsigned row = 0; row < BINTRIS_ROWS; row++) {
        HOLDS(game->occupied[row] <= full && (game->values[row] & ~game->occupied[row]) == 0);
        HOLDS(row == 0 || (game->occupied[row - 1] & ~game->occupied[row]) == 0); /* none floats */
        for (unsigned i = 0; i < BINTRIS_TARGETS; i++) {
            HOLDS(game->targets[i] <= full);
            HOLDS(game->status != BINTRIS_FALLING || game->occupied[row] != full ||
                  game->values[row] != game->targets[i]);
        }
        for (unsigned column = 0; column < game->width; column++) {
            const uint8_t mask = bintris_column_mask(game, column);
            const int shown = gf_load(run->system, 0xD800 + (2 + row) * 40 + 5 + column) & 15;
            HOLDS(shown == (game->occupied[row] & mask ? (game->values[row] & mask) != 0 : 11));
        }
    }
    if (game->status == BINTRIS_FALLING) {
        HOLDS(game->row < BINTRIS_ROWS && game->column < game->width);
        HOLDS((game->occupied[game->row] & bintris_column_mask(game, game->column)) == 0);
    }
}

static void check_change(gf_run *run, const bintris_game *before, const bintris_game *game) {
    const int added = bits_on(game) - bits_on(before);
    if (game->width != before->width) {
        HOLDS(game->width == before->width + 1 && game->score == before->score + 1);
        HOLDS(bits_on(game) == 0);
    } else if (game->score != before->score || game->status == BINTRIS_COMPLETED) {
        HOLDS(before->status == BINTRIS_COLLAPSING && added == -game->width);
        HOLDS(game->score == before->score + (game->status != BINTRIS_COMPLETED));
    } else {
        HOLDS(added == 0 || added == 1);
    }
}

typedef struct seen {
    int statuses[BINTRIS_COMPLETED + 1], level_ups;
} seen;

static seen play(const char *region, const char *option, uint64_t seed) {
    gf_run *run = start_run(&(gf_run_desc){
        .model = &bintris_model, .region = region, .options = (const char *const[]){option, NULL}});
    const bintris_state *state = gf_run_state(run);
    seen total = {0};
    bool skilled = false;
    uint8_t held = 0;
    for (int tick = 1; tick <= TICKS; tick++) {
        const bintris_state before = *state;
        skilled = tick % SPELL == 0 ? random_below(&seed, 4) != 0 : skilled;
        held = random_below(&seed, 6) == 0 ? random_below(&seed, 32) : held;
        const bool in_play = before.phase == BINTRIS_PLAY;
        HOLDS(gf_run_press(run, skilled && in_play ? player_buttons(&state->game) : held));
        HOLDS(gf_run_timing(run)->lost_frames == 0);
        HOLDS(run->system->doubt.what == NULL);
        HOLDS(state->frame_counter == (uint8_t)(before.frame_counter + 1));
        if (in_play) {
            check_board(run, &state->game);
            check_change(run, &before.game, &state->game);
            total.statuses[state->game.status]++;
            total.level_ups += state->game.width != before.game.width;
        }
    }
    gf_run_free(run);
    return total;
}

START_TEST(from_the_first_level_on_pal) {
    const seen total = play("pal", "score=0", 1);
    ck_assert(total.statuses[BINTRIS_LOST] > 5 && total.level_ups > 20);
}
END_TEST

START_TEST(into_the_widest_board_on_ntsc) {
    const seen total = play("ntsc", "score=39", 2);
    ck_assert(total.statuses[BINTRIS_LOST] > 5 && total.level_ups > 5);
}
END_TEST

START_TEST(to_completion_on_old_ntsc) {
    ck_assert_int_gt(play("ntsc-old", "score=254", 3).statuses[BINTRIS_COMPLETED], 0);
}
END_TEST

int main(void) {
    return RUN_TESTS(from_the_first_level_on_pal, into_the_widest_board_on_ntsc,
                     to_completion_on_old_ntsc);
}
