/* What the panel lists: the costs of the tick on show, or the model's named state. */
#include "base/limits.h"
#include "preview/ink.h"
#include "preview/panel.h"
#include "runtime/entry.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { OTHER_ROWS = 2, LATELY_FRAMES = 100, LINES_OF_A_FUNCTION = 4 };

/* A step with its total, or one of its parts: a named cost, or a line of a C program. */
typedef struct share {
    unsigned step; /* its first cost */
    bool is_part;
    unsigned cost;
    gf_site site;
    uint64_t cycles, rank; /* steps are listed by falling rank */
} share;

typedef enum detail { ALL_COSTS, SPENT_COSTS, STEPS } detail;

static share *shares_of(const gf_buffer *list) {
    return (void *)list->bytes;
}

static int count_of(const gf_buffer *list) {
    return (int)(list->size / sizeof(share));
}

/* A line of C may be several costs. */
static void add_part(gf_buffer *list, int step_at, share part) {
    for (int i = step_at + 1; part.site != 0 && i < count_of(list); i++) {
        if (shares_of(list)[i].site == part.site) {
            shares_of(list)[i].cycles += part.cycles;
            return;
        }
    }
    gf_buffer_append(list, &part, sizeof part);
}

static void drop_cheap_lines(gf_buffer *list, int step_at) {
    share *shares = shares_of(list);
    while (count_of(list) - step_at - 1 > LINES_OF_A_FUNCTION) {
        int cheapest = step_at + 1;
        for (int i = cheapest; i < count_of(list); i++) {
            cheapest = shares[i].cycles <= shares[cheapest].cycles ? i : cheapest;
        }
        shares[cheapest] = shares[count_of(list) - 1];
        list->size -= sizeof *shares;
    }
}

static void add_parts(gf_buffer *list, const gf_player *player, share step, detail shown) {
    const gf_setup *setup = player->play.setup;
    const gf_game *game = setup->model->game;
    const int step_at = count_of(list) - 1;
    share part = step;
    part.is_part = true;
    do {
        const char *name = setup->model->cost_names[part.cost];
        part.cycles = player->session.trace.cycles[part.cost];
        part.site = game != NULL ? game->image->costs[part.cost].site : 0;
        const bool is_named =
            game != NULL ? part.site != 0 && game->image->files[GF_SITE_FILE(part.site)].is_users
                         : name[gf_cost_step(name).length] == '.';
        if (is_named && (shown == ALL_COSTS || part.cycles > 0)) {
            add_part(list, step_at, part);
        }
        part.cost = setup->steps[part.cost].next;
    } while (part.cost != 0);
    if (game != NULL) {
        drop_cheap_lines(list, step_at);
    }
}

/* Rows that come and go cannot be read while the game runs, so a function stays for a while. */
static bool was_spent_lately(gf_display *display, const gf_player *player, share step) {
    const gf_image *image = player->play.setup->model->game->image;
    uint32_t *until =
        &display->listed_until[image->costs[step.cost].function % GF_COUNT(display->listed_until)];
    const uint32_t frame = player->session.frame;
    if (step.cycles > 0) {
        *until = frame + LATELY_FRAMES;
    }
    return step.cost != GF_COST_MACHINE_CODE && frame < *until &&
           *until <= frame + 2 * LATELY_FRAMES;
}

static void list_shares(gf_buffer *list, gf_display *display, const gf_player *player,
                        detail shown) {
    const gf_setup *setup = player->play.setup;
    const bool is_game = setup->model->game != NULL;
    list->size = 0;
    for (unsigned first = 0; first < setup->config.cost_count; first++) {
        if (setup->steps[first].first != first) {
            continue;
        }
        share step = {.step = first, .cost = first, .cycles = player->session.trace.cycles[first]};
        for (unsigned cost = setup->steps[first].next; cost != 0; cost = setup->steps[cost].next) {
            step.cycles += player->session.trace.cycles[cost];
        }
        step.rank = is_game && shown == SPENT_COSTS ? step.cycles : 0;
        const bool stays =
            shown != SPENT_COSTS && (!is_game || was_spent_lately(display, player, step));
        if (stays || step.cycles > 0) {
            gf_buffer_append(list, &step, sizeof step);
            if (shown != STEPS) {
                add_parts(list, player, step, shown);
            }
        }
    }
}

