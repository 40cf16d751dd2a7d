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

/* A kind is known by its address. Each is told once, so that a harmless one hides no other. */
static bool is_new_kind(gf_game_state *state, const char *kind) {
    for (size_t i = 0; i < GF_MAX_DOUBT_KINDS && state->doubt_kinds[i] != kind; i++) {
        if (state->doubt_kinds[i] == NULL) {
            state->doubt_kinds[i] = kind;
            return true;
        }
    }
    return false;
}

static void append_doubt(gf_system *system, gf_game *game, const char *what) {
    gf_error text;
    gf_error_set(&text, "%s [and later %s]", system->lasting_doubt.what, what);
    system->doubt.what = system->lasting_doubt.what = keep(game, &text);
}

static void add_doubt(gf_entry *entry, gf_site site, const char *what) {
    gf_system *system = entry->system;
    const char *earlier = system->lasting_doubt.what;
    gf_error placed;
    gf_error_set(&placed, "%s (%s)", what, gf_describe_site(entry->state, site).text);
    if (earlier == NULL) {
        gf_system_doubt_run(system, keep(entry->state->game, &placed));
    } else if (strstr(earlier, what) == NULL) {
        append_doubt(system, entry->state->game, placed.message);
    }
}

void gf_entry_doubt(gf_entry *entry, gf_site site, const char *format, ...) {
    if (is_new_kind(entry->state, format)) {
        gf_error what;
        va_list arguments;
        va_start(arguments, format);
        gf_error_vset(&what, format, arguments);
        va_end(arguments);
        add_doubt(entry, site, what.message);
    }
}

void gf_entry_doubt_text(gf_entry *entry, gf_site site, const char *what) {
    if (is_new_kind(entry->state, what)) {
        add_doubt(entry, site, what);
    }
}

void gf_game_add_machine_doubt(gf_system *system, const char *what) {
    gf_game_state *state = system->state;
    if (strstr(system->lasting_doubt.what, what) == NULL && is_new_kind(state, what)) {
        append_doubt(system, state->game, what);
    }
}

void gf_game_forget_texts(gf_game *game) {
    while (game->texts != NULL) {
        struct gf_kept_text *kept = game->texts;
        game->texts = kept->next;
        free(kept);
    }
}
