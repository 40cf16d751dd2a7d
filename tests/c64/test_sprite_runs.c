/* A machine that draws follows its sprites line by line. One that does not jumps over their runs,
 * and must end up with the same collisions, stalls and pixels. */
#include "c64/vic.h"
#include "machine/clock.h"
#include "support/rig.h"
#include "support/support.h"

#include <string.h>

enum { BANK = 0x4000, FONT = BANK + 0x2000, SHAPES = BANK + 0x1000, SHAPE_COUNT = 8 };
enum { SCREEN = BANK + 0x400, POINTERS = SCREEN + GF_C64_SPRITE_POINTERS };

typedef struct pair {
    rig *drawn, *headless;
    uint64_t seed;
    unsigned crowd_x, crowd_y;
} pair;

static unsigned below(pair *both, unsigned limit) {
    return random_below(&both->seed, limit);
}

static void store(pair *both, unsigned address, unsigned value) {
    gf_store(both->drawn->system, address, value);
    gf_store(both->headless->system, address, value);
}

/* With few pixels set, whether two things touch depends on each of them. */
static unsigned few_pixels(pair *both, unsigned rarity) {
    return below(both, rarity) == 0 ? 1U << below(both, 8) | 1U << below(both, 8) : 0;
}

static void set_the_scene(pair *both) {
    const unsigned rarity = 1 + below(both, 12);
    store(both, GF_C64_BANK, 2);
    store(both, 0xD000 + VIC_MEMORY, 0x18);
    for (unsigned i = 0; i < 0x2000; i++) {
        store(both, FONT + i, few_pixels(both, rarity));
    }
    for (unsigned i = 0; i < 64 * SHAPE_COUNT; i++) {
        store(both, SHAPES + i, few_pixels(both, 2));
    }
    for (unsigned i = 0; i < GF_C64_CELLS; i++) {
        store(both, SCREEN + i, below(both, 256));
        store(both, GF_C64_COLOUR_RAM + i, below(both, 16));
    }
    for (unsigned n = 0; n < GF_C64_SPRITES; n++) {
        store(both, POINTERS + n, SHAPES / 64 + n);
    }
    store(both, GF_C64_SPRITE_ENABLE, 0xFF);
    both->crowd_x = below(both, 2) == 0 ? 270 + below(both, 30) : below(both, 280);
    both->crowd_y = below(both, 256);
}

static void move_sprite(pair *both) {
    const unsigned n = below(both, GF_C64_SPRITES);
    const unsigned x = below(both, 40) == 0 ? below(both, 512) : both->crowd_x + below(both, 64);
    const unsigned high = gf_load(both->drawn->system, 0xD000 + VIC_SPRITE_X_HIGH) & ~(1U << n);
    const unsigned soon = gf_raster_line(both->drawn->system) + below(both, 24);
    store(both, GF_C64_SPRITE_X(n), x);
    store(both, 0xD000 + VIC_SPRITE_X_HIGH, high | x >> 8 << n);
    store(both, GF_C64_SPRITE_Y(n), below(both, 3) == 0 ? soon : both->crowd_y + below(both, 50));
}

static void change_something(pair *both) {
    static const uint8_t modes[] = {VIC_EXPAND_X, VIC_EXPAND_Y, VIC_MULTICOLOUR, VIC_CONTROL_X};
    const unsigned any = below(both, 256);
    switch (below(both, 10)) {
    case 0:
    case 1:
        store(both, 0xD000 + modes[below(both, sizeof modes)], any);
        break;
    case 2:
        store(both, GF_C64_CONTROL_Y, any | (below(both, 10) != 0 ? VIC_DEN : 0));
        break;
    case 3:
        store(both, GF_C64_SPRITE_ENABLE, any | below(both, 256));
        break;
    case 4:
        for (unsigned n = 0; n < GF_C64_SPRITES; n++) {
            store(both, POINTERS + n, SHAPES / 64 + below(both, SHAPE_COUNT));
        }
        break;
    case 5:
        store(both, BANK + (any & 1 ? 0x3FFF : 0x39FF), few_pixels(both, 1));
        break;
    default:
        move_sprite(both);
    }
}

static void wait_until(pair *both, uint64_t time) {
    gf_system_wait_until(both->drawn->system, time);
    gf_system_wait_until(both->headless->system, time);
}