static int in_listed_order(const void *one, const void *other) {
    const share *a = one;
    const share *b = other;
    const uint64_t keys[][2] = {{b->rank, a->rank},
                                {a->step, b->step},
                                {a->is_part, b->is_part},
                                {a->site, b->site},
                                {a->cost, b->cost}};
    size_t i = 0;
    while (i + 1 < GF_COUNT(keys) && keys[i][0] == keys[i][1]) {
        i++;
    }
    return (keys[i][0] > keys[i][1]) - (keys[i][0] < keys[i][1]);
}

static void add_cycles(gf_panel *panel, bool is_part, uint8_t swatch, gf_text name,
                       uint64_t cycles) {
    const uint8_t ink = cycles == 0 ? GF_INK_FAINT : is_part ? GF_INK_SOFT : GF_INK_TEXT;
    gf_panel_add(panel, (gf_panel_row){is_part, swatch, ink, name,
                                       cycles > 0 ? gf_grouped(cycles).text : ""});
}

static void add_share(gf_panel *panel, const share *row) {
    const gf_setup *setup = panel->player->play.setup;
    const char *name = setup->model->cost_names[row->cost];
    const gf_text step = gf_cost_step(name);
    if (row->site != 0) {
        add_cycles(panel, true, GF_INK_CLEAR,
                   gf_text_of(gf_name_site(panel->player, row->site).text), row->cycles);
    } else {
        add_cycles(panel, row->is_part, gf_ink_of_activity(setup, (int)row->cost),
                   row->is_part ? gf_text_of(name + step.length + 1) : step, row->cycles);
    }
}

void gf_draw_legend(gf_display *display, const gf_player *player) {
    const gf_trace *trace = &player->session.trace;
    const bool is_game = player->play.setup->model->game != NULL;
    gf_buffer list = {0};
    if (!is_game) {
        list_shares(&list, display, player, ALL_COSTS);
    }
    if (is_game || count_of(&list) + OTHER_ROWS > gf_panel_room(&display->layout)) {
        list_shares(&list, display, player, gf_player_moving(player) ? STEPS : SPENT_COSTS);
    }
    if (list.size > 0) {
        qsort(list.bytes, (size_t)count_of(&list), sizeof(share), in_listed_order);
    }
    gf_panel panel =
        gf_panel_open(display, player, trace->is_part ? "This part's cycles" : "This tick's cycles",
                      is_game ? "V: variables" : "V: state", &display->first_cost,
                      count_of(&list) + OTHER_ROWS - trace->is_part);
    for (int i = 0; i < count_of(&list); i++) {
        add_share(&panel, &shares_of(&list)[i]);
    }
    add_cycles(&panel, false, GF_INK_UNNAMED, gf_text_of(is_game ? "KERNAL and other" : "unnamed"),
               trace->unnamed_cycles);
    if (!trace->is_part) {
        add_cycles(&panel, false, GF_INK_STALL, gf_text_of("stalls in its work"),
                   trace->timing.wall_cycles - trace->timing.cycles);
    }
    gf_buffer_free(&list);
}

void gf_draw_state(gf_display *display, const gf_player *player) {
    const gf_report *state = &player->session.still.state;
    const char *heading = state->count == 0                         ? "No named state"
                          : player->play.setup->model->game != NULL ? "Variables"
                                                                    : "Named state";
    gf_panel panel = gf_panel_open(display, player, heading, "V: cycles", &display->first_entry,
                                   (int)state->count);
    for (size_t i = 0; i < state->count; i++) {
        const gf_report_entry *entry = &state->entries[i];
        char number[24];
        snprintf(number, sizeof number, "%" PRId64, entry->number);
        gf_panel_add(&panel,
                     (gf_panel_row){false, GF_INK_CLEAR, GF_INK_SOFT, gf_text_of(entry->name),
                                    entry->is_text ? entry->text : number});
    }
}
