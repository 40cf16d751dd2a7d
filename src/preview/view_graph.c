/* The graph of recent ticks. */
#include "base/limits.h"
#include "preview/display.h"
#include "preview/ink.h"

#include <stdio.h>

enum { GRAPH_PITCH = 2 };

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
    gf_canvas_tall_text(&display->canvas, box.x, box.y - GF_TEXT_LINE, GF_INK_FAINT,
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
