/* Beside the bars: their legend or the model's named state, and a graph of recent ticks. */
#include "base/limits.h"
#include "preview/display.h"
#include "preview/ink.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { SWATCH = 7, INDENT = 2 * GF_LETTER - 4, GRAPH_PITCH = 2, OTHER_ROWS = 4 };

/* Rows of a name and a value, for as long as they fit. */
typedef struct table {
    gf_picture *canvas;
    gf_box rest;
} table;

static int rows_left(const table *list) {
    return list->rest.height / GF_TEXT_LINE;
}

/* GF_INK_CLEAR is no swatch. */
static void add_row(table *list, int indent, uint8_t swatch, uint8_t ink, gf_text name,
                    const char *value) {
    gf_box *rest = &list->rest;
    if (rows_left(list) == 0) {
        return;
    }
    int x = rest->x + indent;
    if (swatch != GF_INK_CLEAR) {
        gf_ink_fill(list->canvas, (gf_box){x, rest->y, SWATCH, SWATCH}, swatch);
        x += INDENT;
    }
    const int most = rest->width / GF_LETTER * 2 / 3;
    const int value_x = rest->x + rest->width - GF_MIN((int)strlen(value), most) * GF_LETTER;
    const int room = GF_MIN((value_x - x) / GF_LETTER - 1, (int)name.length);
    gf_canvas_text(list->canvas, x, rest->y, ink, "%.*s", room, name.start);
    gf_canvas_text(list->canvas, value_x, rest->y, ink, "%.*s", most, value);
    rest->y += GF_TEXT_LINE;
    rest->height -= GF_TEXT_LINE;
}

static void add_cycles(table *list, int indent, uint8_t swatch, gf_text name, uint64_t cycles) {
    const uint8_t ink = cycles == 0 ? GF_INK_FAINT : indent > 0 ? GF_INK_SOFT : GF_INK_TEXT;
    add_row(list, indent, swatch, ink, name, cycles > 0 ? gf_grouped(cycles).text : "");
}

/* How much of the legend there is room for. */
typedef enum detail { ALL_COSTS, SPENT_COSTS, STEPS, SPENT_STEPS } detail;

/* Lists the step that `first` is the first cost of, and returns its rows. NULL only counts. */
static int add_step(table *list, const gf_player *player, unsigned first, detail shown) {
    const gf_setup *setup = player->play.setup;
    const uint64_t *spent = player->session.trace.cycles;
    uint64_t total = spent[first];
    for (unsigned cost = setup->steps[first].next; cost != 0; cost = setup->steps[cost].next) {
        total += spent[cost];
    }
    if (total == 0 && (shown == SPENT_COSTS || shown == SPENT_STEPS)) {
        return 0;
    }
    const gf_text step = gf_cost_step(setup->model->cost_names[first]);
    if (list != NULL) {
        add_cycles(list, 0, gf_activity_ink((int)first), step, total);
    }
    int rows = 1;
    unsigned cost = first;
    do {
        const char *part = setup->model->cost_names[cost] + step.length;
        if (*part == '.' && (shown == ALL_COSTS || (shown == SPENT_COSTS && spent[cost] > 0))) {
            rows++;
            if (list != NULL) {
                add_cycles(list, INDENT, gf_activity_ink((int)cost), gf_text_of(part + 1),
                           spent[cost]);
            }
        }
        cost = setup->steps[cost].next;
    } while (cost != 0);
    return rows;
}

static int add_steps(table *list, const gf_player *player, detail shown) {
    const gf_setup *setup = player->play.setup;
    int rows = 0;
    for (unsigned cost = 0; cost < setup->config.cost_count; cost++) {
        if (setup->steps[cost].first == cost) {
            rows += add_step(list, player, cost, shown);
        }
    }
    return rows;
}

