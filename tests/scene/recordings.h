/* A scene's file against the picture of it that VICE drew. */
#ifndef TESTS_SCENE_RECORDINGS_H
#define TESTS_SCENE_RECORDINGS_H

#include "scene/scene_file.h"
#include "support/support.h"

typedef struct likeness {
    int differing, first_x, first_y; /* of the pixels that are not marked */
    int marked;
    bool in_doubt;
} likeness;

likeness compare_scene(const gf_scene *scene, const uint8_t *chargen, const gf_picture *real);
/* NAME.json and NAME.png, which is in the colours of that region, or if it is NULL of the
 * scene's own. Every write is made `delay` cycles late. */
likeness compare_recording(const char *path, const uint8_t *chargen, int delay,
                           const gf_region *colours);

#endif
