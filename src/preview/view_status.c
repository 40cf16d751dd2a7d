/* The three status lines. */
#include "base/limits.h"
#include "preview/display.h"
#include "preview/ink.h"

#include <string.h>

typedef struct badge {
    const char *word;
    uint8_t ink;
} badge;

static badge mode_of(const gf_player *player) {
    if (player->seeking) {
        return (badge){"SEEKING", GF_INK_CALM};
    }
    if (player->winding != GF_NOT_WINDING) {
        return (badge){player->winding == GF_REWIND ? "REWIND" : "FORWARD", GF_INK_CALM};
    }
    if (gf_session_stuck(&player->session)) {
        return (badge){"FAILED", GF_INK_BAD};
    }
    if (!gf_player_moving(player)) {
        return (badge){"PAUSED", GF_INK_WARNING};
    }
    return gf_session_replaying(&player->session) ? (badge){"REPLAY", GF_INK_CALM}
                                                  : (badge){"PLAYING", GF_INK_GOOD};
}

/* A small joystick: green for this tick's buttons, yellow for those that wait for the next. */
static void draw_buttons(gf_picture *canvas, int x, int y, const gf_player *player) {
    static const gf_box places[GF_BUTTON_COUNT] = {
        {3, -1, 3, 3}, {3, 5, 3, 3}, {0, 2, 3, 3}, {6, 2, 3, 3}, {12, 1, 5, 5}};
    const gf_session *session = &player->session;
    const gf_controls held = gf_input_at(&session->history->setup->input, gf_session_tick(session));
    const gf_controls next = gf_pad_next(&session->pad);
    const unsigned given = held.port2 | held.port1;
    const unsigned waiting = gf_player_moving(player) ? 0 : next.port2 | next.port1;
    for (int button = 0; button < GF_BUTTON_COUNT; button++) {
        const gf_box place = places[button];
        gf_ink_fill(canvas, (gf_box){x + place.x, y + place.y, place.width, place.height},
                    waiting >> button & 1 ? GF_INK_WARNING
                    : given >> button & 1 ? GF_INK_GOOD
                                          : GF_INK_STALL);
    }
}

static void draw_moment(gf_picture *canvas, int y, const gf_player *player) {
    enum { BADGE_WIDTH = 8 * GF_LETTER, BUTTONS_WIDTH = 4 * GF_LETTER };
    const char *help = player->typing ? "Esc: back" : "H: help";
    const gf_session *session = &player->session;
    const gf_setup *setup = session->history->setup;
    const badge mode = mode_of(player);
    gf_ink_fill(canvas, (gf_box){GF_MARGIN, y - 1, BADGE_WIDTH, GF_TEXT_LINE}, mode.ink);
    gf_canvas_tall_text(canvas, GF_MARGIN + (BADGE_WIDTH - (int)strlen(mode.word) * GF_LETTER) / 2,
                        y, GF_INK_PAPER, "%s", mode.word);
    int x = 2 * GF_MARGIN + BADGE_WIDTH;
    draw_buttons(canvas, x, y + 4, player);
    const bool by_frame = session->still.moment.kind == GF_AT_FRAME && player->play.paused;
    x = gf_canvas_tall_text(canvas, x + BUTTONS_WIDTH, y, by_frame ? GF_INK_SOFT : GF_INK_TEXT,
                            "tick %u  ", gf_session_tick(session));
    x = gf_canvas_tall_text(canvas, x, y, by_frame ? GF_INK_TEXT : GF_INK_SOFT, "frame %u  ",
                            session->frame);
    x = gf_canvas_tall_text(canvas, x, y, GF_INK_SOFT, "%s on %s, %s%s", setup->model->name,
                            setup->config.machine->title, setup->config.region->name,
                            player->play.muted ? "  muted" : "");
    if (session->pad.in_port1) {
        x = gf_canvas_tall_text(canvas, x, y, GF_INK_WARNING, "  port 1");
    }
    if (player->play.record_path != NULL) {
        x = gf_canvas_tall_text(canvas, x, y, GF_INK_BAD, "  recording");
    }
    if (player->building) {
        x = gf_canvas_tall_text(canvas, x, y, GF_INK_WARNING, "  building");
    }
    const int help_x = canvas->width - ((int)strlen(help) + 1) * GF_LETTER;
    if (x < help_x) {
        gf_canvas_tall_text(canvas, help_x, y, GF_INK_SOFT, "%s", help);
    }
}

