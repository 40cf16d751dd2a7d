/* Marks on the picture: the cells that a tick stored, and the one under the pointer. */
#include "base/limits.h"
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

static void describe_pointed(gf_display *display, const gf_player *player, const gf_screen *screen,
                             int cell) {
    const gf_layout *layout = &display->layout;
    const gf_still *still = &player->session.still;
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
static int pointed_sprite(const gf_layout *layout, const gf_player *player, const gf_screen *screen,
                          gf_box *around) {
    const gf_view *view = layout->region->views;
    const gf_box picture = layout->picture;
    const int scale = layout->scale;
    gf_box box;
    const int sprite = gf_sprite_at(screen, view->left + (player->pointer_x - picture.x) / scale,
                                    view->top + (player->pointer_y - picture.y) / scale, &box);
    if (sprite >= 0) {
        *around = (gf_box){picture.x + (box.x - view->left) * scale - 1,
                           picture.y + (box.y - view->top) * scale - 1, box.width * scale + 2,
                           box.height * scale + 2};
    }
    return sprite;
}

static int pointed_cell(const gf_layout *layout, const gf_player *player, const gf_screen *screen,
                        gf_box *around) {
    for (int cell = 0; cell < screen->rows * screen->columns; cell++) {
        const gf_box box =
            gf_layout_cell(layout, screen, cell / screen->columns, cell % screen->columns);
        if (gf_box_holds(box, player->pointer_x, player->pointer_y)) {
            *around = (gf_box){box.x - 1, box.y - 1, box.width + 2, box.height + 2};
            return cell;
        }
    }
    return -1;
}

/* Raster interrupts may have set another mode or other sprites since then. */
static bool recall_pointed_line(gf_display *display, const gf_player *player) {
    const gf_layout *layout = &display->layout;
    const gf_region *region = layout->region;
    const int line = region->views->top + (player->pointer_y - layout->picture.y) / layout->scale;
    const uint64_t frame = gf_region_frame_cycles(region);
    const uint64_t middle = (uint64_t)line * region->cycles_per_line + region->cycles_per_line / 2;
    const uint64_t now = player->session.still.time;
    const uint64_t ago = (now + 2 * frame - middle) % frame;
    return gf_history_screen(player->session.history, now - GF_MIN(ago, now), &display->under_beam);
}

static bool are_laid_out_alike(const gf_screen_row *one, const gf_screen_row *other) {
    return one->is_text == other->is_text && one->address == other->address &&
           one->left == other->left && one->line == other->line;
}

static void follow_pointer(gf_display *display, const gf_player *player) {
    const gf_screen *screen = &player->session.still.screen;
    const gf_screen *then = &display->under_beam;
    const bool names_source = player->play.setup->model->game != NULL && !player->seeking &&
                              !gf_player_moving(player) && recall_pointed_line(display, player);
    if (names_source && !are_laid_out_alike(screen->row, then->row)) {
        screen = then;
    }
    gf_box around = {0};
    const int cell = pointed_cell(&display->layout, player, screen, &around);
    if (names_source) {
        gf_describe_writers(display, player, then, cell,
                            pointed_sprite(&display->layout, player, then, &around));
    }
    gf_ink_outline(&display->canvas, around, GF_INK_TEXT);
    describe_pointed(display, player, screen, cell);
}

void gf_draw_cells(gf_display *display, const gf_player *player) {
    const gf_screen *screen = &player->session.still.screen;
    const uint8_t *fates = player->session.trace.cells;
    for (int cell = 0; cell < screen->rows * screen->columns && player->shows_cells; cell++) {
        if (fates[cell] != GF_CELL_UNTOUCHED) {
            mark_cell(&display->canvas,
                      gf_layout_cell(&display->layout, screen, cell / screen->columns,
                                     cell % screen->columns),
                      fates[cell]);
        }
    }
    if (gf_box_holds(display->layout.picture, player->pointer_x, player->pointer_y)) {
        follow_pointer(display, player);
    }
}
