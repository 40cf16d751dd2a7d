/* A C64 picture without a program: what memory holds, and what is written while the beam runs. */
#ifndef GF_SCENE_SCENE_H
#define GF_SCENE_SCENE_H

#include "c64/vic.h"
#include "run/still.h"

typedef struct gf_scene_write {
    uint16_t line, cycle, address;
    uint8_t value;
    bool under_io; /* to the RAM at $D000-$DFFF */
} gf_scene_write;

typedef struct gf_scene_memory {
    uint8_t ram[0x10000];
    uint8_t colours[1024];
    uint8_t registers[VIC_REGISTERS];
    uint8_t bank_port, bank_direction;
} gf_scene_memory;

typedef struct gf_scene {
    const gf_region *region;
    gf_scene_memory memory;
    gf_scene_write *writes; /* in the beam's order, once sorted */
    size_t write_count, write_capacity;
} gf_scene;

/* All zeros, on PAL, with the bank's lines as outputs. */
gf_scene *gf_scene_new(gf_error *error);
void gf_scene_free(gf_scene *scene);
/* The byte that an address stands for; NULL for I/O that no picture depends on. */
uint8_t *gf_scene_byte(gf_scene_memory *memory, uint16_t address, bool under_io);
bool gf_scene_add_write(gf_scene *scene, gf_scene_write write, gf_error *error);
/* Writes on the same cycle keep their order. */
bool gf_scene_sort(gf_scene *scene, gf_error *error);

/* A machine at the start of frame 0 with the scene loaded. NULL for `chargen` is our font. */
gf_run *gf_scene_start(const gf_scene *scene, const uint8_t *chargen, gf_error *error);
/* Runs that machine through one more frame of the scene's writes. */
void gf_scene_play_frame(const gf_scene *scene, gf_run *run);
/* Draws the scene's picture: its second frame. */
bool gf_scene_draw(const gf_scene *scene, const uint8_t *chargen, gf_raster *raster,
                   gf_error *error);

/* The scene that gives the picture of one frame of a C64 model. */
gf_scene *gf_scene_record(gf_setup *setup, uint32_t frame, gf_error *error);

#endif
