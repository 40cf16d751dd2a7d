/* Seeded random scenes, pixel for pixel and collision for collision against VICE. */
#include "vice/replay.h"

#include <stdio.h>
#include <stdlib.h>

static bool one_in(uint64_t *seed, uint32_t chances) {
    return random_below(seed, chances) == 0;
}

static uint8_t random_layout(uint64_t *seed) {
    const unsigned graphics =
        one_in(seed, 3) ? 2 + random_below(seed, 2) : 1 + random_below(seed, 7);
    return random_below(seed, 16) << 4 | graphics << 1;
}

static uint8_t random_register(uint64_t *seed, unsigned index, uint8_t before) {
    const uint8_t any = random_below(seed, 256);
    switch (index) {
    case VIC_CONTROL_Y:
        if (before != 0 && one_in(seed, 2)) {
            return (before & 0xF0) | (any & 15);
        }
        return (any & (one_in(seed, 3) ? 0x6F : 0x2F)) | (one_in(seed, 12) ? 0 : VIC_DEN);
    case VIC_CONTROL_X:
        return any & 0x1F;
    case VIC_MEMORY:
        return random_layout(seed);
    case VIC_SPRITE_X_HIGH:
        return any & random_below(seed, 256);
    case VIC_SPRITE_ENABLE:
        return any | random_below(seed, 256);
    case VIC_IRQ_MASK:
        return 0;
    default:
        return any;
    }
}

static gf_scene_write random_write(uint64_t *seed, const gf_scene *scene, const unsigned banks[2]) {
    static const uint8_t favourites[] = {VIC_CONTROL_Y, VIC_CONTROL_X, VIC_CONTROL_X,
                                         VIC_MEMORY,    VIC_EXPAND_Y,  VIC_BEHIND,
                                         VIC_BORDER,    VIC_BACKGROUND};
    const uint8_t *registers = scene->memory.registers;
    const unsigned bank = banks[0] * 0x4000;
    gf_scene_write write = {random_below(seed, scene->region->lines),
                            random_below(seed, scene->region->cycles_per_line), 0,
                            1 + random_below(seed, 255), false};
    /* The cell that the beam is about to fetch, or has just fetched. */
    const unsigned cell = ((write.line + 1024 - 48) / 8 * 40 + random_below(seed, 40)) % 1024;
    const unsigned kind = random_below(seed, 16);
    if (kind < 10) {
        const unsigned index = kind < 4 ? favourites[random_below(seed, sizeof favourites)]
                                        : random_below(seed, VIC_REGISTERS);
        write.address = 0xD000 + index;
        write.value = random_register(seed, index, registers[index]);
    } else if (kind == 10 && banks[0] == 0 && one_in(seed, 2)) {
        write.address = GF_C64_BANK + 2; /* as inputs, the two lines select bank 0 */
        write.value = one_in(seed, 2) ? 0x3C : 0x3F;
    } else if (kind == 10) {
        write.address = GF_C64_BANK;
        write.value = 3 - banks[one_in(seed, 4)];
    } else if (kind == 11) {
        write.address = GF_C64_COLOUR_RAM + cell;
    } else {
        const unsigned matrix = bank + gf_vic_matrix(registers);
        const unsigned places[] = {matrix + cell, matrix + 0x3F8 + cell % 8, bank + 0x3FFF,
                                   bank + 0x400 + random_below(seed, 0x3C00)};
        write.address = places[kind - 12];
        if (write.address >> 12 == 0xD || write.address < 2) {
            write.address = GF_C64_BORDER;
        }
    }
    return write;
}

