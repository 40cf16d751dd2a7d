/* blocks_play REGION BOT-SEED TICKS: prints the bot's play as an input script. Comments at its end
 * give the first tick at which each kind of event happened. */
#include "models/blocks/bot.h"

#include "run/input.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>

enum { KICK = PIECE_CELLS, LEVEL, GAME_OVER, RESTART, EVENTS };
static const char *const names[EVENTS] = {"single", "double", "triple",    "four",
                                          "kick",   "level",  "game-over", "restart"};

static unsigned events_between(const blocks *before, const blocks *after, bool tried_kick) {
    const bool flashed = after->phase == PHASE_FLASH && after->count == 1;
    const bool turned = before->phase == PHASE_FALL && after->turn != before->turn;
    return (flashed ? 1U << (after->full_count - 1) : 0) | (turned && tried_kick) << KICK |
           (after->level == 2) << LEVEL | (after->phase == PHASE_OVER) << GAME_OVER |
           (before->phase == PHASE_OVER && after->phase != PHASE_OVER) << RESTART;
}

static bool play(gf_run *run, bot *player, uint32_t ticks, gf_buffer *text) {
    const blocks *game = gf_run_state(run);
    gf_input input = {0};
    uint32_t first[EVENTS] = {0};
    bool sound = true;
    for (uint32_t tick = 1; sound && tick <= ticks; tick++) {
        const blocks before = *game;
        const uint64_t tries = gf_run_spent(run, COST_KICK);
        const uint8_t buttons = bot_buttons(player, game);
        sound = gf_input_record(&input, tick, (gf_controls){.port2 = buttons}) &&
                gf_run_press(run, buttons);
        const unsigned events = events_between(
            &before, game, gf_run_spent(run, COST_KICK) > tries + 1 || before.kick != 0);
        for (int event = 0; event < EVENTS; event++) {
            first[event] = first[event] == 0 && (events >> event & 1) ? tick : first[event];
        }
    }
    gf_input_write(&input, text);
    gf_input_free(&input);
    for (int event = 0; event < EVENTS; event++) {
        if (first[event] != 0) {
            gf_buffer_printf(text, "# %s %u\n", names[event], first[event]);
        }
    }
    return sound;
}

int main(int argc, char **argv) {
    gf_error error = {"usage: blocks_play REGION BOT-SEED TICKS"};
    gf_run *run =
        argc == 4 ? gf_run_new(&(gf_run_desc){.model = &blocks_model, .region = argv[1]}, &error)
                  : NULL;
    if (run == NULL) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    gf_buffer text = {0};
    bot player = {.seed = strtoul(argv[2], NULL, 10)};
    const bool played = play(run, &player, (uint32_t)strtoul(argv[3], NULL, 10), &text);
    fputs(gf_buffer_text(&text), stdout);
    gf_buffer_free(&text);
    gf_run_free(run);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
