#include "scene/recordings.h"

#include <string.h>

likeness compare_scene(const gf_scene *scene, const uint8_t *chargen, const gf_picture *real) {
    static gf_raster raster;
    const gf_view *view = scene->region->views;
    const int lines = (int)scene->region->lines;
    gf_error error;
    ck_assert(gf_scene_draw(scene, chargen, &raster, &error));
    ck_assert(view->width == real->width && view->height == real->height);
    likeness seen = {.in_doubt = gf_raster_doubt(&raster, lines, view) != NULL};
    for (int y = 0; y < view->height; y++) {
        const int line = (view->top + y) % lines;
        for (int x = 0; x < view->width; x++) {
            if (gf_raster_is_unknown(&raster, line, view->left + x)) {
                seen.marked++;
            } else if (raster.pixels[line][view->left + x] != real->pixels[y * view->width + x] &&
                       seen.differing++ == 0) {
                seen.first_x = x;
                seen.first_y = y;
            }
        }
    }
    return seen;
}

likeness compare_recording(const char *path, const uint8_t *chargen, int delay,
                           const gf_region *colours) {
    gf_error error;
    gf_palette palette;
    gf_scene *scene = gf_scene_load(path, NULL, &error);
    ck_assert_msg(scene != NULL, "%s", error.message);
    for (size_t i = 0; i < scene->write_count; i++) {
        scene->writes[i].cycle += delay;
    }
    gf_c64.default_palette(colours != NULL ? colours : scene->region, &palette);
    gf_picture real = read_png(&palette, "%.*s.png", (int)(strlen(path) - strlen(".json")), path);
    const likeness seen = compare_scene(scene, chargen, &real);
    gf_picture_free(&real);
    gf_scene_free(scene);
    return seen;
}