static void draw_tick_summary(gf_picture *canvas, int y, const gf_player *player) {
    const gf_trace *trace = &player->session.trace;
    const gf_region *region = player->session.history->setup->config.region;
    int x = gf_canvas_tall_text(canvas, GF_MARGIN, y, GF_INK_SOFT,
                                "%6s cycles, %5.1f lines with stalls",
                                gf_grouped(trace->timing.cycles).text,
                                (double)trace->timing.wall_cycles / region->cycles_per_line);
    if (trace->end == GF_NEVER) {
        x = gf_canvas_tall_text(canvas, x, y, GF_INK_SOFT, " so far");
    }
    if (strstr(player->play.setup->costs_basis, "estimated") != NULL) {
        x = gf_canvas_tall_text(canvas, x, y, GF_INK_FAINT, ", estimated");
    }
    if (player->shows_cells) {
        x = gf_canvas_tall_text(canvas, x, y, GF_INK_SOFT, "   Cells:");
        x = gf_canvas_tall_text(canvas, x, y, GF_INK_GOOD, " %3u in time",
                                trace->fates[GF_CELL_CHANGED]);
        x = gf_canvas_tall_text(canvas, x, y, GF_INK_CALM, " %3u unchanged",
                                trace->fates[GF_CELL_SAME]);
        x = gf_canvas_tall_text(canvas, x, y, GF_INK_BAD, " %3u behind the beam",
                                trace->fates[GF_CELL_LATE]);
    }
    if (trace->timing.lost_frames > 0) {
        gf_canvas_tall_text(canvas, x, y, GF_INK_BAD, "   %u lost", trace->timing.lost_frames);
    }
}

/* The most pressing thing that there is to say, if any. */
static uint8_t compose_message(const gf_player *player, gf_error *message) {
    const gf_still *still = &player->session.still;
    const gf_region *region = still->setup->config.region;
    const gf_doubt *on_show = gf_raster_doubt(&still->raster, (int)region->lines, region->views);
    const gf_doubt *doubt = on_show != NULL ? on_show : &still->doubt;
    if (player->asking) {
        gf_error_set(message, "Go to tick: %s", player->answer);
        return GF_INK_TEXT;
    }
    if (player->seeking) {
        gf_error_set(message, "Going to %s %u; Esc stops here", gf_moment_word(player->goal.kind),
                     (unsigned)player->goal.number);
        return GF_INK_TEXT;
    }
    if (player->keeping) {
        gf_error_set(message, "Replaying the game from its start, to save the golden");
        return GF_INK_TEXT;
    }
    if (player->notice_frames > 0) {
        *message = player->notice;
        return player->notice_is_error ? GF_INK_BAD : GF_INK_TEXT;
    }
    if (player->session.trace.failed) {
        *message = player->session.trace.failure;
        return GF_INK_BAD;
    }
    if (player->typing) {
        gf_error_set(message,
                     "Typing on the C64 until Esc. Tab is Commodore, End STOP, F12 RESTORE");
        return GF_INK_WARNING;
    }
    if (doubt->what != NULL) {
        gf_error_set(message, "Not exact %s frame %u, line %u, cycle %u: %s",
                     on_show != NULL ? "here, from" : "in", doubt->frame, doubt->line, doubt->cycle,
                     doubt->what);
        return GF_INK_WARNING;
    }
    gf_error_set(message, "%s",
                 gf_session_replaying(&player->session) && gf_player_moving(player)
                     ? "The recorded buttons are playing; press one to take over from here"
                     : "");
    return GF_INK_FAINT;
}

static int letters_in_line(const gf_picture *canvas) {
    return (canvas->width - 2 * GF_MARGIN) / GF_LETTER;
}

/* Draws whole words as far as it can, and returns the rest. */
static const char *draw_what_fits(gf_picture *canvas, int y, uint8_t ink, const char *text) {
    const int room = GF_MIN(letters_in_line(canvas), (int)strlen(text));
    int length = room;
    while (length > 0 && text[length] != ' ' && text[length] != '\0') {
        length--;
    }
    length = length > 0 ? length : room;
    gf_canvas_tall_text(canvas, GF_MARGIN, y, ink, "%.*s", length, text);
    return text + length + strspn(text + length, " ");
}

void gf_draw_status(gf_display *display, const gf_player *player) {
    gf_picture *canvas = &display->canvas;
    gf_ink_fill(canvas, display->layout.status, GF_INK_PANEL);
    int y = display->layout.status.y + 3;
    draw_moment(canvas, y, player);
    y += GF_TEXT_LINE + 1;

    gf_error message;
    uint8_t ink = compose_message(player, &message);
    const char *last_line = message.message;
    if (display->pointed[0] != '\0') {
        const char *rest = draw_what_fits(canvas, y, GF_INK_TEXT, display->pointed);
        if (last_line[0] == '\0') {
            last_line = rest;
            ink = GF_INK_TEXT;
        }
    } else if ((int)strlen(last_line) > letters_in_line(canvas)) {
        last_line = draw_what_fits(canvas, y, ink, last_line);
    } else {
        draw_tick_summary(canvas, y, player);
    }
    const int end = gf_canvas_tall_text(canvas, GF_MARGIN, y + GF_TEXT_LINE, ink, "%s", last_line);
    if (player->asking) {
        gf_ink_fill(canvas, (gf_box){end, y + GF_TEXT_LINE, GF_LETTER, 2 * GF_LETTER}, ink);
    }
}
