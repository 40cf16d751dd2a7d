#include "runtime/entry.h"

#include "base/error.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct gf_kept_text {
    struct gf_kept_text *next;
    gf_error text;
};

gf_site gf_users_site(const gf_game_state *state, gf_site site) {
    const bool is_users = state->game->image->files[GF_SITE_FILE(site)].is_users;
    return is_users || state->place.caller == 0 ? site : state->place.caller;
}

gf_site_text gf_describe_site(const gf_game_state *state, gf_site site) {
    const gf_image_file *files = state->game->image->files;
    gf_site_text place;
    site = gf_users_site(state, site);
    snprintf(place.text, sizeof place.text, "%s:%u", files[GF_SITE_FILE(site)].path,
             GF_SITE_LINE(site));
    return place;
}

void gf_entry_fail(gf_entry *entry, gf_site site, const char *format, ...) {
    gf_error why;
    va_list arguments;
    va_start(arguments, format);
    gf_error_vset(&why, format, arguments);
    va_end(arguments);
    gf_fail(entry->system, "%s: %s", gf_describe_site(entry->state, site).text, why.message);
    entry->state->place.review_at = 0;
}

static const char *keep(gf_game *game, const gf_error *text) {
    struct gf_kept_text *kept = game->texts;
    while (kept != NULL && strcmp(kept->text.message, text->message) != 0) {
        kept = kept->next;
    }
    if (kept == NULL && (kept = malloc(sizeof *kept)) != NULL) {
        *kept = (struct gf_kept_text){game->texts, *text};
        game->texts = kept;
    }
    return kept != NULL ? kept->text.message : "something that memory was too short to describe";
}

void gf_entry_doubt(gf_entry *entry, gf_site site, const char *format, ...) {
    if (entry->system->lasting_doubt.what != NULL) {
        return;
    }
    gf_error what;
    gf_error text;
    va_list arguments;
    va_start(arguments, format);
    gf_error_vset(&what, format, arguments);
    va_end(arguments);
    gf_error_set(&text, "%s (%s)", what.message, gf_describe_site(entry->state, site).text);
    gf_system_doubt_run(entry->system, keep(entry->state->game, &text));
}

void gf_game_forget_texts(gf_game *game) {
    while (game->texts != NULL) {
        struct gf_kept_text *kept = game->texts;
        game->texts = kept->next;
        free(kept);
    }
}
