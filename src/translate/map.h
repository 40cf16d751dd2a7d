/* A table from one pointer to another, such as from an interned name. Zeroed, it is empty. */
#ifndef GF_TRANSLATE_MAP_H
#define GF_TRANSLATE_MAP_H

#include "translate/job.h"

/* It cannot be listed, because its order would differ from run to run. */
typedef struct gf_map {
    struct gf_map_entry *entries;
    size_t count, capacity;
} gf_map;

void *gf_map_get(const gf_map *map, const void *key); /* NULL if absent */
void gf_map_put(gf_job *job, gf_map *map, const void *key, const void *value);

#endif
