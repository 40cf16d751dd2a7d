#include "translate/map.h"

#include "base/limits.h"

struct gf_map_entry {
    const void *key, *value;
};

static struct gf_map_entry *slot_of(const gf_map *map, const void *key) {
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    for (size_t i = (size_t)((uintptr_t)key * golden_ratio >> 32);; i++) {
        struct gf_map_entry *slot = &map->entries[i & (map->capacity - 1)];
        if (slot->key == NULL || slot->key == key) {
            return slot;
        }
    }
}

void *gf_map_get(const gf_map *map, const void *key) {
    return map->count > 0 ? (void *)slot_of(map, key)->value : NULL;
}

void gf_map_put(gf_job *job, gf_map *map, const void *key, const void *value) {
    if (2 * map->count >= map->capacity) {
        const gf_map old = *map;
        map->capacity = GF_MAX(4 * old.capacity, (size_t)16);
        map->entries = GF_NEW(job, struct gf_map_entry, map->capacity);
        for (size_t i = 0; i < old.capacity; i++) {
            if (old.entries[i].key != NULL) {
                *slot_of(map, old.entries[i].key) = old.entries[i];
            }
        }
    }
    struct gf_map_entry *slot = slot_of(map, key);
    map->count += slot->key == NULL;
    *slot = (struct gf_map_entry){key, value};
}
