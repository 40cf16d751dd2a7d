#include "capture/screenshot.h"

#include "base/error.h"
#include "base/text.h"
#include "capture/filters.h"
#include "platform/files.h"

#include <string.h>

/* More than this is no slip in one place but a property of the whole picture. */
enum { MOST_UNEVEN_PIXELS = 128 };

static bool has_strays(const gf_decoded *image, const gf_reading *reading) {
    bool strays = false;
    for (int i = 0; i < image->colours.count; i++) {
        strays |= reading->colour[i] == GF_NO_COLOUR;
    }
    return strays;
}

static bool refuse_scanlines(gf_error *error) {
    return gf_error_set(error,
                        "the picture has the dark scanlines of a CRT filter; turn the filter "
                        "off, or use the emulator's own screenshot command");
}

static bool has_scanlines(const gf_decoded *image, const gf_machine *machine) {
    return gf_has_scanlines(image,
                            image->picture.height / gf_window_view(machine->regions)->height);
}

static bool refuse_blur(gf_error *error) {
    return gf_error_set(error, "the picture is blurred, as by a CRT filter, smooth scaling or JPEG "
                               "compression; use the emulator's own screenshot command");
}

static bool match_colours(gf_screenshot *shot, const gf_capture_hints *hints,
                          const gf_decoded *image, gf_error *error) {
    gf_colour_match *match = &shot->colours;
    const bool matched =
        gf_colours_match(match, hints->machine, &image->colours, hints->palette, error);
    const gf_reading *known = matched && match->fits ? match->readings : NULL;
    if (known != NULL && !has_strays(image, known)) {
        return true;
    }
    if (has_scanlines(image, hints->machine)) {
        return refuse_scanlines(error);
    }
    return gf_looks_blurred(image, known) ? refuse_blur(error) : matched;
}

/* False if all 256 colours are in use and distinct, so that none is left to be the foreign one. */
static bool find_look_alikes(gf_screenshot *shot) {
    const gf_palette *palette = &shot->colours.palette;
    shot->foreign = UINT8_MAX;
    for (int i = 0; i < 256; i++) {
        int first = i < palette->count && shot->colours.fits ? 0 : i;
        while (first < i && palette->rgb[first] != palette->rgb[i]) {
            first++;
        }
        shot->drawn_as[i] = (uint8_t)first;
        shot->has_look_alikes |= first != i;
        if (first != i && palette->count == 256) {
            shot->foreign = (uint8_t)i;
        }
    }
    return palette->count < 256 || shot->has_look_alikes;
}

/* Fills `whole`, and tells whether its pixels are even blocks of the grid. */
static bool reduce(gf_screenshot *shot, const gf_decoded *image, bool *even, gf_error *error) {
    const gf_reading *reading = shot->colours.readings;
    const bool can_mark = find_look_alikes(shot);
    uint8_t colours[256] = {0};
    for (int i = 0; i < image->colours.count; i++) {
        const int colour = reading->colour[i];
        colours[i] = colour == GF_NO_COLOUR ? shot->foreign : shot->drawn_as[colour];
    }
    gf_picture_free(&shot->whole);
    if (!gf_picture_new(&shot->whole, shot->grid.across.count, shot->grid.down.count)) {
        return gf_error_set(error, "out of memory");
    }
    *even = gf_grid_reduce(&shot->grid, &image->picture, colours, shot->foreign, &shot->whole) <=
            (can_mark ? MOST_UNEVEN_PIXELS : 0);
    return can_mark || !has_strays(image, reading) ||
           gf_error_set(error, "the picture has a colour that its machine cannot show");
}

static bool refuse_blocks(int scale, gf_error *error) {
    return gf_error_set(error,
                        "the picture is blurred or shifted: it has %d times a screenshot's size, "
                        "but its pixels are not even blocks",
                        scale);
}

static bool unscale(gf_screenshot *shot, const gf_capture_hints *hints, const gf_decoded *image,
                    gf_error *error) {
    bool even = false;
    if (gf_grid_by_size(&shot->grid, hints->machine, &image->picture) &&
        !reduce(shot, image, &even, error)) {
        return false;
    }
    if (even) {
        return true;
    }
    /* A larger picture around a smaller screen can have such a size by chance. */
    const int by_size = shot->grid.across.scale;
    const bool wary = hints->window == NULL;
    if (wary && has_scanlines(image, hints->machine)) {
        return refuse_scanlines(error);
    }
    if (!gf_grid_by_edges(&shot->grid, hints->machine, image, wary, error)) {
        return false;
    }
    const int scale = shot->grid.across.scale;
    if (wary && scale == by_size && shot->grid.down.scale == by_size) {
        return refuse_blocks(scale, error);
    }
    return reduce(shot, image, &even, error) && (even || refuse_blocks(scale, error));
}

