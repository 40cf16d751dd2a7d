#include "scene/scene_file.h"

#include "base/json.h"

/* A longer run of zeros is left out. */
enum { LONGEST_GAP = 64 };

static void add_load(json_t *loads, size_t address, const uint8_t *bytes, size_t count,
                     bool under_io) {
    gf_buffer hex = {0};
    for (size_t i = 0; i < count; i++) {
        gf_buffer_printf(&hex, "%02x", bytes[i]);
    }
    json_array_append_new(loads,
                          json_pack("{sI ss so*}", "address", (json_int_t)address, "hex",
                                    gf_buffer_text(&hex), "ram", under_io ? json_true() : NULL));
    gf_buffer_free(&hex);
}

static void add_ram(json_t *loads, const uint8_t *ram, size_t start, size_t end, bool under_io) {
    for (size_t first = start; first < end; first++) {
        if (ram[first] == 0) {
            continue;
        }
        size_t last = first;
        for (size_t at = first; at < end && at <= last + LONGEST_GAP; at++) {
            last = ram[at] != 0 ? at : last;
        }
        add_load(loads, first, ram + first, last - first + 1, under_io);
        first = last;
    }
}

void gf_scene_write_json(const gf_scene *scene, gf_buffer *text) {
    const gf_scene_memory *memory = &scene->memory;
    json_t *loads = json_array();
    add_ram(loads, memory->ram, 0, 0xD000, false);
    add_ram(loads, memory->ram, 0xD000, 0xE000, true);
    add_ram(loads, memory->ram, 0xE000, 0x10000, false);
    add_load(loads, GF_C64_COLOUR_RAM, memory->colours, sizeof memory->colours, false);
    add_load(loads, GF_C64_SPRITE_X(0), memory->registers, sizeof memory->registers, false);
    add_load(loads, GF_C64_BANK, &memory->bank_port, 1, false);
    if (memory->bank_direction != 0x3F) {
        add_load(loads, GF_C64_BANK + 2, &memory->bank_direction, 1, false);
    }
    json_t *writes = json_array();
    for (size_t i = 0; i < scene->write_count; i++) {
        const gf_scene_write *write = &scene->writes[i];
        json_array_append_new(writes,
                              json_pack("[iiii s*]", write->line, write->cycle, write->address,
                                        write->value, write->under_io ? "ram" : NULL));
    }
    gf_json_write(
        json_pack("{ss so so}", "region", scene->region->name, "load", loads, "writes", writes),
        text);
}
