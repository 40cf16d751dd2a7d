#include "preview/layout.h"

#include "base/limits.h"

enum {
    STATUS_HEIGHT = 3 * GF_TEXT_LINE + 6,
    HEADING_HEIGHT = GF_TEXT_LINE + 2,
    LINE_NUMBERS_WIDTH = 3 * GF_LETTER + 2 * GF_MARGIN,
    BARS_WIDTH = 128,
    LEGEND_WIDTH = 32 * GF_LETTER,
    GRAPH_HEIGHT = 64,
    WITH_BARS = 2 * GF_MARGIN + LINE_NUMBERS_WIDTH + BARS_WIDTH,
    WITH_LEGEND = WITH_BARS + 2 * GF_MARGIN + LEGEND_WIDTH,
};

static int hidden_lines(const gf_region *region) {
    return (int)region->lines - region->views->height;
}

/* Besides the picture. A line that the picture leaves out needs one row of the bars. */
static int height_with_bars(const gf_region *region) {
    return HEADING_HEIGHT + hidden_lines(region) + GF_MARGIN + STATUS_HEIGHT;
}

static int largest_scale(const gf_region *region, int width, int height) {
    return GF_MIN(width / region->views->width, height / region->views->height);
}

static void place_panel(gf_layout *layout, bool with_legend) {
    const gf_box picture = layout->picture;
    const int hidden = hidden_lines(layout->region);
    const int room = layout->status.y - GF_MARGIN - HEADING_HEIGHT;
    const int spare = GF_MIN(room - picture.height, hidden * layout->scale);
    layout->bars = (gf_box){picture.x + picture.width + LINE_NUMBERS_WIDTH,
                            HEADING_HEIGHT + (room - picture.height - spare) / 2, BARS_WIDTH,
                            picture.height + spare};
    layout->picture.y = gf_layout_line(layout, (unsigned)layout->region->views->top).y;
    if (with_legend) {
        const int x = layout->bars.x + BARS_WIDTH + 2 * GF_MARGIN;
        const int graph_y = layout->status.y - GF_MARGIN - GRAPH_HEIGHT;
        layout->graph = (gf_box){x, graph_y, LEGEND_WIDTH, GRAPH_HEIGHT};
        layout->legend = (gf_box){x, 2, LEGEND_WIDTH, graph_y - HEADING_HEIGHT - 4};
    }
}

gf_layout gf_layout_fit(const gf_region *region, int width, int height, bool with_bars) {
    gf_layout layout = {region, .status = {0, height - STATUS_HEIGHT, width, STATUS_HEIGHT}};
    const int room = height - height_with_bars(region);
    int panel = largest_scale(region, width - WITH_LEGEND, room) > 0 ? WITH_LEGEND : WITH_BARS;
    layout.scale = with_bars ? largest_scale(region, width - panel, room) : 0;
    if (layout.scale <= 0) {
        panel = 0;
        layout.scale = GF_MAX(largest_scale(region, width, layout.status.y), 1);
    }
    gf_box *picture = &layout.picture;
    picture->width = region->views->width * layout.scale;
    picture->height = region->views->height * layout.scale;
    picture->x = (width - panel - picture->width) / 2;
    picture->y = (layout.status.y - picture->height) / 2;
    if (panel > 0) {
        picture->x += GF_MARGIN;
        place_panel(&layout, panel == WITH_LEGEND);
    }
    return layout;
}

gf_box gf_layout_size(const gf_region *region, int scale) {
    return (gf_box){.width = region->views->width * scale + WITH_LEGEND,
                    .height = region->views->height * scale + height_with_bars(region)};
}

gf_box gf_layout_least_size(const gf_region *region) {
    return (gf_box){.width = region->views->width, .height = region->views->height + STATUS_HEIGHT};
}

int gf_layout_zoom(const gf_region *region, int width, int height) {
    const gf_box roomy = gf_layout_size(region, 2);
    return GF_MAX(GF_MIN(width / roomy.width, height / roomy.height), 1);
}

/* Rows count from the picture's top. Those outside it share what room there is. */
static int row_top(const gf_layout *layout, int row) {
    const int hidden = hidden_lines(layout->region);
    const int inside = GF_MIN(GF_MAX(row, 0), layout->region->views->height);
    const int outside = row - inside + hidden / 2;
    return layout->bars.y + inside * layout->scale +
           outside * (layout->bars.height - layout->picture.height) / GF_MAX(hidden, 1);
}

gf_box gf_layout_line(const gf_layout *layout, unsigned line) {
    const int lines = (int)layout->region->lines;
    const int above = hidden_lines(layout->region) / 2;
    const int row = ((int)line - layout->region->views->top + above + lines) % lines - above;
    const int top = row_top(layout, row);
    return (gf_box){layout->bars.x, top, layout->bars.width, row_top(layout, row + 1) - top};
}

gf_box gf_layout_cell(const gf_layout *layout, const gf_screen *screen, int row, int column) {
    const gf_view *view = layout->region->views;
    const gf_screen_row *place = &screen->row[row];
    const int x = place->left + column * place->cell_width - view->left;
    const int y = place->line - view->top;
    const int left = GF_MAX(x, 0);
    const int top = GF_MAX(y, 0);
    const int width = GF_MIN(x + place->cell_width, view->width) - left;
    const int height = GF_MIN(y + place->height, view->height) - top;
    if (width <= 0 || height <= 0) {
        return (gf_box){0};
    }
    const int scale = layout->scale;
    return (gf_box){layout->picture.x + left * scale, layout->picture.y + top * scale,
                    width * scale, height * scale};
}

bool gf_box_holds(gf_box box, int x, int y) {
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}