/* A bit for each region that has a view of the picture's size, or else room for it. */
static unsigned regions_by_size(const gf_screenshot *shot, const gf_machine *machine, bool exact) {
    const int width = shot->whole.width;
    const int height = shot->whole.height;
    unsigned regions = 0;
    for (unsigned i = 0; machine->regions[i].name != NULL; i++) {
        const gf_region *region = &machine->regions[i];
        const gf_view *widest = gf_widest_view(region);
        regions |= (unsigned)(exact ? gf_view_of_size(region, width, height) != NULL
                                    : width <= widest->width && height <= widest->height)
                   << i;
    }
    return regions;
}

/* What is too large for a region can still be its screen between bars, if more speaks for that. */
static unsigned regions_possible(const gf_screenshot *shot, const gf_capture_hints *hints) {
    const gf_region *regions = hints->machine->regions;
    unsigned holding = 0;
    unsigned all = 0;
    for (unsigned i = 0; regions[i].name != NULL; i++) {
        holding |= (unsigned)(gf_window_view(&regions[i])->height <= shot->whole.height) << i;
        all |= 1U << i;
    }
    const unsigned roomy = regions_by_size(shot, hints->machine, false);
    const unsigned coloured = (shot->colours.regions & all) != all ? shot->colours.regions : 0;
    return holding & (roomy == 0 || hints->region != NULL ? all : roomy | coloured);
}

/* `pal` and `ntsc` stand for either chip with that timing, as far as the colours allow. */
static unsigned regions_meant(const gf_screenshot *shot, const gf_capture_hints *hints) {
    const gf_region *regions = hints->machine->regions;
    const unsigned named = 1U << (hints->region - regions);
    unsigned meant = named;
    for (unsigned i = 0; regions[i].name != NULL; i++) {
        meant |= (unsigned)(regions[i].variant_of == hints->region) << i;
    }
    return meant & shot->colours.regions ? meant & shot->colours.regions : named;
}

static bool choose_region(gf_screenshot *shot, const gf_capture_hints *hints, gf_error *error) {
    const gf_region *regions = hints->machine->regions;
    const unsigned given = hints->region != NULL ? regions_meant(shot, hints) : 0;
    if (shot->regions & given) {
        shot->regions = given;
    } else if (shot->regions & shot->colours.regions) {
        shot->regions &= shot->colours.regions;
    }
    shot->region = regions;
    while (!(shot->regions & 1U << (shot->region - regions))) {
        shot->region++;
    }
    return hints->region == NULL || shot->regions == given ||
           gf_error_set(error, "the picture has the size of region %s, %d x %d, not that of %s",
                        shot->region->name, shot->whole.width, shot->whole.height,
                        hints->region->name);
}

static bool read_coordinate(gf_text *rest, const gf_grid_axis *axis, int window, int *block) {
    gf_text word;
    uint64_t pixel;
    if (!gf_text_next_word(rest, ",", &word) ||
        !gf_text_number(word, GF_MAX_PICTURE_SIDE, &pixel)) {
        return false;
    }
    *block = ((int)pixel - axis->origin) / axis->scale;
    return *block + window <= axis->count;
}

static bool place_by_hint(gf_screenshot *shot, const char *hint, gf_error *error) {
    const gf_view *window = gf_window_view(shot->region);
    const gf_point last = gf_screenshot_in_file(
        shot, (gf_point){shot->whole.width - window->width, shot->whole.height - window->height});
    gf_text rest = gf_text_of(hint);
    shot->placing = GF_PLACED_BY_HINT;
    return (read_coordinate(&rest, &shot->grid.across, window->width, &shot->place.x) &&
            read_coordinate(&rest, &shot->grid.down, window->height, &shot->place.y) &&
            gf_text_trim(rest).length == 0) ||
           gf_error_set(error,
                        "--window: '%s' is not X,Y, from 0,0 to %d,%d, the pixel of this picture "
                        "at the top left corner of the display window",
                        hint, last.x, last.y);
}

static void place_by_picture(gf_screenshot *shot) {
    const gf_view *window = gf_window_view(shot->region);
    const gf_point border = shot->by_border = gf_window_by_border(&shot->whole, window);
    const gf_point middle = gf_window_in_middle(&shot->whole, window);
    shot->place = (gf_point){border.x != GF_UNPLACED ? border.x : middle.x,
                             border.y != GF_UNPLACED ? border.y : middle.y};
    shot->placing = border.x != GF_UNPLACED && border.y != GF_UNPLACED ? GF_PLACED_BY_BORDER
                                                                       : GF_PLACED_BY_GUESS;
}

static gf_point place_in(const gf_view *view, const gf_region *region) {
    const gf_view *window = gf_window_view(region);
    return (gf_point){window->left - view->left, window->top - view->top};
}

static bool locate(gf_screenshot *shot, const gf_capture_hints *hints, gf_error *error) {
    const bool may_be_view =
        hints->window == NULL && shot->grid.across.origin == 0 && shot->grid.down.origin == 0;
    const unsigned sized = may_be_view ? regions_by_size(shot, hints->machine, true) : 0;
    shot->regions = sized != 0 ? sized : regions_possible(shot, hints);
    if (!choose_region(shot, hints, error) ||
        (hints->window != NULL && !place_by_hint(shot, hints->window, error))) {
        return false;
    }
    if (sized != 0) {
        shot->place = place_in(gf_view_of_size(shot->region, shot->whole.width, shot->whole.height),
                               shot->region);
    } else if (hints->window == NULL) {
        place_by_picture(shot);
    }
    /* Room for any part. */
    if (!gf_picture_new(&shot->picture, GF_MIN(shot->whole.width, GF_RASTER_MAX_WIDTH),
                        GF_MIN(shot->whole.height, GF_RASTER_MAX_LINES))) {
        return gf_error_set(error, "out of memory");
    }
    gf_screenshot_use_region(shot, shot->region);
    return true;
}

