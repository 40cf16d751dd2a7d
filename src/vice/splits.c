#include "vice/splits.h"

#include "c64/vic.h"

static bool are_same(gf_c64_source one, gf_c64_source other) {
    return one.screen == other.screen && one.graphics == other.graphics && one.mode == other.mode;
}

static bool was_fetched_from(const gf_system *system, int row, gf_c64_source source) {
    gf_c64_fetch fetch;
    return gf_within(row, 0, GF_C64_ROWS) && gf_c64_last_fetch(system, row, &fetch) &&
           are_same(fetch.source, source);
}

/* A row that is like neither neighbour may have met a split that was half made, and so have come
 * from memory that the game never means to show. */
static bool is_meant(const gf_system *system, int row, gf_c64_source source) {
    return was_fetched_from(system, row - 1, source) || was_fetched_from(system, row + 1, source);
}

static void add_sprites(gf_splits *splits, unsigned sprites, gf_c64_source source) {
    for (unsigned sprite = 0; sprite < GF_C64_SPRITES; sprite++) {
        if ((sprites & ~splits->sprites) >> sprite & 1) {
            splits->sprites |= (uint8_t)(1U << sprite);
            splits->sprite_source[sprite] = source;
        }
    }
}

unsigned gf_splits_find(gf_splits *splits, const gf_system *system, unsigned banks) {
    const gf_c64_memories memories = gf_c64_memories_of(system);
    const gf_c64_source now = gf_c64_source_of(&memories);
    unsigned used = 0;
    *splits = (gf_splits){0};
    for (int row = 0; row < GF_C64_ROWS; row++) {
        gf_c64_fetch fetch;
        if (!gf_c64_last_fetch(system, row, &fetch) || !is_meant(system, row, fetch.source)) {
            continue;
        }
        used |= gf_c64_bank_bit(fetch.source.screen);
        if (!(banks & gf_c64_bank_bit(fetch.source.screen))) {
            continue;
        }
        const bool is_black = fetch.source.mode == (VIC_BMM | VIC_ECM);
        splits->rows |= (uint32_t)(!is_black && !are_same(fetch.source, now)) << row;
        splits->row_source[row] = fetch.source;
        const unsigned in_sight =
            fetch.source.screen == now.screen ? memories.registers[VIC_SPRITE_ENABLE] : 0;
        add_sprites(splits, fetch.sprites & ~in_sight, fetch.source);
    }
    return used;
}
