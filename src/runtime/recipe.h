/* The description of a C program, in memory of its own, so that it can be kept and added to. */
#ifndef GF_RUNTIME_RECIPE_H
#define GF_RUNTIME_RECIPE_H

#include "base/buffer.h"
#include "base/text.h"

#include <goldframe/game.h>

typedef enum gf_recipe_list {
    GF_RECIPE_WITH,
    GF_RECIPE_INCLUDES,
    GF_RECIPE_DEFINITIONS,
    GF_RECIPE_PINS,
    GF_RECIPE_LISTS,
} gf_recipe_list;

/* Zeroed, it is empty. A failed allocation sets `failed`, so a writer checks once. */
typedef struct gf_recipe {
    gf_game_desc desc;
    gf_buffer lists[GF_RECIPE_LISTS], strings;
    bool failed;
} gf_recipe;

/* Fills an empty recipe. */
void gf_recipe_copy(gf_recipe *recipe, const gf_game_desc *desc);
void gf_recipe_add(gf_recipe *recipe, gf_recipe_list list, gf_text item);
/* A string that lasts as long as the recipe, for another member of its description. */
const char *gf_recipe_keep(gf_recipe *recipe, gf_text text);
void gf_recipe_free(gf_recipe *recipe);

/* Never NULL. */
const char *const *gf_game_list(const gf_game_desc *desc, gf_recipe_list list);
/* Whether a MODEL is the path of a C program. */
bool gf_names_game(const char *model);

#endif