bool gf_screenshot_from(gf_screenshot *shot, const gf_capture_hints *hints, const gf_decoded *image,
                        gf_error *error) {
    *shot = (gf_screenshot){0};
    const bool read = match_colours(shot, hints, image, error) &&
                      unscale(shot, hints, image, error) && locate(shot, hints, error);
    if (!read) {
        gf_screenshot_free(shot);
    }
    return read;
}

bool gf_screenshot_load(gf_screenshot *shot, const gf_capture_hints *hints, const char *path,
                        gf_error *error) {
    gf_buffer file = {0};
    gf_decoded image = {0};
    *shot = (gf_screenshot){0};
    const bool loaded = gf_file_read(path, &file, error) &&
                        gf_file_parsed(path, &file,
                                       gf_image_read(&image, file.bytes, file.size, error) &&
                                           gf_screenshot_from(shot, hints, &image, error),
                                       error);
    gf_picture_free(&image.picture);
    return loaded;
}

void gf_screenshot_free(gf_screenshot *shot) {
    gf_picture_free(&shot->picture);
    gf_picture_free(&shot->whole);
}

static void cut_part(gf_screenshot *shot) {
    const gf_box part = shot->part;
    shot->picture.width = part.width;
    shot->picture.height = part.height;
    for (int y = 0; y < part.height; y++) {
        memcpy(shot->picture.pixels + y * part.width,
               shot->whole.pixels + (part.y + y) * shot->whole.width + part.x, (size_t)part.width);
    }
}

void gf_screenshot_use_reading(gf_screenshot *shot, int reading) {
    if (reading == shot->reading) {
        return;
    }
    const int16_t *before = shot->colours.readings[shot->reading].colour;
    const int16_t *after = shot->colours.readings[reading].colour;
    uint8_t change[256];
    memset(change, shot->foreign, sizeof change);
    for (int i = 0; i < 256; i++) {
        if (before[i] != GF_NO_COLOUR) {
            change[shot->drawn_as[before[i]]] = shot->drawn_as[after[i]];
        }
    }
    for (int i = 0; i < shot->whole.width * shot->whole.height; i++) {
        shot->whole.pixels[i] = change[shot->whole.pixels[i]];
    }
    cut_part(shot);
    shot->reading = reading;
}

void gf_screenshot_use_region(gf_screenshot *shot, const gf_region *region) {
    if (shot->whole.pixels == NULL) {
        return;
    }
    const gf_view *window = gf_window_view(region);
    const gf_view *sized = gf_view_of_size(region, shot->whole.width, shot->whole.height);
    const gf_point place = shot->place;
    const int inset = shot->inset;
    const bool is_view = sized != NULL && inset == 0 && place_in(sized, region).x == place.x &&
                         place_in(sized, region).y == place.y;
    if (is_view) {
        shot->part = (gf_box){0, 0, sized->width, sized->height};
    } else if (inset > 0) {
        shot->part = (gf_box){place.x + inset, place.y + inset, window->width - 2 * inset,
                              window->height - 2 * inset};
    } else {
        shot->part = gf_screen_box(&shot->whole, region, place);
    }
    shot->view =
        (gf_view){is_view ? sized->name : "other", shot->part.width, shot->part.height,
                  window->left + shot->part.x - place.x, window->top + shot->part.y - place.y};
    cut_part(shot);
}

void gf_screenshot_move(gf_screenshot *shot, gf_point place, int inset) {
    shot->place = place;
    shot->inset = inset;
    if (shot->placing == GF_PLACED_BY_BORDER || shot->placing == GF_PLACED_BY_GUESS) {
        const bool shown = place.x == shot->by_border.x && place.y == shot->by_border.y;
        shot->placing = shown ? GF_PLACED_BY_BORDER : GF_PLACED_BY_GUESS;
    }
    gf_screenshot_use_region(shot, shot->region);
}

gf_point gf_screenshot_in_file(const gf_screenshot *shot, gf_point place) {
    return (gf_point){gf_grid_position(&shot->grid.across, place.x),
                      gf_grid_position(&shot->grid.down, place.y)};
}

bool gf_screenshot_check_outside(const gf_screenshot *shot, gf_error *error) {
    gf_point found;
    if (shot->placing == GF_PLACED_BY_SIZE || !gf_find_outsider(&shot->whole, shot->part, &found)) {
        return true;
    }
    found = gf_screenshot_in_file(shot, found);
    return gf_error_set(error,
                        "the picture shows something at x %d, y %d, which is outside the machine's "
                        "screen; crop it to the screen",
                        found.x, found.y);
}
