/* Scenes with every kind of store and trick. Each 24 in a row cover all regions and banks. */
#ifndef TESTS_RANDOM_SCENE_H
#define TESTS_RANDOM_SCENE_H

#include "scene/scene.h"

/* It leaves one of banks 0 to 2 empty. */
gf_scene *random_scene(unsigned number, uint64_t *seed);

#endif
