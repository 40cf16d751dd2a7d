#include "capture/screenshot.h"

#include "base/error.h"
#include "base/text.h"
#include "image/png_read.h"
#include "platform/files.h"

#include <string.h>

enum {
    /* More than this is no slip in one place but a property of the whole picture. */
    MOST_UNEVEN_PIXELS = 128,
    FEWEST_BLENDED_PIXELS = 128,
};

const char *gf_other_picture_format(const void *bytes, size_t size) {
    static const struct {
        const char *name, *magic;
        size_t offset;
    } formats[] = {{"JPEG", "\xFF\xD8\xFF", 0}, {"GIF", "GIF8", 0},
                   {"WebP", "WEBP", 8},         {"BMP", "BM", 0},
                   {"TIFF", "II*", 0},          {"IFF", "ILBM", 8}};
    for (size_t i = 0; i < GF_COUNT(formats); i++) {
        const size_t length = strlen(formats[i].magic);
        if (size >= formats[i].offset + length &&
            memcmp((const char *)bytes + formats[i].offset, formats[i].magic, length) == 0) {
            return formats[i].name;
        }
    }
    return NULL;
}

const gf_view *gf_view_of_size(const gf_region *region, int width, int height) {
    for (const gf_view *view = region->views; view->name != NULL; view++) {
        if (view->width == width && view->height == height) {
            return view;
        }
    }
    return NULL;
}

static bool refuse_size(const gf_machine *machine, const gf_picture *picture, gf_error *error) {
    char sizes[256] = "";
    for (const gf_region *region = machine->regions; region->name != NULL; region++) {
        for (const gf_view *view = region->views; view->name != NULL; view++) {
            char size[32];
            snprintf(size, sizeof size, "%d x %d", view->width, view->height);
            if (strstr(sizes, size) == NULL) {
                gf_list_append(sizes, sizeof sizes, size);
            }
        }
    }
    return gf_error_set(
        error,
        "the picture is cropped, or scaled by no whole factor: it is %d x %d, and a "
        "screenshot of the %s is %s or a multiple",
        picture->width, picture->height, machine->title, sizes);
}

static bool find_size(gf_screenshot *shot, const gf_machine *machine, const gf_picture *picture,
                      gf_error *error) {
    for (int scale = 1; scale <= picture->height; scale++) {
        const bool divides = picture->width % scale == 0 && picture->height % scale == 0;
        for (unsigned i = 0; divides && machine->regions[i].name != NULL; i++) {
            if (gf_view_of_size(&machine->regions[i], picture->width / scale,
                                picture->height / scale) != NULL) {
                shot->regions |= 1U << i;
            }
        }
        if (shot->regions != 0) {
            shot->scale = scale;
            return true;
        }
    }
    return refuse_size(machine, picture, error);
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
    shot->view = gf_view_of_size(shot->region, shot->picture.width, shot->picture.height);
    return hints->region == NULL || shot->regions == given ||
           gf_error_set(error, "the picture has the size of region %s, %d x %d, not that of %s",
                        shot->region->name, shot->view->width, shot->view->height,
                        hints->region->name);
}

static bool lies_between(uint32_t rgb, uint32_t one, uint32_t other) {
    bool between = rgb != one && rgb != other;
    for (int shift = 0; between && shift < 24; shift += 8) {
        const int level = (int)(rgb >> shift & 255);
        between = (level - (int)(one >> shift & 255)) * (level - (int)(other >> shift & 255)) <= 0;
    }
    return between;
}

/* Blurring makes colours that occur only on the way from one neighbour's colour to another's. */
static bool looks_blurred(const gf_image *image, const gf_reading *known) {
    const gf_picture *picture = &image->picture;
    const uint32_t *rgb = image->colours.rgb;
    const int width = picture->width;
    long pixels[256] = {0};
    long blended[256] = {0};
    for (int y = 1; y < picture->height - 1; y++) {
        const uint8_t *at = picture->pixels + y * width + 1;
        for (int x = 1; x < width - 1; x++, at++) {
            pixels[*at]++;
            blended[*at] += lies_between(rgb[*at], rgb[at[-1]], rgb[at[1]]) ||
                            lies_between(rgb[*at], rgb[at[-width]], rgb[at[width]]);
        }
    }
    long total = 0;
    for (int i = 0; i < image->colours.count; i++) {
        if ((known == NULL || known->colour[i] == GF_NO_COLOUR) && blended[i] * 2 > pixels[i]) {
            total += blended[i];
        }
    }
    return total >= FEWEST_BLENDED_PIXELS;
}