static gf_scene *random_scene(unsigned number, uint64_t *seed) {
    gf_error error;
    gf_scene *scene = gf_scene_new(&error);
    gf_scene_memory *memory = &scene->memory;
    const unsigned banks[2] = {number % 4, 1 + random_below(seed, 3)};
    scene->region = &gf_c64.regions[number % 3];
    /* Sparse memory makes collisions rare enough to tell something. */
    const uint32_t sparseness = one_in(seed, 2) ? 1 : 12;
    for (size_t i = 64; i < sizeof memory->ram; i++) {
        memory->ram[i] =
            i % 0x400 >= 0x3F8 || one_in(seed, sparseness) ? 1 + random_below(seed, 255) : 0;
    }
    for (size_t i = 0; i < sizeof memory->colours; i++) {
        memory->colours[i] = random_below(seed, 16);
    }
    for (unsigned i = 0; i < VIC_REGISTERS; i++) {
        memory->registers[i] = random_register(seed, i, 0);
    }
    const unsigned crowd_y = random_below(seed, 256);
    for (int n = 0; n < GF_C64_SPRITES && number % 5 < 2; n++) {
        memory->registers[2 * n + 1] = crowd_y + random_below(seed, 40);
    }
    memory->bank_port = 3 - banks[0];
    for (unsigned count = 10 + random_below(seed, 300); count > 0; count--) {
        ck_assert(gf_scene_add_write(scene, random_write(seed, scene, banks), &error));
    }
    ck_assert(gf_scene_sort(scene, &error));
    return scene;
}

static unsigned setting(const char *name, unsigned usual) {
    const char *value = getenv(name);
    return value != NULL ? strtoul(value, NULL, 10) : usual;
}

typedef struct tally {
    unsigned failures, collisions, doubtful_pixels;
} tally;

static void replay_one(unsigned number, bool avoid_doubts, tally *total) {
    uint64_t seed = number;
    gf_scene *scene = random_scene(number, &seed);
    replay *r = replay_new(scene);
    /* A sprite crunch changes the stalls, after which straight-line code never finds its place. */
    r->exact_until = avoid_doubts ? GF_NEVER : gf_region_frame_cycles(scene->region);
    replay_scene(r, avoid_doubts ? &seed : NULL);
    replay_run(r);
    ck_assert(!avoid_doubts || r->model->system->doubt.what == NULL);
    if (r->wrong_pixels > 0 || r->wrong_read >= 0) {
        printf("scene %u, %s: first wrong read %d; %d wrong pixels; %s\n", number,
               scene->region->name, r->wrong_read, r->wrong_pixels,
               r->wrong_pixels ? r->first_wrong : "");
        fflush(stdout);
        total->failures++;
    }
    for (int i = 0; i < r->read_count; i++) {
        total->collisions += r->expected[i] != 0;
    }
    total->doubtful_pixels += r->wrong_doubtful_pixels;
    replay_free(r);
    gf_scene_free(scene);
}

static tally replay_many(bool avoid_doubts) {
    const unsigned first = setting("GOLDFRAME_FIRST_SCENE", 0);
    tally total = {0};
    for (unsigned number = first; number < first + setting("GOLDFRAME_SCENES", 60); number++) {
        replay_one(number, avoid_doubts, &total);
    }
    return total;
}

START_TEST(random_scenes_match_in_every_pixel_and_collision) {
    const tally total = replay_many(true);
    ck_assert_uint_eq(total.failures, 0);
    ck_assert_uint_gt(total.collisions, 0);
}

START_TEST(with_tricks_every_wrong_pixel_is_on_a_line_in_doubt) {
    const tally total = replay_many(false);
    ck_assert_uint_eq(total.failures, 0);
    ck_assert_uint_gt(total.doubtful_pixels, 0);
}

START_TEST(one_wrong_pixel_is_noticed) {
    uint64_t seed = 0;
    gf_scene *scene = random_scene(0, &seed);
    replay *r = replay_new(scene);
    r->exact_until = GF_NEVER;
    replay_scene(r, NULL);
    gf_c64.catch_up(r->model->system);
    r->raster.pixels[100][200] ^= 1;
    replay_run(r);
    ck_assert_int_eq(r->wrong_pixels, 1);
    replay_free(r);
    gf_scene_free(scene);
}

int main(void) {
    needs_vice();
    return RUN_TESTS(random_scenes_match_in_every_pixel_and_collision,
                     with_tricks_every_wrong_pixel_is_on_a_line_in_doubt,
                     one_wrong_pixel_is_noticed);
}
