/* Boxes over the picture: a longer message, and the list of keys. */
#include "base/limits.h"
#include "preview/display.h"
#include "preview/ink.h"

#include <string.h>

/* Breaks at newlines, and else between words. Returns the lines; with no canvas it only counts. */
static int draw_wrapped(gf_picture *canvas, gf_box box, uint8_t ink, const char *text) {
    const size_t room = (size_t)(box.width / GF_LETTER);
    int lines = 0;
    for (; *text != '\0' && (lines + 1) * GF_TEXT_LINE <= box.height; lines++) {
        size_t length = strcspn(text, "\n");
        if (length > room) {
            for (length = room; length > 0 && text[length] != ' '; length--) {
            }
            length = length > 0 ? length : room;
        }
        if (canvas != NULL) {
            gf_canvas_tall_text(canvas, box.x, box.y + lines * GF_TEXT_LINE, ink, "%.*s",
                                (int)length, text);
        }
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    return lines;
}

void gf_draw_message_box(gf_display *display, const char *text, uint8_t edge, bool at_top) {
    const gf_box picture = display->layout.picture;
    gf_box words = {picture.x + GF_MARGIN, 0, picture.width - 2 * GF_MARGIN,
                    picture.height - 2 * GF_MARGIN};
    words.height = draw_wrapped(NULL, words, GF_INK_TEXT, text) * GF_TEXT_LINE;
    gf_box box = picture;
    box.height = words.height + GF_MARGIN;
    box.y += at_top ? 0 : picture.height - box.height;
    words.y = box.y + GF_MARGIN / 2 + 1;
    gf_ink_fill(&display->canvas, box, edge == GF_INK_BAD ? GF_INK_LOST_PANEL : GF_INK_PANEL);
    gf_ink_outline(&display->canvas, box, edge);
    draw_wrapped(&display->canvas, words, GF_INK_TEXT, text);
}

void gf_draw_help(gf_display *display) {
    static const char *const keys[][2] = {
        {"Arrows", "joystick; J swaps its port"},
        {"Space Z X", "fire"},
        {"T", "type on the C64, until Esc"},
        {"P", "pause, play on"},
        {". and ,", "next tick, tick before"},
        {"with Shift", "next frame, frame before"},
        {"Backspace", "hold to rewind"},
        {"Tab", "hold to fast-forward"},
        {"G", "go to a tick"},
        {"Home End", "first tick, furthest tick"},
        {"L", "back to the last lost frame"},
        {"R", "restart"},
        {"N", "replay on the next region"},
        {"B", "raster-time bars"},
        {"C", "cells stored in this tick"},
        {"V", "variables, or cycles"},
        {"Wheel [ ]", "scroll that list"},
        {"Mouse", "describe a cell or a bar"},
        {"K", "keep this moment as a golden"},
        {"F M", "full screen, mute"},
        {"H", "close this help"},
        {"Q", "quit"},
    };
    enum { KEY_WIDTH = 12 * GF_LETTER, PADDING = 2 * GF_MARGIN };
    const gf_box picture = display->layout.picture;
    const bool is_roomy = display->layout.status.y >= (int)GF_COUNT(keys) * GF_TEXT_LINE + PADDING;
    const int line = is_roomy ? GF_TEXT_LINE : GF_LETTER + 3;
    int (*const write)(gf_picture *, int, int, uint8_t, const char *, ...) =
        is_roomy ? gf_canvas_tall_text : gf_canvas_text;
    gf_box box = {.width = KEY_WIDTH + 28 * GF_LETTER + 2 * PADDING,
                  .height = (int)GF_COUNT(keys) * line + PADDING};
    box.x = GF_MAX(picture.x + (picture.width - box.width) / 2, 0);
    box.y = GF_MAX(picture.y + (picture.height - box.height) / 2, 0);
    gf_ink_fill(&display->canvas, picture, GF_INK_TINT_SHADE);
    gf_ink_fill(&display->canvas, box, GF_INK_PANEL);
    gf_ink_outline(&display->canvas, box, GF_INK_FAINT);
    for (int i = 0; i < (int)GF_COUNT(keys); i++) {
        const int y = box.y + PADDING / 2 + 2 + i * line;
        write(&display->canvas, box.x + PADDING, y, GF_INK_WARNING, "%s", keys[i][0]);
        write(&display->canvas, box.x + PADDING + KEY_WIDTH, y, GF_INK_SOFT, "%s", keys[i][1]);
    }
}
