#include "capture/window.h"

/* The window along one axis, and what a C64's 38 columns or 24 rows leave of it. */
typedef struct aperture {
    int length, breadth;
    int narrow_start, narrow_length;
} aperture;

static const gf_view *extreme_view(const gf_region *region, int sign) {
    const gf_view *extreme = region->views;
    for (const gf_view *view = region->views; view->name != NULL; view++) {
        extreme = sign * view->width > sign * extreme->width ? view : extreme;
    }
    return extreme;
}

const gf_view *gf_window_view(const gf_region *region) {
    return extreme_view(region, -1);
}

const gf_view *gf_widest_view(const gf_region *region) {
    return extreme_view(region, 1);
}

const gf_view *gf_view_of_size(const gf_region *region, int width, int height) {
    for (const gf_view *view = region->views; view->name != NULL; view++) {
        if (view->width == width && view->height == height) {
            return view;
        }
    }
    return NULL;
}

/* Along one axis, how much of the plain border ends before each pixel, and how much begins. */
typedef struct sides {
    gf_edges opening, closing;
} sides;

static void find_columns(sides *found, const gf_picture *picture, int quiet) {
    gf_edges edges;
    gf_edges_across(&edges, picture);
    found->opening = found->closing = edges;
    for (int x = 1; x < edges.length; x++) {
        found->opening.at[x] = edges.at[x - 1] <= quiet ? edges.at[x] : 0;
        found->closing.at[x] = edges.at[x + 1] <= quiet ? edges.at[x] : 0;
    }
    /* A picture with no border on one side has it on the other. */
    for (int y = 0; y < picture->height; y++) {
        const uint8_t *row = picture->pixels + y * picture->width;
        found->opening.at[0] =
            (uint16_t)(found->opening.at[0] + (row[0] != row[picture->width - 1]));
    }
    found->closing.at[picture->width] = found->opening.at[0];
}

/* A row of the border has the colour of the side border beside it, whatever raster bars it has. */
static void find_rows(sides *found, const gf_picture *picture, int left, int width, int quiet) {
    const int beside = left > 0 ? left - 1 : left + width;
    found->opening = found->closing = (gf_edges){.length = picture->height};
    int above = 0;
    for (int y = 0; y < picture->height; y++) {
        const uint8_t *row = picture->pixels + y * picture->width;
        const uint8_t border = beside < picture->width ? row[beside] : picture->pixels[0];
        int lit = 0;
        for (int x = left; x < left + width; x++) {
            lit += row[x] != border;
        }
        found->opening.at[y] = (uint16_t)(above <= quiet ? lit : 0);
        found->closing.at[y] = (uint16_t)(lit <= quiet ? above : 0);
        above = lit;
    }
    found->closing.at[picture->height] = (uint16_t)above;
}

/* How much shows at both ends; 0 if that is too little to go by. */
static int strength(const sides *s, int start, int length, int breadth) {
    const int least = GF_MIN(s->opening.at[start], s->closing.at[start + length]);
    return 4 * least >= breadth ? least : 0;
}

static int place_axis(const sides *s, aperture a) {
    int place = GF_UNPLACED;
    int best = 0;
    for (int start = 0; start + a.length <= s->opening.length; start++) {
        const int wide = strength(s, start, a.length, a.breadth);
        const int narrow = strength(s, start + a.narrow_start, a.narrow_length, a.breadth);
        const int score = GF_MAX(2 * wide, narrow);
        if (score >= best) {
            place = score > best ? start : GF_UNPLACED;
            best = score;
        }
    }
    return place;
}

/* If the screen mostly has the border's colour, a frame drawn on it would pass for the border. */
static bool stands_out(const gf_picture *picture, gf_box content) {
    long alike = 0;
    for (int y = content.y; y < content.y + content.height; y++) {
        for (int x = content.x; x < content.x + content.width; x++) {
            alike += picture->pixels[y * picture->width + x] == picture->pixels[0];
        }
    }
    return 2 * alike < (long)content.width * content.height;
}

/* What is just as long as the window can lie only in one place. */
static int place_by_length(int length, int window, int content_start, int content_length) {
    const bool is_surrounded = content_start > 0 && content_start + content_length < length;
    return length == window                            ? 0
           : is_surrounded && content_length == window ? content_start
                                                       : GF_UNPLACED;
}

