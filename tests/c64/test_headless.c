/* Drawing is optional, so nothing that a model can read may depend on it. */
#include "machine/clock.h"
#include "support/rig.h"
#include "support/support.h"

#include <goldframe/c64.h>

#include <string.h>

static void store_in_both(rig *const pair[2], uint16_t address, uint8_t value) {
    gf_store(pair[0]->system, address, value);
    gf_store(pair[1]->system, address, value);
}

static void fill_sparsely(rig *const pair[2], uint64_t *seed) {
    store_in_both(pair, GF_C64_BANK, 2);
    for (int i = 0; i < 1500; i++) {
        store_in_both(pair, 0x4000 + random_below(seed, 0x4000), random_below(seed, 256));
        store_in_both(pair, GF_C64_COLOUR_RAM + i % 1000, random_below(seed, 16));
    }
}

static void store_at_random(rig *const pair[2], uint64_t *seed) {
    static const uint16_t favourites[] = {GF_C64_SPRITE_ENABLE, GF_C64_IRQ_FLAGS, GF_C64_CONTROL_Y};
    const uint16_t address = random_below(seed, 4) == 0 ? favourites[random_below(seed, 3)]
                                                        : 0xD000 + random_below(seed, 0x2F);
    uint8_t value = random_below(seed, 256);
    if (address == GF_C64_SPRITE_ENABLE && random_below(seed, 2) == 0) {
        value = 0; /* which lets the headless machine skip lines and frames */
    }
    store_in_both(pair, address, address == GF_C64_CONTROL_Y && value > 30 ? value | 0x10 : value);
}

START_TEST(collisions_time_and_the_next_picture_are_the_same) {
    static const uint16_t reads[] = {GF_C64_SPRITE_HITS, GF_C64_GRAPHICS_HITS, GF_C64_IRQ_FLAGS};
    unsigned hits = 0;
    for (uint64_t round = 0; round < 150; round++) {
        uint64_t seed = round;
        const char *region = gf_c64.regions[round % 6].name;
        rig *const pair[2] = {rig_new(&gf_c64, region), rig_new(&gf_c64, region)};
        gf_system *drawn = pair[0]->system;
        gf_system *headless = pair[1]->system;
        gf_system_attach(headless, NULL);
        fill_sparsely(pair, &seed);
        for (int step = 0; step < 400; step++) {
            const uint32_t cycles = random_below(&seed, step % 16 == 0 ? 60000 : 600);
            gf_system_wait_until(drawn, drawn->now + cycles);
            gf_system_wait_until(headless, headless->now + cycles);
            store_at_random(pair, &seed);
            gf_spend_times(drawn, RIG_COST, cycles % 300);
            gf_spend_times(headless, RIG_COST, cycles % 300);
            ck_assert_uint_eq(gf_now(drawn), gf_now(headless));
            if (step % 4 == 0) {
                const uint16_t address = reads[random_below(&seed, 3)];
                const uint8_t value = gf_load(drawn, address);
                ck_assert_msg(value == gf_load(headless, address), "round %d, step %d: $%04X",
                              (int)round, step, address);
                hits += address != GF_C64_IRQ_FLAGS && value != 0;
            }
        }
        gf_system_attach(headless, &(gf_probe){.raster = &pair[1]->raster});
        const uint64_t swept = drawn->now + gf_region_frame_cycles(pair[0]->config.region) + 130;
        for (int i = 0; i < 2; i++) {
            gf_system_wait_until(pair[i]->system, swept);
            gf_c64.catch_up(pair[i]->system);
        }
        ck_assert_msg(
            !memcmp(pair[0]->raster.pixels, pair[1]->raster.pixels, sizeof pair[0]->raster.pixels),
            "round %d", (int)round);
        rig_free(pair[0]);
        rig_free(pair[1]);
    }
    ck_assert_uint_gt(hits, 1000);
}

int main(void) {
    return RUN_TESTS(collisions_time_and_the_next_picture_are_the_same);
}
