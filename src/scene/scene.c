#include "scene/scene.h"

#include "c64/bus.h"
#include "machine/clock.h"

#include <stdlib.h>
#include <string.h>

enum { BANK_DIRECTION = GF_C64_BANK + 2 };

gf_scene *gf_scene_new(gf_error *error) {
    gf_scene *scene = calloc(1, sizeof *scene);
    if (scene == NULL) {
        gf_error_set(error, "out of memory");
        return NULL;
    }
    scene->region = gf_c64.regions;
    scene->memory.bank_direction = 0x3F;
    return scene;
}

void gf_scene_free(gf_scene *scene) {
    if (scene != NULL) {
        free(scene->writes);
        free(scene);
    }
}

uint8_t *gf_scene_byte(gf_scene_memory *memory, uint16_t address, bool under_io) {
    if (under_io || !gf_c64_is_io_address(address)) {
        return &memory->ram[address];
    }
    if (address < GF_C64_SID) {
        return (address & 0x3F) < VIC_REGISTERS ? &memory->registers[address & 0x3F] : NULL;
    }
    if ((address & 0xFC00) == GF_C64_COLOUR_RAM) {
        return &memory->colours[address & 0x3FF];
    }
    if ((address & 0xFF0F) == GF_C64_BANK) {
        return &memory->bank_port;
    }
    return (address & 0xFF0F) == BANK_DIRECTION ? &memory->bank_direction : NULL;
}

bool gf_scene_add_write(gf_scene *scene, gf_scene_write write, gf_error *error) {
    if (scene->write_count == scene->write_capacity) {
        const size_t capacity = 2 * scene->write_capacity + 64;
        gf_scene_write *writes = realloc(scene->writes, capacity * sizeof *writes);
        if (writes == NULL) {
            return gf_error_set(error, "out of memory");
        }
        scene->writes = writes;
        scene->write_capacity = capacity;
    }
    scene->writes[scene->write_count++] = write;
    return true;
}

/* The index is part of the key because qsort is not stable. */
typedef struct sortable {
    uint64_t key;
    gf_scene_write write;
} sortable;

static int by_key(const void *left, const void *right) {
    const sortable *a = left;
    const sortable *b = right;
    return (a->key > b->key) - (a->key < b->key);
}

bool gf_scene_sort(gf_scene *scene, gf_error *error) {
    sortable *keyed = malloc((scene->write_count + 1) * sizeof *keyed);
    if (keyed == NULL) {
        return gf_error_set(error, "out of memory");
    }
    for (size_t i = 0; i < scene->write_count; i++) {
        const gf_scene_write write = scene->writes[i];
        keyed[i] = (sortable){(uint64_t)write.line << 48 | (uint64_t)write.cycle << 32 | i, write};
    }
    qsort(keyed, scene->write_count, sizeof *keyed, by_key);
    for (size_t i = 0; i < scene->write_count; i++) {
        scene->writes[i] = keyed[i].write;
    }
    free(keyed);
    return true;
}

static void no_program(gf_system *system, void *state) {
    (void)system;
    (void)state;
}

static void load(gf_system *system, const gf_scene_memory *memory) {
    gf_c64_fill_memory(system, memory->ram, memory->colours);
    for (unsigned i = 0; i < VIC_REGISTERS; i++) {
        gf_store(system, (uint16_t)(GF_C64_SPRITE_X(0) + i), memory->registers[i]);
    }
    gf_store(system, GF_C64_BANK, memory->bank_port);
    gf_store(system, BANK_DIRECTION, memory->bank_direction);
}

gf_run *gf_scene_start(const gf_scene *scene, const uint8_t *chargen, gf_error *error) {
    static const gf_model model = {.name = "scene", .machine = &gf_c64, .tick = no_program};
    gf_setup *setup = gf_setup_new(&model, error);
    if (setup == NULL) {
        return NULL;
    }
    setup->config.region = scene->region;
    if (chargen != NULL) {
        memcpy(setup->config.chargen, chargen, GF_CHARGEN_SIZE);
    }
    gf_run *run = gf_run_power_on(setup, error);
    gf_setup_release(setup);
    if (run != NULL) {
        load(run->system, &scene->memory);
    }
    return run;
}

void gf_scene_play_frame(const gf_scene *scene, gf_run *run) {
    gf_system *system = run->system;
    const uint64_t start = system->now;
    for (size_t i = 0; i < scene->write_count; i++) {
        const gf_scene_write *write = &scene->writes[i];
        gf_system_wait_until(system, start +
                                         (uint64_t)write->line * scene->region->cycles_per_line +
                                         write->cycle + 1);
        gf_c64_store_mapped(system, write->address, write->value, !write->under_io);
    }
    gf_system_wait_until(system, start + gf_region_frame_cycles(scene->region));
    gf_c64.catch_up(system);
}

bool gf_scene_draw(const gf_scene *scene, const uint8_t *chargen, gf_raster *raster,
                   gf_error *error) {
    gf_run *run = gf_scene_start(scene, chargen, error);
    if (run == NULL) {
        return false;
    }
    const uint64_t end = gf_region_picture_end(scene->region, 1);
    gf_system_attach(run->system, &(gf_probe){.raster = raster,
                                              .draw_from = gf_region_picture_end(scene->region, 0),
                                              .draw_until = end});
    while (run->system->now < end) {
        gf_scene_play_frame(scene, run);
    }
    gf_run_free(run);
    return true;
}
