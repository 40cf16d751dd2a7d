#include "preview/rebuild.h"

#include "platform/stamp.h"
#include "run/setup_files.h"
#include "runtime/digest.h"
#include "runtime/entry.h"

#include <string.h>

static uint64_t stamps_of(const gf_build_inputs *inputs) {
    uint64_t digest = GF_DIGEST_START;
    const char *paths = gf_buffer_text(&inputs->paths);
    for (size_t at = 0; at < inputs->paths.size; at += strlen(paths + at) + 1) {
        const gf_stamp stamp = gf_file_stamp(paths + at);
        digest = gf_digest(digest, &stamp, sizeof stamp);
    }
    return digest;
}

static const gf_game_desc *desc_of(const gf_rebuilder *rebuilder) {
    return &(*rebuilder->args->game)->recipe.desc;
}

static void watch_game(gf_rebuilder *rebuilder, const gf_game *game) {
    gf_buffer_free(&rebuilder->inputs.paths);
    gf_buffer_append(&rebuilder->inputs.paths, game->inputs.paths.bytes, game->inputs.paths.size);
    rebuilder->contents = gf_build_inputs_digest(&rebuilder->inputs);
}

void gf_rebuilder_start(gf_rebuilder *rebuilder, const gf_args *args) {
    if (*args->game != NULL) {
        rebuilder->args = args;
        watch_game(rebuilder, *args->game);
    }
}

void gf_rebuilder_end(gf_rebuilder *rebuilder) {
    if (rebuilder->translator != NULL) { /* left to finish, it leaves the cache tidy */
        gf_buffer printed = {0};
        gf_process_finish(rebuilder->translator, &printed);
        gf_buffer_free(&printed);
    }
    gf_buffer_free(&rebuilder->inputs.paths);
}

static void report(const gf_rebuilder *rebuilder, const char *kind, const char *text) {
    fprintf(stderr, "%s %s: %s%s\n", rebuilder->args->program, rebuilder->args->command->name, kind,
            text);
}

static void fail(const gf_rebuilder *rebuilder, gf_player *player, const gf_error *error) {
    if (strcmp(error->message, player->build_error.message) != 0) {
        player->build_error = *error;
        report(rebuilder, "", error->message);
    }
}

/* An edit can take away a cost that a file names, which is no reason not to play. */
static void load_costs(const gf_rebuilder *rebuilder, gf_setup *setup, gf_player *player) {
    const gf_args *args = rebuilder->args;
    gf_error error;
    for (int i = 0; i < args->flag_count; i++) {
        if (strcmp(args->flags[i].name, "costs") == 0 &&
            !gf_setup_load_costs(setup, args->flags[i].value, &error)) {
            gf_error_prefix(&error, "rebuilt, but with estimates in place of these costs");
            gf_player_complain(player, &error);
            report(rebuilder, "warning: ", error.message);
        }
    }
}

/* The build is in the cache by now, so opening it is quick. */
static bool take_build(gf_rebuilder *rebuilder, gf_player *player, gf_error *error) {
    gf_game *game = gf_game_open(desc_of(rebuilder), error);
    gf_setup *setup = game != NULL ? gf_setup_new(gf_game_model(game), error) : NULL;
    if (setup == NULL) {
        gf_game_close(game);
        return false;
    }
    watch_game(rebuilder, game);
    gf_player_tell(player, "Rebuilt");
    load_costs(rebuilder, setup, player);
    const bool taken = gf_player_change_build(player, setup, error);
    gf_setup_release(setup);
    if (!taken) {
        gf_game_close(game);
        return false;
    }
    for (const char *const *warning = game->image->warnings; *warning != NULL; warning++) {
        report(rebuilder, "warning: ", *warning);
    }
    gf_game_close(*rebuilder->args->game);
    *rebuilder->args->game = game;
    player->build_error.message[0] = '\0';
    return true;
}

static void finish_build(gf_rebuilder *rebuilder, gf_player *player) {
    gf_error error;
    const bool is_stale = gf_build_inputs_digest(&rebuilder->inputs) != rebuilder->contents;
    const bool built =
        gf_build_finish(rebuilder->translator, desc_of(rebuilder), &rebuilder->inputs, &error);
    rebuilder->translator = NULL;
    player->building = false;
    /* If a failed build looked at new files, they may have changed unseen, so it is tried again. */
    rebuilder->is_unread = true;
    if (is_stale) {
        rebuilder->contents = 0; /* saved again meanwhile, so another build follows */
    } else if (!built || !take_build(rebuilder, player, &error)) {
        fail(rebuilder, player, &error);
    }
}

static bool start_build_if_saved(gf_rebuilder *rebuilder, gf_player *player) {
    const uint64_t stamps = stamps_of(&rebuilder->inputs);
    const bool at_rest = stamps == rebuilder->stamps;
    const bool is_due = at_rest && rebuilder->is_unread;
    rebuilder->stamps = stamps;
    rebuilder->is_unread = !at_rest;
    const uint64_t contents =
        is_due ? gf_build_inputs_digest(&rebuilder->inputs) : rebuilder->contents;
    if (contents == rebuilder->contents) {
        return false;
    }
    gf_error error;
    rebuilder->contents = contents;
    rebuilder->translator = gf_build_start(desc_of(rebuilder), &error);
    player->building = rebuilder->translator != NULL;
    if (!player->building) {
        fail(rebuilder, player, &error);
    }
    return true;
}

bool gf_rebuilder_poll(gf_rebuilder *rebuilder, gf_player *player) {
    if (rebuilder->translator == NULL) {
        return rebuilder->args != NULL && start_build_if_saved(rebuilder, player);
    }
    const bool is_done = gf_process_has_spoken(rebuilder->translator);
    if (is_done) {
        finish_build(rebuilder, player);
    }
    return is_done;
}