void gf_draw_legend(gf_display *display, const gf_player *player) {
    const gf_trace *trace = &player->session.trace;
    table list = {&display->canvas, display->layout.legend};
    detail shown = ALL_COSTS;
    /* Rows that come and go cannot be read while the game runs. */
    while (shown != SPENT_STEPS &&
           ((shown == SPENT_COSTS && gf_player_moving(player)) ||
            add_steps(NULL, player, shown) + OTHER_ROWS > rows_left(&list))) {
        shown++;
    }
    add_row(&list, 0, GF_INK_CLEAR, GF_INK_FAINT, gf_text_of("Costs of this tick"), "cycles");
    add_steps(&list, player, shown);
    add_cycles(&list, 0, GF_INK_UNNAMED, gf_text_of("unnamed"), trace->unnamed_cycles);
    add_cycles(&list, 0, GF_INK_STALL, gf_text_of("stalls in its work"),
               trace->timing.wall_cycles - trace->timing.cycles);
}

void gf_draw_state(gf_display *display, const gf_player *player) {
    const gf_report *state = &player->session.still.state;
    table list = {&display->canvas, display->layout.legend};
    add_row(&list, 0, GF_INK_CLEAR, GF_INK_FAINT, gf_text_of("Named state"),
            state->count == 0 ? "none" : "");
    for (const gf_report_entry *entry = state->entries; entry < state->entries + state->count;
         entry++) {
        char number[24];
        snprintf(number, sizeof number, "%" PRId64, entry->number);
        add_row(&list, 0, GF_INK_CLEAR, GF_INK_SOFT, gf_text_of(entry->name),
                entry->is_text ? entry->text : number);
    }
}

/* The tick on show is at the right, or in the middle if later ones are known. */
static const gf_tick_load *load_at(const gf_layout *layout, const gf_session *session, int column) {
    const uint32_t columns = (uint32_t)layout->graph.width / GRAPH_PITCH;
    const uint32_t last =
        GF_MIN(gf_session_tick(session) + columns / 2, session->history->furthest);
    return gf_history_load(session->history,
                           GF_MAX(last, columns) - columns + 1 + (uint32_t)column);
}

uint32_t gf_graph_tick_at(const gf_layout *layout, const gf_player *player, int x, int y) {
    const gf_tick_load *load =
        gf_box_holds(layout->graph, x, y)
            ? load_at(layout, &player->session, (x - layout->graph.x) / GRAPH_PITCH)
            : NULL;
    return load != NULL ? load->tick : 0;
}

void gf_draw_graph(gf_display *display, const gf_player *player) {
    const gf_box box = display->layout.graph;
    const uint64_t allowed = gf_region_frame_cycles(display->layout.region) *
                             GF_MAX(player->play.setup->model->frames_per_tick, 1U);
    const int limit = box.height * 3 / 4;
    gf_canvas_text(&display->canvas, box.x, box.y - GF_TEXT_LINE, GF_INK_FAINT,
                   "Work of each tick");
    gf_ink_fill(&display->canvas, box, GF_INK_PANEL);
    for (int column = 0; column < box.width / GRAPH_PITCH; column++) {
        const gf_tick_load *load = load_at(&display->layout, &player->session, column);
        if (load == NULL) {
            continue;
        }
        const gf_box strip = {box.x + column * GRAPH_PITCH, box.y, GRAPH_PITCH, box.height};
        const bool is_shown = load->tick == gf_session_tick(&player->session);
        const bool lost = load->lost_frames > 0;
        const int height =
            (int)GF_MIN(load->wall_cycles * (uint64_t)limit / allowed + 1, (uint64_t)box.height);
        gf_ink_fill(&display->canvas, strip,
                    is_shown ? GF_INK_STALL
                    : lost   ? GF_INK_LOST_PANEL
                             : GF_INK_PANEL);
        gf_ink_fill(&display->canvas,
                    (gf_box){strip.x, box.y + box.height - height, GRAPH_PITCH, height},
                    lost       ? GF_INK_BAD
                    : is_shown ? GF_INK_TEXT
                               : GF_INK_CALM);
        if (gf_box_holds(strip, player->pointer_x, player->pointer_y)) {
            snprintf(display->pointed, sizeof display->pointed,
                     "Tick %u: %s cycles with stalls, %u frames lost. Click to go there.",
                     load->tick, gf_grouped(load->wall_cycles).text, load->lost_frames);
        }
    }
    for (int x = 0; x < box.width; x += 4) {
        gf_ink_fill(&display->canvas, (gf_box){box.x + x, box.y + box.height - limit, 2, 1},
                    GF_INK_FAINT);
    }
}
