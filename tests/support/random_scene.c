#include "support/random_scene.h"

#include "support/support.h"

enum {
    SIDE_BORDER,
    LATE_BAD_LINE,
    DISPLAY_MODE,
    SPRITE_MODE,
    CRUNCH,
    LATE_SPRITE,
    EDGE_RACE,
    TRICKS
};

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

static void add(gf_scene *scene, unsigned line, unsigned cycle, uint16_t address, unsigned value) {
    gf_error error;
    const gf_scene_write write = {line % scene->region->lines, cycle, address, value, false};
    ck_assert(gf_scene_add_write(scene, write, &error));
}

/* One line's stores of a trick, on or near its cycle. */
static void add_trick(gf_scene *scene, uint64_t *seed, unsigned trick, unsigned line) {
    const uint8_t *registers = scene->memory.registers;
    const unsigned control_x = registers[VIC_CONTROL_X];
    const unsigned control_y = registers[VIC_CONTROL_Y];
    const unsigned slip = one_in(seed, 3) ? random_below(seed, 3) : 1;
    const unsigned anywhere = random_below(seed, scene->region->cycles_per_line);
    const unsigned any = random_below(seed, 256);
    switch (trick) {
    case SIDE_BORDER:
        add(scene, line, 12 + any % 32, GF_C64_CONTROL_X, control_x | VIC_CSEL);
        add(scene, line, 54 + slip, GF_C64_CONTROL_X, control_x & ~VIC_CSEL);
        break;
    case LATE_BAD_LINE:
        add(scene, line, any & 1 ? 10 + any % 7 : anywhere, GF_C64_CONTROL_Y,
            (control_y & ~VIC_SCROLL) | line % 8);
        break;
    case DISPLAY_MODE:
        add(scene, line, anywhere, GF_C64_CONTROL_Y, (control_y & 0x1F) | (any & 0x60));
        add(scene, line, 10 + any % 48, GF_C64_CONTROL_X, control_x ^ (any & 0x17));
        break;
    case SPRITE_MODE:
        add(scene, line, anywhere, GF_C64_SPRITE_MULTICOLOUR, any);
        add(scene, line, 12 + any % 42, GF_C64_SPRITE_EXPAND_X, random_below(seed, 256));
        break;
    case CRUNCH:
        add(scene, line, 13 + slip, GF_C64_SPRITE_EXPAND_Y, any & random_below(seed, 256));
        add(scene, line, 40, GF_C64_SPRITE_EXPAND_Y, 0xFF);
        break;
    case LATE_SPRITE:
        add(scene, line, 53 + slip + any % 2, GF_C64_SPRITE_Y(any & 2 ? 0 : any / 32), line);
        break;
    default:
        add(scene, (const unsigned[]){51, 55, 247, 251}[any % 4], 13 + anywhere % 5,
            GF_C64_CONTROL_Y, control_y ^ (any & (VIC_RSEL | VIC_DEN)));
    }
}

/* Runs of lines, half of them among a sprite's. */
static void add_tricks(gf_scene *scene, uint64_t *seed) {
    for (int runs = 0; runs < 8; runs++) {
        const unsigned trick = random_below(seed, TRICKS);
        const unsigned first = runs % 2 ? scene->memory.registers[2 * random_below(seed, 8) + 1]
                                        : 40 + random_below(seed, 220);
        const unsigned count = 1 + random_below(seed, trick >= LATE_SPRITE ? 2 : 16);
        for (unsigned line = first - 1; line != first - 1 + count; line++) {
            add_trick(scene, seed, trick, line);
        }
    }
}

gf_scene *random_scene(unsigned number, uint64_t *seed) {
    gf_error error;
    gf_scene *scene = gf_scene_new(&error);
    gf_scene_memory *memory = &scene->memory;
    const unsigned banks[2] = {number % 4, 1 + random_below(seed, 3)};
    scene->region = &gf_c64.regions[number / 4 % 6];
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
    add_tricks(scene, seed);
    ck_assert(gf_scene_sort(scene, &error));
    return scene;
}