static bool has_strays(const gf_image *image, const gf_reading *reading) {
    bool strays = false;
    for (int i = 0; i < image->colours.count; i++) {
        strays |= reading->colour[i] == GF_NO_COLOUR;
    }
    return strays;
}

static bool refuse_blur(gf_error *error) {
    return gf_error_set(error, "the picture is blurred, as by a CRT filter, smooth scaling or JPEG "
                               "compression; use the emulator's own screenshot command");
}

static bool match_colours(gf_screenshot *shot, const gf_capture_hints *hints, const gf_image *image,
                          gf_error *error) {
    gf_colour_match *match = &shot->colours;
    const bool matched =
        gf_colours_match(match, hints->machine, &image->colours, hints->palette, error);
    const gf_reading *known = matched && match->fits ? match->readings : NULL;
    if (known != NULL && !has_strays(image, known)) {
        return true;
    }
    return looks_blurred(image, known) ? refuse_blur(error) : matched;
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

static bool is_even(const gf_picture *picture, int x, int y, int scale) {
    const uint8_t *block = picture->pixels + y * picture->width + x;
    bool even = true;
    for (int i = 1; even && i < scale * scale; i++) {
        even = block[i / scale * picture->width + i % scale] == block[0];
    }
    return even;
}

static bool fill_picture(gf_screenshot *shot, const gf_image *image, gf_error *error) {
    const int scale = shot->scale;
    const gf_reading *reading = shot->colours.readings;
    const bool can_mark = find_look_alikes(shot);
    uint8_t colours[256] = {0};
    for (int i = 0; i < image->colours.count; i++) {
        const int colour = reading->colour[i];
        colours[i] = colour == GF_NO_COLOUR ? shot->foreign : shot->drawn_as[colour];
    }
    if (!gf_picture_new(&shot->picture, image->picture.width / scale,
                        image->picture.height / scale)) {
        return gf_error_set(error, "out of memory");
    }
    uint8_t *pixel = shot->picture.pixels;
    int uneven = 0;
    for (int y = 0; y < image->picture.height; y += scale) {
        const uint8_t *row = image->picture.pixels + y * image->picture.width;
        for (int x = 0; x < image->picture.width; x += scale) {
            const bool even = scale == 1 || is_even(&image->picture, x, y, scale);
            *pixel++ = even ? colours[row[x]] : shot->foreign;
            uneven += !even;
        }
    }
    if (uneven > (can_mark ? MOST_UNEVEN_PIXELS : 0)) {
        return gf_error_set(error,
                            "the picture is blurred or shifted: it has %d times a screenshot's "
                            "size, but its pixels are not even blocks",
                            scale);
    }
    return can_mark || !has_strays(image, reading) ||
           gf_error_set(error, "the picture has a colour that its machine cannot show");
}

bool gf_screenshot_read(gf_screenshot *shot, const gf_capture_hints *hints, const void *bytes,
                        size_t size, gf_error *error) {
    *shot = (gf_screenshot){0};
    const char *format = gf_other_picture_format(bytes, size);
    if (format != NULL) {
        return gf_error_set(error, "a %s picture%s; have the emulator save a PNG", format,
                            strcmp(format, "JPEG") == 0 ? ", whose compression blurs the pixels"
                                                        : ", which goldframe does not read");
    }
    gf_image image;
    const bool read = gf_png_read(&image, bytes, size, error) &&
                      find_size(shot, hints->machine, &image.picture, error) &&
                      match_colours(shot, hints, &image, error) &&
                      fill_picture(shot, &image, error) && choose_region(shot, hints, error);
    gf_picture_free(&image.picture);
    if (!read) {
        gf_screenshot_free(shot);
    }
    return read;
}

bool gf_screenshot_load(gf_screenshot *shot, const gf_capture_hints *hints, const char *path,
                        gf_error *error) {
    gf_buffer file = {0};
    *shot = (gf_screenshot){0};
    return gf_file_read(path, &file, error) &&
           gf_file_parsed(path, &file,
                          gf_screenshot_read(shot, hints, file.bytes, file.size, error), error);
}

void gf_screenshot_free(gf_screenshot *shot) {
    gf_picture_free(&shot->picture);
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
    for (int i = 0; i < shot->picture.width * shot->picture.height; i++) {
        shot->picture.pixels[i] = change[shot->picture.pixels[i]];
    }
    shot->reading = reading;
}
