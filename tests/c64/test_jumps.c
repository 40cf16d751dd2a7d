/* A machine that is stopped on every line cannot jump over any. Two that can, of which one draws,
 * must end up with the same collisions, stalls and pixels. */
#include "c64/state.h"
#include "machine/clock.h"
#include "support/rig.h"
#include "support/support.h"

#include <string.h>

enum { BANK = 0x4000, FONT = BANK + 0x2000, SHAPES = BANK + 0x1000, SHAPE_COUNT = 8 };
enum { SCREEN = BANK + 0x400, POINTERS = SCREEN + GF_C64_SPRITE_POINTERS };

enum { STOPPED, DRAWN, HEADLESS, MACHINES };

typedef struct trio {
    rig *rigs[MACHINES];
    gf_system *stopped;
    uint64_t seed;
    unsigned round, crowd_x, crowd_y;
} trio;

static uint64_t stop_again_soon(void *context, gf_system *system) {
    (void)context;
    return system->now + gf_cycles_per_line(system);
}

static unsigned below(trio *all, unsigned limit) {
    return random_below(&all->seed, limit);
}

static void store(trio *all, unsigned address, unsigned value) {
    for (int i = 0; i < MACHINES; i++) {
        gf_store(all->rigs[i]->system, address, value);
    }
    /* Nor does the stopped machine trust a plan of its stalls from before a store. */
    gf_c64_of(all->stopped)->vic.forecast.until = 0;
    gf_system_reschedule(all->stopped);
}

/* With few pixels set, whether two things touch depends on each of them. */
static unsigned few_pixels(trio *all, unsigned rarity) {
    if (below(all, rarity) != 0) {
        return 0;
    }
    const unsigned first = 1U << below(all, 8);
    return first | 1U << below(all, 8);
}

static void set_the_scene(trio *all) {
    const unsigned rarity = 1 + below(all, 12);
    store(all, GF_C64_BANK, 2);
    store(all, 0xD000 + VIC_MEMORY, 0x18);
    for (unsigned i = 0; i < 0x2000; i++) {
        store(all, FONT + i, few_pixels(all, rarity));
    }
    for (unsigned i = 0; i < 64 * SHAPE_COUNT; i++) {
        store(all, SHAPES + i, few_pixels(all, 2));
    }
    for (unsigned i = 0; i < GF_C64_CELLS; i++) {
        store(all, SCREEN + i, below(all, 256));
        store(all, GF_C64_COLOUR_RAM + i, below(all, 16));
    }
    for (unsigned n = 0; n < GF_C64_SPRITES; n++) {
        store(all, POINTERS + n, SHAPES / 64 + n);
    }
    for (unsigned address = GF_C64_BORDER; address < 0xD000 + VIC_REGISTERS; address++) {
        store(all, address, below(all, 16));
    }
    store(all, GF_C64_SPRITE_ENABLE, 0xFF);
    all->crowd_x = below(all, 2) == 0 ? 280 + below(all, 200) : below(all, 280);
    all->crowd_y = below(all, 256);
}

static void move_sprite(trio *all) {
    const unsigned n = below(all, GF_C64_SPRITES);
    const unsigned x = (all->crowd_x + below(all, below(all, 4) == 0 ? 512 : 64)) % 512;
    const unsigned high = gf_load(all->stopped, 0xD000 + VIC_SPRITE_X_HIGH) & ~(1U << n);
    const unsigned soon = gf_raster_line(all->stopped) + below(all, 24);
    store(all, GF_C64_SPRITE_X(n), x);
    store(all, 0xD000 + VIC_SPRITE_X_HIGH, high | x >> 8 << n);
    store(all, GF_C64_SPRITE_Y(n), below(all, 3) == 0 ? soon : all->crowd_y + below(all, 50));
}

static void change_something(trio *all) {
    static const uint8_t modes[] = {VIC_EXPAND_X, VIC_EXPAND_Y, VIC_MULTICOLOUR, VIC_BEHIND,
                                    VIC_CONTROL_X};
    const unsigned any = below(all, 256);
    switch (below(all, 10)) {
    case 0:
    case 1:
        store(all, 0xD000 + modes[below(all, sizeof modes)], any);
        break;
    case 2:
        store(all, GF_C64_CONTROL_Y, any | (below(all, 10) != 0 ? VIC_DEN : 0));
        break;
    case 3:
        store(all, GF_C64_SPRITE_ENABLE, any | below(all, 256));
        break;
    case 4:
        for (unsigned n = 0; n < GF_C64_SPRITES; n++) {
            store(all, POINTERS + n, SHAPES / 64 + below(all, SHAPE_COUNT));
        }
        break;
    case 5:
        store(all, BANK + (any & 1 ? 0x3FFF : 0x39FF), few_pixels(all, 1));
        break;
    default:
        move_sprite(all);
    }
}

static void wait_until(trio *all, uint64_t time) {
    for (int i = 0; i < MACHINES; i++) {
        gf_system_wait_until(all->rigs[i]->system, time);
    }
}

