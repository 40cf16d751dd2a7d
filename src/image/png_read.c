#include "image/png_read.h"

#include "base/limits.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { CHANNELS = 4, SIGNATURE_SIZE = 8, HASH_BITS = 10 };

typedef struct reading {
    const uint8_t *bytes;
    size_t size;
    gf_image *image;
    gf_error *error;
    uint8_t *row;
    uint16_t slots[1 << HASH_BITS]; /* 1 + the index of a colour, by its hash */
} reading;

bool gf_png_detect(const void *bytes, size_t size) {
    return size >= SIGNATURE_SIZE && png_sig_cmp(bytes, 0, SIGNATURE_SIZE) == 0;
}

static void take_bytes(png_structp reader, png_bytep bytes, size_t size) {
    reading *r = png_get_io_ptr(reader);
    if (size > r->size) {
        png_error(reader, "the file is cut short");
    }
    memcpy(bytes, r->bytes, size);
    r->bytes += size;
    r->size -= size;
}

static void on_error(png_structp reader, png_const_charp message) {
    gf_error_set(png_get_error_ptr(reader), "a damaged PNG: %s", message);
    png_longjmp(reader, 1);
}

static void on_warning(png_structp reader, png_const_charp message) {
    (void)reader;
    (void)message;
}

/* -1 if there is no room for another. */
static int index_of(reading *r, uint32_t rgb) {
    gf_palette *colours = &r->image->colours;
    size_t slot = rgb * 0x9E3779B1U >> (32 - HASH_BITS);
    for (; r->slots[slot] != 0; slot = (slot + 1) % GF_COUNT(r->slots)) {
        if (colours->rgb[r->slots[slot] - 1] == rgb) {
            return r->slots[slot] - 1;
        }
    }
    if (colours->count == GF_COUNT(colours->rgb)) {
        return -1;
    }
    colours->rgb[colours->count] = rgb;
    r->slots[slot] = (uint16_t)++colours->count;
    return colours->count - 1;
}

/* An interlaced row holds every `step`th pixel. */
static bool index_row(reading *r, int y, int first, int step) {
    const gf_picture *picture = &r->image->picture;
    const uint8_t *pixel = r->row;
    int index = 0;
    for (int x = first; x < picture->width; x += step, pixel += CHANNELS) {
        if (x == first || memcmp(pixel, pixel - CHANNELS, CHANNELS) != 0) {
            if (pixel[3] != 0xFF) {
                return gf_error_set(r->error, "the pixel at %d, %d is transparent", x, y);
            }
            index = index_of(r, (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]));
            if (index < 0) {
                return gf_error_set(r->error,
                                    "the picture is blurred: it has more than 256 colours, as from "
                                    "a CRT filter, smooth scaling or JPEG compression; use the "
                                    "emulator's own screenshot command");
            }
        }
        picture->pixels[y * picture->width + x] = (uint8_t)index;
    }
    return true;
}

static bool read_pass(png_structp reader, reading *r, int top, int left, int down, int across) {
    const gf_picture *picture = &r->image->picture;
    for (int y = top; y < picture->height && left < picture->width; y += down) {
        png_read_row(reader, r->row, NULL);
        if (!index_row(r, y, left, across)) {
            return false;
        }
    }
    return true;
}

static bool decode(png_structp reader, png_infop info, reading *r) {
    png_set_read_fn(reader, r, take_bytes);
    png_set_keep_unknown_chunks(reader, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_user_limits(reader, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(reader, info);
    const png_uint_32 width = png_get_image_width(reader, info);
    const png_uint_32 height = png_get_image_height(reader, info);
    if (width > GF_MAX_PICTURE_SIDE || height > GF_MAX_PICTURE_SIDE) {
        return gf_error_set(r->error, "a picture of %u x %u is past the limit of %d pixels a side",
                            (unsigned)width, (unsigned)height, GF_MAX_PICTURE_SIDE);
    }
    png_set_expand(reader);
    png_set_scale_16(reader);
    png_set_gray_to_rgb(reader);
    png_set_add_alpha(reader, 0xFFFF, PNG_FILLER_AFTER);
    png_read_update_info(reader, info);
    r->row = malloc(png_get_rowbytes(reader, info));
    if (r->row == NULL || !gf_picture_new(&r->image->picture, (int)width, (int)height)) {
        return gf_error_set(r->error, "out of memory");
    }
    if (png_get_interlace_type(reader, info) == PNG_INTERLACE_NONE) {
        return read_pass(reader, r, 0, 0, 1, 1);
    }
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++) {
        if (!read_pass(reader, r, PNG_PASS_START_ROW(pass), PNG_PASS_START_COL(pass),
                       PNG_PASS_ROW_OFFSET(pass), PNG_PASS_COL_OFFSET(pass))) {
            return false;
        }
    }
    return true;
}

static bool decode_or_fail(png_structp reader, png_infop info, reading *r) {
    if (setjmp(png_jmpbuf(reader)) != 0) {
        return false;
    }
    const bool decoded = decode(reader, info, r);
    if (decoded) {
        png_read_end(reader, NULL);
    }
    return decoded;
}

bool gf_png_read(gf_image *image, const void *bytes, size_t size, gf_error *error) {
    *image = (gf_image){.colours.name = "the picture's own"};
    if (!gf_png_detect(bytes, size)) {
        return gf_error_set(error, "not a PNG");
    }
    reading r = {.bytes = bytes, .size = size, .image = image, .error = error};
    png_structp reader = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png_create_info_struct(reader);
    const bool read =
        info != NULL ? decode_or_fail(reader, info, &r) : gf_error_set(error, "out of memory");
    png_destroy_read_struct(&reader, &info, NULL);
    free(r.row);
    if (!read) {
        gf_picture_free(&image->picture);
    }
    return read;
}
