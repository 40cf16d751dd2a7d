#include "image/image_read.h"

#include "base/limits.h"
#include "image/decode.h"

#include <stdlib.h>
#include <string.h>

enum { HASH_BITS = 10, SLOTS = 1 << HASH_BITS };

/* A slot holds 1 + the index of a colour, by its hash. -1 if there is no room for another. */
static int index_of(gf_palette *colours, uint16_t slots[SLOTS], uint32_t rgb) {
    size_t slot = rgb * 0x9E3779B1U >> (32 - HASH_BITS);
    for (; slots[slot] != 0; slot = (slot + 1) % SLOTS) {
        if (colours->rgb[slots[slot] - 1] == rgb) {
            return slots[slot] - 1;
        }
    }
    if (colours->count == GF_COUNT(colours->rgb)) {
        return -1;
    }
    colours->rgb[colours->count] = rgb;
    slots[slot] = (uint16_t)++colours->count;
    return colours->count - 1;
}

static bool index_pixels(gf_decoded *image, const gf_rgba *rgba, gf_error *error) {
    uint16_t slots[SLOTS] = {0};
    const int count = rgba->width * rgba->height;
    const uint8_t *pixel = rgba->pixels;
    uint8_t *indices = image->picture.pixels;
    int index = 0;
    for (int i = 0; i < count; i++, pixel += GF_RGBA_SIZE) {
        if (i == 0 || memcmp(pixel, pixel - GF_RGBA_SIZE, GF_RGBA_SIZE) != 0) {
            if (pixel[3] != 0xFF) {
                return gf_error_set(error, "the pixel at %d, %d is transparent", i % rgba->width,
                                    i / rgba->width);
            }
            index = index_of(&image->colours, slots,
                             (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]));
            if (index < 0) {
                return gf_error_set(error,
                                    "the picture is blurred: it has more than 256 colours, as from "
                                    "a CRT filter, smooth scaling or JPEG compression; use the "
                                    "emulator's own screenshot command");
            }
        }
        indices[i] = (uint8_t)index;
    }
    return true;
}

bool gf_image_read(gf_decoded *image, const void *bytes, size_t size, gf_error *error) {
    gf_rgba rgba;
    const bool decoded = gf_decode(&rgba, bytes, size, error);
    *image = (gf_decoded){.colours.name = "the picture's own", .is_picture = rgba.is_picture};
    const bool read = decoded &&
                      (gf_picture_new(&image->picture, rgba.width, rgba.height) ||
                       gf_error_set(error, "out of memory")) &&
                      index_pixels(image, &rgba, error);
    free(rgba.pixels);
    if (!read) {
        gf_picture_free(&image->picture);
    }
    return read;
}
