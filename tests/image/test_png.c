#include "support/verifying.h"

#include "image/image_read.h"

START_TEST(a_png_keeps_every_pixel) {
    uint64_t seed = 2;
    for (int i = 0; i < 100; i++) {
        gf_palette palette = {.count = 1 + (int)random_below(&seed, 256)};
        for (int colour = 0; colour < palette.count; colour++) {
            palette.rgb[colour] = random_below(&seed, 1 << 24);
        }
        gf_picture picture;
        ck_assert(
            gf_picture_new(&picture, 1 + random_below(&seed, 70), 1 + random_below(&seed, 70)));
        for (int at = 0; at < picture.width * picture.height; at++) {
            picture.pixels[at] = random_below(&seed, palette.count);
        }
        gf_buffer png = png_of(&picture, &palette);
        gf_decoded image;
        gf_error error;
        ck_assert(!gf_image_read(&image, png.bytes, random_below(&seed, png.size), &error));
        ck_assert(gf_image_read(&image, png.bytes, png.size, &error));
        int wrong = 0;
        for (int at = 0; at < picture.width * picture.height; at++) {
            wrong += image.colours.rgb[image.picture.pixels[at]] != palette.rgb[picture.pixels[at]];
        }
        ck_assert_int_eq(wrong, 0);
        gf_picture_free(&image.picture);
        gf_picture_free(&picture);
        gf_buffer_free(&png);
    }
}
END_TEST

int main(void) {
    return RUN_TESTS(a_png_keeps_every_pixel);
}
