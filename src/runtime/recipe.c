#include "runtime/recipe.h"

#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

const char *gf_recipe_keep(gf_recipe *recipe, gf_text text) {
    char *string = calloc(text.length + 1, 1);
    gf_buffer_append(&recipe->strings, (const void *)&string, sizeof string);
    if (string == NULL || recipe->strings.failed) {
        recipe->failed = true;
        free(string);
        return "";
    }
    return memcpy(string, text.start, text.length);
}

void gf_recipe_add(gf_recipe *recipe, gf_recipe_list list, gf_text item) {
    gf_game_desc *desc = &recipe->desc;
    const char *const **members[] = {&desc->with, &desc->includes, &desc->definitions, &desc->pins};
    const char *const ending[] = {gf_recipe_keep(recipe, item), NULL};
    gf_buffer *items = &recipe->lists[list];
    items->size -= items->size > 0 ? sizeof *ending : 0;
    gf_buffer_append(items, (const void *)ending, sizeof ending);
    recipe->failed |= items->failed;
    *members[list] = items->failed ? NULL : (const char *const *)(void *)items->bytes;
}

static const char *keep_if_given(gf_recipe *recipe, const char *string) {
    return string != NULL ? gf_recipe_keep(recipe, gf_text_of(string)) : NULL;
}

void gf_recipe_copy(gf_recipe *recipe, const gf_game_desc *desc) {
    recipe->desc.source = keep_if_given(recipe, desc->source);
    recipe->desc.name = keep_if_given(recipe, desc->name);
    recipe->desc.compiler = keep_if_given(recipe, desc->compiler);
    recipe->desc.compiler_path = keep_if_given(recipe, desc->compiler_path);
    recipe->desc.translator = keep_if_given(recipe, desc->translator);
    recipe->desc.allow_overruns = desc->allow_overruns;
    recipe->desc.allow_doubts = desc->allow_doubts;
    for (gf_recipe_list list = 0; list < GF_RECIPE_LISTS; list++) {
        for (const char *const *item = gf_game_list(desc, list); *item != NULL; item++) {
            gf_recipe_add(recipe, list, gf_text_of(*item));
        }
    }
}

void gf_recipe_free(gf_recipe *recipe) {
    char **strings = (char **)(void *)recipe->strings.bytes;
    for (size_t i = 0; i < recipe->strings.size / sizeof *strings; i++) {
        free(strings[i]);
    }
    gf_buffer_free(&recipe->strings);
    for (gf_recipe_list list = 0; list < GF_RECIPE_LISTS; list++) {
        gf_buffer_free(&recipe->lists[list]);
    }
    *recipe = (gf_recipe){0};
}

const char *const *gf_game_list(const gf_game_desc *desc, gf_recipe_list list) {
    static const char *const none[] = {NULL};
    const char *const *const lists[] = {desc->with, desc->includes, desc->definitions, desc->pins};
    return lists[list] != NULL ? lists[list] : none;
}

bool gf_names_game(const char *model) {
    return gf_text_is(gf_text_of(gf_path_extension(model)), ".c");
}
