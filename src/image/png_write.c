#include "image/png_write.h"

#include "platform/files.h"

#include <png.h>

static void append(png_structp writer, png_bytep bytes, size_t size) {
    gf_buffer_append(png_get_io_ptr(writer), bytes, size);
}

static void flush_nothing(png_structp writer) {
    (void)writer;
}

static void encode(png_structp writer, png_infop info, const gf_picture *picture,
                   const gf_palette *palette) {
    png_color colours[256];
    for (int i = 0; i < palette->count; i++) {
        const uint32_t rgb = palette->rgb[i];
        colours[i] = (png_color){(png_byte)(rgb >> 16), (png_byte)(rgb >> 8), (png_byte)rgb};
    }
    /* Few bits, no filter and light compression: writing is much of the time of a whole run. */
    png_set_IHDR(writer, info, (png_uint_32)picture->width, (png_uint_32)picture->height,
                 palette->count <= 16 ? 4 : 8, PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(writer, info, colours, palette->count);
    png_set_filter(writer, 0, PNG_FILTER_NONE);
    png_set_compression_level(writer, 3);
    png_set_check_for_invalid_index(writer, 0);
    png_write_info(writer, info);
    png_set_packing(writer);
    for (int y = 0; y < picture->height; y++) {
        png_write_row(writer, picture->pixels + y * picture->width);
    }
    png_write_end(writer, NULL);
}

void gf_png_write(const gf_picture *picture, const gf_palette *palette, gf_buffer *png) {
    png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(writer);
    if (info == NULL) {
        png->failed = true;
        png_destroy_write_struct(&writer, NULL);
        return;
    }
    if (setjmp(png_jmpbuf(writer)) == 0) {
        png_set_write_fn(writer, png, append, flush_nothing);
        encode(writer, info, picture, palette);
    } else {
        png->failed = true;
    }
    png_destroy_write_struct(&writer, &info);
}

bool gf_png_save(const char *path, const gf_picture *picture, const gf_palette *palette,
                 gf_error *error) {
    gf_buffer png = {0};
    gf_png_write(picture, palette, &png);
    const bool saved = gf_file_write(path, &png, error);
    gf_buffer_free(&png);
    return saved;
}
