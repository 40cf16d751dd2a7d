#include "c64/kernal/kernal.h"
#include "platform/files.h"
#include "runtime/execute.h"
#include "runtime/named_state.h"

#include <stdlib.h>

static bool index_functions(gf_game *game) {
    const gf_image *image = game->image;
    game->by_address = calloc(image->function_count, sizeof(const gf_image_function *));
    for (uint32_t i = 0; game->by_address != NULL && i < image->function_count; i++) {
        size_t at = game->addressed_count;
        if (image->functions[i].address == 0) {
            continue;
        }
        for (; at > 0 && game->by_address[at - 1]->address > image->functions[i].address; at--) {
            game->by_address[at] = game->by_address[at - 1];
        }
        game->by_address[at] = &image->functions[i];
        game->addressed_count++;
    }
    return game->by_address != NULL;
}

static bool load(gf_game *game, const gf_game_desc *desc, gf_error *error) {
    const gf_game_desc *kept = &game->recipe.desc;
    gf_recipe_copy(&game->recipe, desc);
    if (game->recipe.failed) {
        return gf_error_set(error, "out of memory");
    }
    game->library = gf_build_load(desc, &game->inputs, error);
    if (game->library == NULL) {
        return false;
    }
    game->image = gf_library_data(game->library, GF_IMAGE_SYMBOL);
    if (game->image == NULL) {
        return gf_error_set(
            error,
            "%s: goldframe-translate is of another version than this program's goldframe; "
            "install both from one release, and build again whatever links the library",
            desc->source);
    }
    game->model = (gf_model){
        /* Without its folder, so that a golden is the same from wherever it is made. */
        .name = kept->name != NULL ? kept->name : gf_path_name(kept->source),
        .summary = "a C program",
        .machine = &gf_c64,
        .state_size = sizeof(gf_game_state) + game->image->frame_slots * sizeof(uint64_t),
        .boot = gf_game_boot,
        .tick = gf_game_tick,
        .wait = gf_game_wait,
        .describe = gf_game_describe,
        .cost_names = game->image->cost_names,
        .costs = game->image->cost_file,
        .starts = gf_kernal_starts,
        .game = game,
    };
    return (index_functions(game) || gf_error_set(error, "out of memory")) &&
           gf_game_has_pins(game, error);
}

gf_game *gf_game_open(const gf_game_desc *desc, gf_error *error) {
    gf_game *game = desc->source != NULL ? calloc(1, sizeof *game) : NULL;
    if (game == NULL) {
        gf_error_set(error, desc->source != NULL ? "out of memory" : "a game needs a source file");
    } else if (!load(game, desc, error)) {
        gf_game_close(game);
        return NULL;
    }
    return game;
}

void gf_game_close(gf_game *game) {
    if (game != NULL) {
        gf_game_forget_texts(game);
        gf_library_close(game->library);
        gf_buffer_free(&game->inputs.paths);
        gf_recipe_free(&game->recipe);
        free((void *)game->by_address);
        free(game);
    }
}

const gf_model *gf_game_model(const gf_game *game) {
    return &game->model;
}