/* Often ends near the start of a line, among the sprites' fetches. */
static void pass_time(trio *all) {
    const gf_system *system = all->stopped;
    const unsigned line = gf_cycles_per_line(system);
    const unsigned lines = below(all, (const unsigned[]){4, 12, 40, 400}[below(all, 4)]);
    const unsigned cycle = below(all, 2) == 0 ? below(all, line) : line - 12 + below(all, 28);
    if (below(all, 4) != 0) {
        wait_until(all, system->now - system->now % line + (lines + 1) * line + cycle);
    }
    const unsigned work = below(all, below(all, 4) == 0 ? 2000 : 60);
    for (int i = 0; i < MACHINES; i++) {
        gf_spend_times(all->rigs[i]->system, RIG_COST, work);
        if (all->rigs[i]->system->now != system->now) {
            ck_abort_msg("round %u: the stalls of machine %d differ", all->round, i);
        }
    }
}

static void open_the_bottom_border(trio *all) {
    gf_system *system = all->stopped;
    const unsigned control = gf_load(system, GF_C64_CONTROL_Y);
    store(all, GF_C64_CONTROL_Y, control | VIC_RSEL);
    gf_wait_beam(system, 249, 0);
    wait_until(all, system->now);
    store(all, GF_C64_CONTROL_Y, control & ~VIC_RSEL);
}

static void crunch(trio *all) {
    const uint64_t now = all->stopped->now;
    const unsigned line = gf_cycles_per_line(all->stopped);
    store(all, GF_C64_SPRITE_EXPAND_Y, 0xFF);
    wait_until(all, now - now % line + 2 * line + 15);
    store(all, GF_C64_SPRITE_EXPAND_Y, below(all, 256));
}

static uint8_t load(trio *all, unsigned address) {
    const uint8_t value = gf_load(all->stopped, address);
    for (int i = DRAWN; i < MACHINES; i++) {
        if (value != gf_load(all->rigs[i]->system, address)) {
            ck_abort_msg("round %u: $%04X of machine %d differs", all->round, address, i);
        }
    }
    return value;
}

static void compare_lines(trio *all, int machine, unsigned first, unsigned count) {
    gf_c64.catch_up(all->stopped);
    gf_c64.catch_up(all->rigs[machine]->system);
    for (unsigned i = first; i < first + count; i++) {
        const unsigned y = i % gf_lines_per_frame(all->stopped);
        const gf_raster *own = &all->rigs[machine]->raster;
        const gf_raster *expected = &all->rigs[STOPPED]->raster;
        if (memcmp(own->pixels[y], expected->pixels[y], sizeof own->pixels[y]) != 0 ||
            own->doubts[y].what != expected->doubts[y].what) {
            ck_abort_msg("round %u: line %u of machine %d differs", all->round, y, machine);
        }
    }
}

/* The lines that follow at once show what a jump has left in the sprites. */
static void compare_pictures(trio *all) {
    enum { LINES = 3 };
    rig *headless = all->rigs[HEADLESS];
    const unsigned first = gf_raster_line(all->stopped) + 1;
    gf_system_attach(headless->system, &(gf_probe){.raster = &headless->raster});
    wait_until(all, all->stopped->now + (LINES + 1) * gf_cycles_per_line(all->stopped));
    compare_lines(all, HEADLESS, first, LINES);
    compare_lines(all, DRAWN, 0, gf_lines_per_frame(all->stopped));
    gf_system_attach(headless->system, NULL);
}

static trio start_round(unsigned round) {
    trio all = {.seed = round, .round = round};
    for (int i = 0; i < MACHINES; i++) {
        all.rigs[i] = rig_new(&gf_c64, gf_c64.regions[round % 6].name);
    }
    all.stopped = all.rigs[STOPPED]->system;
    gf_system_attach(all.stopped, &(gf_probe){.raster = &all.rigs[STOPPED]->raster,
                                              .on_alarm = stop_again_soon});
    gf_system_attach(all.rigs[HEADLESS]->system, NULL);
    set_the_scene(&all);
    return all;
}

START_TEST(jumps_change_no_collision_stall_or_pixel) {
    enum { ROUNDS = 60 };
    unsigned hits[2] = {0};
    for (unsigned round = 0; round < ROUNDS; round++) {
        trio all = start_round(round);
        for (int step = 0; step < 400; step++) {
            pass_time(&all);
            change_something(&all);
            const unsigned next = below(&all, 40);
            if (next < 20) {
                store(&all, GF_C64_IRQ_FLAGS, load(&all, GF_C64_IRQ_FLAGS));
                hits[0] += load(&all, GF_C64_SPRITE_HITS) != 0;
                hits[1] += load(&all, GF_C64_GRAPHICS_HITS) != 0;
            } else if (next < 28) {
                compare_pictures(&all);
            } else if (next == 28) {
                open_the_bottom_border(&all);
            } else if (next == 29) {
                crunch(&all);
            }
        }
        for (int i = 0; i < MACHINES; i++) {
            rig_free(all.rigs[i]);
        }
    }
    ck_assert_uint_gt(hits[0], 10 * ROUNDS);
    ck_assert_uint_gt(hits[1], 10 * ROUNDS);
}

int main(void) {
    return RUN_TESTS(jumps_change_no_collision_stall_or_pixel);
}
