/* Marks on the picture: the cells that a tick stored, and the one under the pointer. */
#include "preview/display.h"
#include "preview/ink.h"

#include <stdio.h>

static const struct {
    uint8_t tint, edge;
    const char *words;
} marks[] = {
    [GF_CELL_UNTOUCHED] = {GF_INK_CLEAR, GF_INK_CLEAR, ""},
    [GF_CELL_SAME] = {GF_INK_TINT_CALM, GF_INK_CALM, ", stored unchanged"},
    [GF_CELL_CHANGED] = {GF_INK_TINT_GOOD, GF_INK_GOOD, ", stored"},
    [GF_CELL_LATE] = {GF_INK_TINT_BAD, GF_INK_BAD, ", stored behind the beam"},
};

typedef struct colour_words {
    char text[48];
} colour_words;

static colour_words name_colour(const gf_machine *machine, const char *before, uint8_t colour) {
    colour_words words;
    const bool named = machine->colour_names != NULL;
    snprintf(words.text, sizeof words.text, "%s %u%s%s", before, colour, named ? " " : "",
             named ? machine->colour_names[colour] : "");
    return words;
}

static void describe_pointed(gf_display *display, const gf_player *player, int cell) {
    const gf_layout *layout = &display->layout;
    const gf_still *still = &player->session.still;
    const gf_screen *screen = &still->screen;
    const gf_machine *machine = still->setup->config.machine;
    char words[112] = "";
    if (cell >= 0) {
        const int row = cell / screen->columns;
        const int column = cell % screen->columns;
        snprintf(words, sizeof words, "Row %d, column %d, $%04X: %s $%02X%s%s.  ", row, column,
                 screen->row[row].address + (unsigned)column,
                 screen->row[row].is_text ? "code" : "byte", screen->codes[cell],
                 screen->has_colours ? name_colour(machine, ", colour", screen->colours[cell]).text
                                     : "",
                 marks[player->session.trace.cells[cell]].words);
    }
    const gf_view *view = layout->region->views;
    const int x = (player->pointer_x - layout->picture.x) / layout->scale;
    const int y = (player->pointer_y - layout->picture.y) / layout->scale;
    const int line = (view->top + y) % (int)layout->region->lines;
    snprintf(display->pointed, sizeof display->pointed, "%sPixel %d,%d, line %d: %s", words,
             (int16_t)x, (int16_t)y, (int16_t)line,
             name_colour(machine, "colour", still->raster.pixels[line][view->left + x]).text);
}

static void mark_cell(gf_picture *canvas, gf_box box, gf_cell_fate fate) {
    enum { ROOM_FOR_AN_EDGE = 8 };
    const bool large = box.width >= ROOM_FOR_AN_EDGE && box.height >= ROOM_FOR_AN_EDGE;
    /* On a bitmap, marking the unchanged bytes too would only discolour the whole picture. */
    if (large || fate != GF_CELL_SAME) {
        gf_ink_fill(canvas, box, marks[fate].tint);
    }
    if (large) {
        gf_ink_outline(canvas, box, marks[fate].edge);
    }
}

/* A sprite hides the cell behind it, so `around` becomes its outline. */
static int pointed_sprite(const gf_layout *layout, const gf_player *player, gf_box *around) {
    const gf_view *view = layout->region->views;
    const gf_box picture = layout->picture;
    const int scale = layout->scale;
    gf_box box;
    const int sprite = gf_sprite_at(&player->session.still.screen,
                                    view->left + (player->pointer_x - picture.x) / scale,
                                    view->top + (player->pointer_y - picture.y) / scale, &box);
    if (sprite >= 0) {
        *around = (gf_box){picture.x + (box.x - view->left) * scale - 1,
                           picture.y + (box.y - view->top) * scale - 1, box.width * scale + 2,
                           box.height * scale + 2};
    }
    return sprite;
}

void gf_draw_cells(gf_display *display, const gf_player *player) {
    const gf_screen *screen = &player->session.still.screen;
    const bool pointing =
        gf_box_holds(display->layout.picture, player->pointer_x, player->pointer_y);
    int pointed = -1;
    gf_box around = {0};
    for (int cell = 0; cell < screen->rows * screen->columns && (pointing || player->shows_cells);
         cell++) {
        const gf_box box = gf_layout_cell(&display->layout, screen, cell / screen->columns,
                                          cell % screen->columns);
        if (player->shows_cells && player->session.trace.cells[cell] != GF_CELL_UNTOUCHED) {
            mark_cell(&display->canvas, box, player->session.trace.cells[cell]);
        }
        if (gf_box_holds(box, player->pointer_x, player->pointer_y)) {
            pointed = cell;
            around = (gf_box){box.x - 1, box.y - 1, box.width + 2, box.height + 2};
        }
    }
    if (pointing && player->play.setup->model->game != NULL) {
        gf_describe_writers(display, player, pointed,
                            pointed_sprite(&display->layout, player, &around));
    }
    if (pointing) {
        gf_ink_outline(&display->canvas, around, GF_INK_TEXT);
        describe_pointed(display, player, pointed);
    }
}
