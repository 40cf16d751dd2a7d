/* Scene files. */
#ifndef GF_SCENE_SCENE_FILE_H
#define GF_SCENE_SCENE_FILE_H

#include "scene/scene.h"

/* `path` is where the scene's "file" entries are looked for; if NULL they are refused. `region`, if
 * not NULL, replaces the scene's own. */
gf_scene *gf_scene_parse(const void *bytes, size_t size, const char *path, const char *region,
                         gf_error *error);
gf_scene *gf_scene_load(const char *path, const char *region, gf_error *error);
void gf_scene_write_json(const gf_scene *scene, gf_buffer *text);

#endif