gf_point gf_window_by_border(const gf_picture *picture, const gf_view *window) {
    enum { QUIET = 16 }; /* pixels, such as grey dots */
    const gf_box content = gf_content_box(picture);
    gf_point place = {place_by_length(picture->width, window->width, content.x, content.width),
                      place_by_length(picture->height, window->height, content.y, content.height)};
    const bool between_bars = content.width > window->width;
    if ((place.x != GF_UNPLACED && place.y != GF_UNPLACED) ||
        !(between_bars || stands_out(picture, content))) {
        return place;
    }
    sides found;
    if (place.x == GF_UNPLACED) {
        find_columns(&found, picture, QUIET);
        place.x =
            place_axis(&found, (aperture){window->width, window->height, 7, window->width - 16});
    }
    if (place.x != GF_UNPLACED && place.y == GF_UNPLACED) {
        find_rows(&found, picture, place.x, window->width, QUIET);
        place.y =
            place_axis(&found, (aperture){window->height, window->width, 4, window->height - 8});
    }
    return place;
}

static int middle(int length, int window, int content_start, int content_length) {
    int start = (length - window) / 2;
    if (content_length > 0 && content_length <= window) {
        start = GF_MAX(GF_MIN(start, content_start), content_start + content_length - window);
    } else if (content_length > 0) {
        start = content_start + (content_length - window) / 2;
    }
    return start;
}

gf_point gf_window_in_middle(const gf_picture *picture, const gf_view *window) {
    const gf_box content = gf_content_box(picture);
    return (gf_point){middle(picture->width, window->width, content.x, content.width),
                      middle(picture->height, window->height, content.y, content.height)};
}

static gf_box box_of(const gf_view *view, const gf_region *region, gf_point place) {
    const gf_view *window = gf_window_view(region);
    return (gf_box){place.x + view->left - window->left, place.y + view->top - window->top,
                    view->width, view->height};
}

/* Whether the side borders end in bars of another colour, all the way down. No program draws that.
 */
static bool has_side_bars(const gf_picture *picture, gf_box content, gf_box window) {
    bool barred = content.x > 0 && content.x < window.x &&
                  content.x + content.width > window.x + window.width && content.y <= window.y &&
                  content.y + content.height >= window.y + window.height;
    for (int y = content.y; barred && y < content.y + content.height; y++) {
        const uint8_t *row = picture->pixels + y * picture->width + content.x;
        barred = row[0] != picture->pixels[0] && row[content.width - 1] != picture->pixels[0];
    }
    return barred;
}

/* A bar that ends within the usual view may be the border itself, so it is kept. */
static void trim_axis(int *start, int *length, int content_start, int content_length,
                      int usual_start, int usual_length) {
    const int content_end = content_start + content_length;
    int end = *start + *length;
    if (content_start <= usual_start && content_end >= usual_start + usual_length) {
        *start = GF_MAX(*start, content_start);
        end = GF_MIN(end, content_end);
    }
    *length = end - *start;
}

gf_box gf_screen_box(const gf_picture *picture, const gf_region *region, gf_point place) {
    const gf_box content = gf_content_box(picture);
    const gf_box usual = box_of(region->views, region, place);
    gf_box box = gf_box_overlap((gf_box){0, 0, picture->width, picture->height},
                                box_of(gf_widest_view(region), region, place));
    if (has_side_bars(picture, content, box_of(gf_window_view(region), region, place))) {
        return gf_box_overlap(box, content);
    }
    trim_axis(&box.x, &box.width, content.x, content.width, usual.x, usual.width);
    trim_axis(&box.y, &box.height, content.y, content.height, usual.y, usual.height);
    return box;
}

bool gf_find_outsider(const gf_picture *picture, gf_box screen, gf_point *found) {
    for (int y = 0; y < picture->height; y++) {
        const int nearest_y = GF_MIN(GF_MAX(y, screen.y), screen.y + screen.height - 1);
        for (int x = 0; x < picture->width; x++) {
            const int nearest_x = GF_MIN(GF_MAX(x, screen.x), screen.x + screen.width - 1);
            const uint8_t pixel = picture->pixels[y * picture->width + x];
            if (pixel != picture->pixels[0] &&
                pixel != picture->pixels[nearest_y * picture->width + nearest_x]) {
                *found = (gf_point){x, y};
                return true;
            }
        }
    }
    return false;
}
