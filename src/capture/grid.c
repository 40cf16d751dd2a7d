#include "capture/grid.h"

#include "capture/filters.h"
#include "capture/window.h"

enum { MOST_SCALES = 64 };

/* The scales that an axis may have, the largest first. The last is 1. */
typedef struct scales {
    int count;
    gf_grid_axis axis[MOST_SCALES];
} scales;

bool gf_grid_by_size(gf_grid *grid, const gf_machine *machine, const gf_picture *picture) {
    for (const gf_region *region = machine->regions; region->name != NULL; region++) {
        for (const gf_view *view = region->views; view->name != NULL; view++) {
            const int scale = picture->width / view->width;
            if (scale * view->width == picture->width && scale * view->height == picture->height) {
                *grid = (gf_grid){{scale, 0, view->width}, {scale, 0, view->height}};
                return true;
            }
        }
    }
    return false;
}

/* A few edges may be off it, so that a wrong pixel is a difference and not another scale. */
static bool find_phase(const gf_edges *edges, int scale, gf_grid_axis *axis) {
    enum { MOST_STRAYS = 256, SHARE = 8 };
    long on[MOST_SCALES + 1] = {0};
    long total = 0;
    int phase = 0;
    for (int at = 1; at < edges->length; at++) {
        on[at % scale] += edges->at[at];
        total += edges->at[at];
        phase = on[at % scale] > on[phase] ? at % scale : phase;
    }
    const int origin = phase > 0 ? phase - scale : 0;
    *axis = (gf_grid_axis){scale, origin, (edges->length - origin + scale - 1) / scale};
    return total - on[phase] <= GF_MIN(MOST_STRAYS, total / SHARE);
}

static scales find_scales(const gf_edges *edges, int window) {
    scales found = {0};
    for (int scale = GF_MIN(edges->length / window, MOST_SCALES); scale > 0; scale--) {
        found.count += find_phase(edges, scale, &found.axis[found.count]);
    }
    return found;
}

/* Wide pixels are one block or two, and only the sizes tell which. 0 if it cannot be right. */
static int likelihood(gf_grid grid, gf_box content, const gf_view *raster) {
    if (content.width > raster->width * grid.across.scale ||
        content.height > raster->height * grid.down.scale) {
        return 0;
    }
    const bool fits = grid.across.count <= raster->width && grid.down.count <= raster->height;
    return 1 + 2 * fits + (grid.across.scale == grid.down.scale);
}

static gf_view largest_raster(const gf_machine *machine) {
    gf_view largest = {0};
    for (const gf_region *region = machine->regions; region->name != NULL; region++) {
        largest.width = GF_MAX(largest.width, gf_widest_view(region)->width);
        largest.height = GF_MAX(largest.height, gf_widest_view(region)->height);
    }
    return largest;
}

static gf_view smallest_window(const gf_machine *machine) {
    gf_view smallest = *gf_window_view(machine->regions);
    for (const gf_region *region = machine->regions; region->name != NULL; region++) {
        smallest.height = GF_MIN(smallest.height, gf_window_view(region)->height);
    }
    return smallest;
}

static bool check_factor(const gf_edges *edges, int scale, int window, gf_error *error) {
    const double factor = gf_uneven_factor(edges, scale, (double)edges->length / window + 0.01);
    return factor == 0 ||
           gf_error_set(error,
                        "the picture is scaled by no whole factor, but by about %.2f; turn off the "
                        "emulator's aspect ratio correction, or use its own screenshot command",
                        factor);
}

bool gf_grid_by_edges(gf_grid *grid, const gf_machine *machine, const gf_decoded *image, bool wary,
                      gf_error *error) {
    const gf_picture *picture = &image->picture;
    const gf_view window = smallest_window(machine);
    const gf_view raster = largest_raster(machine);
    if (picture->width < window.width || picture->height < window.height) {
        return gf_error_set(error,
                            "the picture is cropped or shrunk too far: it is %d x %d, and must "
                            "hold the %s's display window of %d x %d",
                            picture->width, picture->height, machine->title, window.width,
                            window.height);
    }
    gf_edges columns;
    gf_edges rows;
    gf_edges_across(&columns, picture);
    gf_edges_down(&rows, picture);
    const scales across = find_scales(&columns, window.width);
    const scales down = find_scales(&rows, window.height);
    if (wary && !(check_factor(&columns, across.axis[0].scale, window.width, error) &&
                  check_factor(&rows, down.axis[0].scale, window.height, error))) {
        return false;
    }
    const gf_box content = gf_content_box(picture);
    int best = 0;
    for (int i = 0; i < across.count * down.count; i++) {
        const gf_grid next = {across.axis[i / down.count], down.axis[i % down.count]};
        if (likelihood(next, content, &raster) > best) {
            best = likelihood(next, content, &raster);
            *grid = next;
        }
    }
    return best > 0 ||
           gf_error_set(error,
                        "the picture is scaled by no whole factor, is cropped into the display "
                        "window, or has more in it than the %s's screen: what it shows is %d x %d",
                        machine->title, content.width, content.height);
}

int gf_grid_position(const gf_grid_axis *axis, int block) {
    return GF_MAX(axis->origin + block * axis->scale, 0);
}

static bool is_even(const gf_picture *picture, int left, int top, int right, int bottom) {
    const uint8_t colour = picture->pixels[top * picture->width + left];
    bool even = true;
    for (int y = top; y < GF_MIN(bottom, picture->height); y++) {
        for (int x = left; x < GF_MIN(right, picture->width); x++) {
            even &= picture->pixels[y * picture->width + x] == colour;
        }
    }
    return even;
}

int gf_grid_reduce(const gf_grid *grid, const gf_picture *picture, const uint8_t colours[256],
                   uint8_t mixed, gf_picture *reduced) {
    uint8_t *pixel = reduced->pixels;
    if (grid->across.scale == 1 && grid->down.scale == 1) {
        const uint8_t *from = picture->pixels;
        for (int i = picture->width * picture->height; i > 0; i--) {
            *pixel++ = colours[*from++];
        }
        return 0;
    }
    int uneven = 0;
    for (int row = 0; row < grid->down.count; row++) {
        const int top = gf_grid_position(&grid->down, row);
        const int bottom = gf_grid_position(&grid->down, row + 1);
        for (int column = 0; column < grid->across.count; column++) {
            const int left = gf_grid_position(&grid->across, column);
            const bool even =
                is_even(picture, left, top, gf_grid_position(&grid->across, column + 1), bottom);
            *pixel++ = even ? colours[picture->pixels[top * picture->width + left]] : mixed;
            uneven += !even;
        }
    }
    return uneven;
}
