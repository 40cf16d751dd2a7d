/* Also draws the scene, so that the VIC-II meets every sort of write. */
#include "fuzz/fuzz.h"

#include "scene/scene_file.h"

#include <string.h>

static void require_round_trip(const gf_scene *scene) {
    gf_buffer text = {0};
    gf_error error;
    gf_scene_write_json(scene, &text);
    gf_scene *again = gf_scene_parse(text.bytes, text.size, NULL, NULL, &error);
    REQUIRE(again != NULL && again->region == scene->region);
    REQUIRE(memcmp(&again->memory, &scene->memory, sizeof scene->memory) == 0);
    REQUIRE(again->write_count == scene->write_count);
    for (size_t i = 0; i < scene->write_count; i++) {
        const gf_scene_write *a = &again->writes[i];
        const gf_scene_write *b = &scene->writes[i];
        REQUIRE(a->line == b->line && a->cycle == b->cycle && a->address == b->address &&
                a->value == b->value && a->under_io == b->under_io);
    }
    gf_scene_free(again);
    gf_buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    gf_error error;
    gf_scene *scene = gf_scene_parse(bytes, size, NULL, NULL, &error);
    if (scene != NULL) {
        require_round_trip(scene);
        gf_raster *raster = malloc(sizeof *raster);
        REQUIRE(raster != NULL && gf_scene_draw(scene, NULL, raster, &error));
        free(raster);
        gf_scene_free(scene);
    }
    return 0;
}
