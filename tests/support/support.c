#include "support/support.h"

#include "platform/files.h"
#include "platform/program.h"

#include <png.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { SKIPPED = 77 };

int run_tests(const char *name, const TTest *const *tests) {
    Suite *suite = suite_create(strrchr(name, '/') + 1);
    TCase *all = tcase_create("all");
    tcase_set_timeout(all, 0); /* ctest has the time limit */
    for (; *tests != NULL; tests++) {
        tcase_add_test(all, *tests);
    }
    suite_add_tcase(suite, all);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

void needs(const char *tool) {
    gf_path program;
    if (!(tool[0] == '/' && gf_file_exists(tool)) && !gf_program_search(&program, tool)) {
        const char *required = getenv("GOLDFRAME_REQUIRE_TOOLS");
        printf("%s is missing\n", tool);
        exit(required != NULL && required[0] != '\0' ? EXIT_FAILURE : SKIPPED);
    }
}

const char *third_party_file(const char *name) {
    static char path[GF_MAX_PATH];
    const char *folder = getenv("GOLDFRAME_THIRD_PARTY");
    snprintf(path, sizeof path, "%s/%s", folder ? folder : SOURCE_DIR "/../shared/reference", name);
    if (!gf_file_exists(path)) {
        printf("skipped: %s is missing\n", name);
        exit(SKIPPED);
    }
    return path;
}

#define FORMAT_PATH(path, format)                     \
    char(path)[GF_MAX_PATH];                          \
    va_list arguments;                                \
    va_start(arguments, format);                      \
    vsnprintf(path, sizeof(path), format, arguments); \
    va_end(arguments)

gf_buffer read_file(const char *format, ...) {
    FORMAT_PATH(path, format);
    gf_buffer contents = {0};
    gf_error error = {""};
    const bool read = gf_file_read(path, &contents, &error);
    ck_assert_msg(read, "%s", error.message);
    return contents;
}

gf_run *start_run(const gf_run_desc *desc) {
    gf_error error = {""};
    gf_run *run = gf_run_new(desc, &error);
    ck_assert_msg(run != NULL, "%s", error.message);
    return run;
}

gf_picture read_png(const gf_palette *palette, const char *format, ...) {
    FORMAT_PATH(path, format);
    png_image image = {.version = PNG_IMAGE_VERSION};
    ck_assert_msg(png_image_begin_read_from_file(&image, path), "%s: %s", path, image.message);
    image.format = PNG_FORMAT_RGB;
    uint8_t *rgb = malloc(PNG_IMAGE_SIZE(image));
    ck_assert(png_image_finish_read(&image, NULL, rgb, 0, NULL));
    gf_picture picture;
    ck_assert(gf_picture_new(&picture, (int)image.width, (int)image.height));
    for (int i = 0; i < picture.width * picture.height; i++) {
        const uint32_t colour = rgb[3 * i] << 16 | rgb[3 * i + 1] << 8 | rgb[3 * i + 2];
        int index = 0;
        while (index < palette->count && palette->rgb[index] != colour) {
            index++;
        }
        if (index == palette->count) {
            ck_abort_msg("%s: colour %06x is not in %s", path, colour, palette->name);
        }
        picture.pixels[i] = (uint8_t)index;
    }
    free(rgb);
    return picture;
}

uint32_t random_below(uint64_t *seed, uint32_t limit) {
    /* Knuth's MMIX constants. */
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((*seed >> 32) * limit >> 32);
}
