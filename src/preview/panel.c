#include "preview/panel.h"

#include "base/limits.h"
#include "preview/ink.h"

#include <stdio.h>
#include <string.h>

enum { SWATCH = 8, INDENT = 12, SCROLL_BAR = 3 };

int gf_panel_room(const gf_layout *layout) {
    return GF_MAX(layout->legend.height / GF_TEXT_LINE - 1, 1);
}

static void draw_scroll_bar(gf_display *display, int first, int count) {
    const gf_box legend = display->layout.legend;
    const int room = gf_panel_room(&display->layout);
    gf_box bar = {legend.x + legend.width + 2, legend.y + GF_TEXT_LINE, SCROLL_BAR,
                  room * GF_TEXT_LINE};
    gf_ink_fill(&display->canvas, bar, GF_INK_RULE);
    const int thumb = GF_MAX(bar.height * room / count, GF_TEXT_LINE);
    bar.y += (int)((int64_t)(bar.height - thumb) * first / (count - room));
    bar.height = thumb;
    gf_ink_fill(&display->canvas, bar, GF_INK_SOFT);
}

gf_panel gf_panel_open(gf_display *display, const gf_player *player, const char *heading,
                       const char *hint, int *first, int count) {
    const gf_box legend = display->layout.legend;
    const int hidden = GF_MAX(count - gf_panel_room(&display->layout), 0);
    *first = GF_MAX(GF_MIN(*first, hidden), 0);
    gf_canvas_tall_text(&display->canvas, legend.x, legend.y, GF_INK_FAINT, "%s", heading);
    gf_canvas_tall_text(&display->canvas, legend.x + legend.width - (int)strlen(hint) * GF_LETTER,
                        legend.y, GF_INK_FAINT, "%s", hint);
    if (hidden > 0) {
        draw_scroll_bar(display, *first, count);
    }
    return (gf_panel){display, player, first, 0};
}

/* Names differ most at their two ends, such as enemies[12].x, so the middle gives way. */
static void draw_shortened(gf_picture *canvas, int x, int y, uint8_t ink, gf_text text, int room) {
    const int length = (int)text.length;
    if (length <= room) {
        gf_canvas_tall_text(canvas, x, y, ink, "%.*s", length, text.start);
        return;
    }
    const int tail = (room - 2) * 2 / 3;
    x = gf_canvas_tall_text(canvas, x, y, ink, "%.*s", room - 2 - tail, text.start);
    x = gf_canvas_tall_text(canvas, x, y, GF_INK_FAINT, "..");
    gf_canvas_tall_text(canvas, x, y, ink, "%.*s", tail, text.start + length - tail);
}

void gf_panel_add(gf_panel *panel, gf_panel_row row) {
    gf_display *display = panel->display;
    const int place = panel->rows++ - *panel->first;
    if (place < 0 || place >= gf_panel_room(&display->layout)) {
        return;
    }
    gf_box box = display->layout.legend;
    box.y += (place + 1) * GF_TEXT_LINE;
    box.height = GF_TEXT_LINE;
    if (gf_box_holds(box, panel->player->pointer_x, panel->player->pointer_y)) {
        gf_ink_fill(&display->canvas, box, GF_INK_PANEL);
        snprintf(display->pointed, sizeof display->pointed, "%.*s%s%s", (int)row.name.length,
                 row.name.start, row.value[0] != '\0' ? ": " : "", row.value);
    }
    int x = box.x + (row.is_part ? INDENT : 0);
    if (row.swatch != GF_INK_CLEAR) {
        gf_ink_fill(&display->canvas, (gf_box){x, box.y + 3, SWATCH, SWATCH + 2}, row.swatch);
        x += INDENT;
    }
    const int room = (box.x + box.width - x) / GF_LETTER - 1;
    const int for_value =
        GF_MIN((int)strlen(row.value), room - GF_MIN((int)row.name.length, room / 2));
    draw_shortened(&display->canvas, x, box.y, row.ink, row.name, room - for_value);
    draw_shortened(&display->canvas, box.x + box.width - for_value * GF_LETTER, box.y, row.ink,
                   gf_text_of(row.value), for_value);
}
