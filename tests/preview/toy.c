#include "toy.h"

#include <goldframe/c64.h>

#include <stdlib.h>

enum { SCREEN = 0x400, COLOURS = 0xD800, SID = 0xD400 };
enum { OPTION_SLOW, OPTION_FAIL, OPTION_QUICK };

static void boot(gf_system *system, void *state) {
    toy *game = state;
    gf_save_read(system, &game->score, 1);
    gf_store(system, SCREEN + TOY_SCORE, game->score);
    gf_store(system, COLOURS + TOY_TOP, 1);
    gf_store(system, COLOURS + TOY_BOTTOM, 7);
    /* A sawtooth of 440 Hz on PAL, at full volume while the gate is open. */
    gf_store_bytes(system, SID, (const uint8_t[]){0x44, 0x1D, 0, 0, 0x20, 0, 0xF0}, 7);
    gf_store(system, SID + 24, 15);
}

static void tick(gf_system *system, void *state) {
    toy *game = state;
    const uint8_t buttons = gf_buttons(system);
    const int32_t number = (int32_t)++game->ticks;
    const bool slow = number == gf_option_number(system, OPTION_SLOW);
    game->hash = game->hash * 33 + buttons;
    gf_spend_times(system, TOY_COST_WAIT, slow ? 200 : 0);
    gf_store(system, SCREEN + TOY_TOP, (uint8_t)number);
    gf_spend_and_store(system, TOY_COST_WORK, SCREEN + TOY_BOTTOM, (uint8_t)number);
    gf_spend_times(system, TOY_COST_WAIT, slow ? 120 : 0);
    if (buttons & ~game->buttons & GF_FIRE) {
        game->score++;
        gf_spend(system, TOY_COST_SCORE);
        gf_save_write(system, &game->score, 1);
        gf_store(system, SID + 4, 0x21);
    }
    gf_store(system, SCREEN + TOY_SCORE, game->score);
    game->buttons = buttons;
    if (number == gf_option_number(system, OPTION_FAIL)) {
        gf_fail(system, "as it was told to");
    }
}

static void wait(gf_system *system, void *state) {
    (void)state;
    if (!gf_option_number(system, OPTION_QUICK)) {
        gf_wait_frame(system);
    }
}

const gf_model toy_model = {
    .name = "toy",
    .machine = &gf_c64,
    .state_size = sizeof(toy),
    .boot = boot,
    .tick = tick,
    .wait = wait,
    .cost_names = (const char *const[]){"draw.work", "draw.wait", "score", NULL},
    .costs = "goldframe-costs 1\nbasis made up\ndraw.work 630\ndraw.wait 63\nscore 100\n",
    .options = (const gf_option[]){{"slow", "", "0", .max = INT32_MAX},
                                   {"fail", "", "0", .max = INT32_MAX},
                                   {"quick", "", "0", .max = 1},
                                   {.name = "file"},
                                   {0}},
    .save_option = "file",
};

gf_setup *toy_setup(const gf_model *model, const char *options, const char *input) {
    gf_error error;
    gf_setup *setup = gf_setup_new(model, &error);
    ck_assert_msg(setup && gf_setup_input(setup, input, strlen(input), &error), "%s",
                  error.message);
    gf_text word;
    for (gf_text rest = gf_text_of(options); gf_text_next_word(&rest, "", &word);) {
        char option[128];
        snprintf(option, sizeof option, "%.*s", GF_TEXT_ARGS(word));
        ck_assert_msg(gf_setup_option(setup, option, &error), "%s", error.message);
    }
    return setup;
}

gf_player *player_for(gf_setup *setup) {
    gf_play play = {.setup = setup, .default_palette = true};
    setup->config.machine->default_palette(setup->config.region, &play.palette);
    gf_error error;
    gf_player *player = gf_player_new(&play, &error);
    ck_assert_msg(player != NULL, "%s", error.message);
    gf_setup_release(setup);
    return player;
}

void act(gf_player *player, gf_action action) {
    gf_player_do(player, action);
    while (player->seeking) {
        gf_player_seek(player, 1000);
    }
}

void go_to(gf_player *player, uint32_t tick) {
    gf_player_go(player, tick);
    act(player, GF_DO_NOTHING);
}

void tap(gf_player *player, uint8_t buttons) {
    gf_pad_hold(&player->session.pad, buttons);
    gf_pad_hold(&player->session.pad, 0);
}

void assert_recording(const gf_player *player, const char *expected) {
    gf_input input = {0};
    gf_error error;
    ck_assert(gf_input_parse(&input, expected, strlen(expected), &error));
    gf_buffer texts[2] = {{0}};
    gf_input_write(&player->session.history->setup->input, &texts[0]);
    gf_input_write(&input, &texts[1]);
    ck_assert_str_eq(gf_buffer_text(&texts[0]), gf_buffer_text(&texts[1]));
    gf_buffer_free(&texts[0]);
    gf_buffer_free(&texts[1]);
    gf_input_free(&input);
}

void assert_as_dumped(const gf_still *still, gf_setup *setup) {
    gf_still *dumped = calloc(1, sizeof *dumped);
    gf_picture pictures[2];
    gf_error error;
    ck_assert_msg(gf_still_of(dumped, setup, still->moment, true, &error), "%s", error.message);
    ck_assert(gf_still_picture(still, NULL, &pictures[0], &error));
    ck_assert(gf_still_picture(dumped, NULL, &pictures[1], &error));
    const size_t pixels = pictures[0].width * pictures[0].height;
    const size_t cells = dumped->screen.rows * dumped->screen.columns;
    ck_assert_msg(still->time == dumped->time &&
                      memcmp(pictures[0].pixels, pictures[1].pixels, pixels) == 0 &&
                      memcmp(still->screen.codes, dumped->screen.codes, cells) == 0,
                  "%s differs at %s %u", setup->model->name, gf_moment_word(still->moment.kind),
                  (unsigned)still->moment.number);
    gf_picture_free(&pictures[0]);
    gf_picture_free(&pictures[1]);
    free(dumped);
}
