/* Turns one frame of a running model into a scene. */
#include "scene/scene.h"

#include "c64/bus.h"
#include "c64/screen.h"

#include <stdlib.h>
#include <string.h>

enum { BANK_SIZE = 0x4000 };

typedef struct recorder {
    gf_scene *scene;
    const gf_system *system;
    uint64_t start, end;
    bool started, failed;
    unsigned banks; /* a bit for each that the VIC-II looked at */
    gf_scene_memory latest;
    gf_error *error;
} recorder;

static uint64_t take_memory(void *context, gf_system *system) {
    recorder *recording = context;
    const gf_c64_memories c64 = gf_c64_memories_of(system);
    gf_scene_memory *memory = &recording->scene->memory;
    memcpy(memory->ram, c64.ram, sizeof memory->ram);
    memcpy(memory->colours, c64.colour_ram, sizeof memory->colours);
    memcpy(memory->registers, c64.registers, sizeof memory->registers);
    memory->registers[VIC_IRQ_FLAGS] = memory->registers[VIC_IRQ_MASK] = 0;
    memory->registers[VIC_SPRITE_HITS] = memory->registers[VIC_GRAPHICS_HITS] = 0;
    memory->bank_port = c64.bank_port;
    memory->bank_direction = c64.bank_direction;
    recording->latest = *memory;
    recording->banks = 1U << gf_c64_bank(c64.bank_port, c64.bank_direction) / BANK_SIZE;
    recording->started = true;
    return GF_NEVER;
}

static void add_write(recorder *recording, uint64_t time, gf_scene_write write) {
    const gf_region *region = recording->scene->region;
    write.line = (uint16_t)(time / region->cycles_per_line % region->lines);
    write.cycle = (uint16_t)(time % region->cycles_per_line);
    recording->failed |= !gf_scene_add_write(recording->scene, write, recording->error);
}

static bool is_register(const gf_scene_memory *memory, const uint8_t *byte, gf_vic_register index) {
    return byte == &memory->registers[index];
}

static void take_store(void *context, const gf_store_event *store) {
    recorder *recording = context;
    gf_scene_memory *latest = &recording->latest;
    const bool io = gf_c64_is_io_address(store->address);
    const bool under_io = io && !gf_c64_io_visible(recording->system);
    uint8_t *byte = gf_scene_byte(latest, store->address, under_io);
    if (!recording->started || store->time > recording->end || byte == NULL ||
        is_register(latest, byte, VIC_RASTER) || is_register(latest, byte, VIC_IRQ_FLAGS) ||
        is_register(latest, byte, VIC_IRQ_MASK)) {
        return;
    }
    /* Even the same colour again leaves a grey dot. */
    const bool is_colour =
        io && !under_io && store->address < GF_C64_SID && (store->address & 0x3F) >= VIC_BORDER;
    if (*byte != store->value || is_colour) {
        *byte = store->value;
        add_write(recording, store->time - 1,
                  (gf_scene_write){
                      .address = store->address, .value = store->value, .under_io = under_io});
        recording->banks |= gf_c64_banks_in_sight(recording->system);
    }
}

/* A scene's writes repeat, so each frame must first undo what the one before it left. */
static void add_undoing_writes(recorder *recording) {
    gf_scene *scene = recording->scene;
    for (int under_io = 0; under_io < 2; under_io++) {
        for (unsigned address = 0; address <= UINT16_MAX; address++) {
            const uint8_t *first = gf_scene_byte(&scene->memory, (uint16_t)address, under_io);
            uint8_t *last = gf_scene_byte(&recording->latest, (uint16_t)address, under_io);
            if (first != NULL && *first != *last) {
                *last = *first;
                add_write(recording, recording->start,
                          (gf_scene_write){
                              .address = (uint16_t)address, .value = *first, .under_io = under_io});
            }
        }
    }
}

static bool is_unseen(const recorder *recording, const gf_scene_write *write) {
    const bool to_ram = write->under_io || !gf_c64_is_io_address(write->address);
    return to_ram && !(recording->banks >> write->address / BANK_SIZE & 1);
}

static void finish(recorder *recording) {
    gf_scene *scene = recording->scene;
    gf_scene_write *made = scene->writes;
    const size_t made_count = scene->write_count;
    scene->writes = NULL;
    scene->write_count = scene->write_capacity = 0;
    for (size_t bank = 0; bank < 4; bank++) {
        if (!(recording->banks >> bank & 1)) {
            memset(scene->memory.ram + bank * BANK_SIZE, 0, BANK_SIZE);
            memset(recording->latest.ram + bank * BANK_SIZE, 0, BANK_SIZE);
        }
    }
    add_undoing_writes(recording);
    for (size_t i = 0; i < made_count; i++) {
        if (!is_unseen(recording, &made[i])) {
            recording->failed |= !gf_scene_add_write(scene, made[i], recording->error);
        }
    }
    free(made);
    recording->failed = recording->failed || !gf_scene_sort(scene, recording->error);
}

static bool record(recorder *recording, gf_run *run, uint32_t frame) {
    const gf_region *region = run->setup->config.region;
    recording->scene->region = region;
    recording->system = run->system;
    recording->end = gf_region_picture_end(region, frame);
    recording->start = recording->end - gf_region_frame_cycles(region);
    gf_system_attach(run->system, &(gf_probe){.context = recording,
                                              .on_store = take_store,
                                              .on_alarm = take_memory,
                                              .alarm = recording->start});
    while (run->system->now <= recording->end && gf_run_step(run)) {
    }
    finish(recording);
    return gf_run_check(run, recording->error) && !recording->failed;
}

gf_scene *gf_scene_record(gf_setup *setup, uint32_t frame, gf_error *error) {
    if (setup->config.machine != &gf_c64) {
        gf_error_set(error, "a scene is a C64 picture, and %s runs on the %s", setup->model->name,
                     setup->config.machine->title);
        return NULL;
    }
    recorder recording = {.scene = gf_scene_new(error), .error = error};
    gf_run *run = gf_run_power_on(setup, error);
    if (recording.scene == NULL || run == NULL || !record(&recording, run, frame)) {
        gf_scene_free(recording.scene);
        recording.scene = NULL;
    }
    gf_run_free(run);
    return recording.scene;
}