/* Often ends near the start of a line, among the sprites' fetches. */
static void pass_time(pair *both) {
    const gf_system *system = both->drawn->system;
    const unsigned line = gf_cycles_per_line(system);
    const unsigned lines = below(both, (const unsigned[]){4, 12, 40, 400}[below(both, 4)]);
    const unsigned cycle = below(both, 2) == 0 ? below(both, line) : line - 12 + below(both, 28);
    wait_until(both, system->now - system->now % line + (lines + 1) * line + cycle);
    const unsigned work = below(both, 4) == 0 ? below(both, 2000) : 0;
    gf_spend_times(both->drawn->system, RIG_COST, work);
    gf_spend_times(both->headless->system, RIG_COST, work);
}

static void open_the_bottom_border(pair *both) {
    gf_system *system = both->drawn->system;
    const unsigned control = gf_load(system, GF_C64_CONTROL_Y);
    store(both, GF_C64_CONTROL_Y, control | VIC_RSEL);
    gf_wait_beam(system, 249, 0);
    wait_until(both, system->now);
    store(both, GF_C64_CONTROL_Y, control & ~VIC_RSEL);
}

static void crunch(pair *both) {
    const uint64_t now = both->drawn->system->now;
    const unsigned line = gf_cycles_per_line(both->drawn->system);
    store(both, GF_C64_SPRITE_EXPAND_Y, 0xFF);
    wait_until(both, now - now % line + 2 * line + 15);
    store(both, GF_C64_SPRITE_EXPAND_Y, below(both, 256));
}

static uint8_t load(pair *both, unsigned address, unsigned round) {
    const uint8_t value = gf_load(both->drawn->system, address);
    if (value != gf_load(both->headless->system, address)) {
        ck_abort_msg("round %u: $%04X differs on line %u", round, address,
                     gf_raster_line(both->drawn->system));
    }
    return value;
}

/* Those that follow at once, which show what a jump has left in the sprites. */
static void compare_next_lines(pair *both, unsigned round) {
    enum { LINES = 3 };
    gf_system *system = both->headless->system;
    const unsigned line = gf_cycles_per_line(system);
    const unsigned first = gf_raster_line(system) + 1;
    gf_system_attach(system, &(gf_probe){.raster = &both->headless->raster});
    wait_until(both, system->now + (LINES + 1) * line);
    gf_c64.catch_up(both->drawn->system);
    gf_system_attach(system, NULL);
    for (unsigned i = first; i < first + LINES; i++) {
        const unsigned y = i % gf_lines_per_frame(system);
        if (memcmp(both->drawn->raster.pixels[y], both->headless->raster.pixels[y], 8 * line)) {
            ck_abort_msg("round %u: line %u differs", round, y);
        }
    }
}

START_TEST(jumping_over_runs_changes_nothing) {
    unsigned hits[2] = {0};
    for (unsigned round = 0; round < 90; round++) {
        const char *region = gf_c64.regions[round % 6].name;
        pair both = {rig_new(&gf_c64, region), rig_new(&gf_c64, region), .seed = round};
        gf_system_attach(both.headless->system, NULL);
        set_the_scene(&both);
        for (int step = 0; step < 500; step++) {
            pass_time(&both);
            change_something(&both);
            const unsigned next = below(&both, 40);
            if (next < 20) {
                store(&both, GF_C64_IRQ_FLAGS, load(&both, GF_C64_IRQ_FLAGS, round));
                hits[0] += load(&both, GF_C64_SPRITE_HITS, round) != 0;
                hits[1] += load(&both, GF_C64_GRAPHICS_HITS, round) != 0;
            } else if (next < 26) {
                compare_next_lines(&both, round);
            } else if (next == 26) {
                open_the_bottom_border(&both);
            } else if (next == 27) {
                crunch(&both);
            }
            if (both.drawn->system->now != both.headless->system->now) {
                ck_abort_msg("round %u: the stalls differ", round);
            }
        }
        rig_free(both.drawn);
        rig_free(both.headless);
    }
    ck_assert_uint_gt(hits[0], 2000);
    ck_assert_uint_gt(hits[1], 2000);
}

int main(void) {
    return RUN_TESTS(jumping_over_runs_changes_nothing);
}
