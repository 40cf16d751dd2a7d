#include "vice/splits.h"

#include "c64/vic.h"

static bool are_same(gf_c64_source one, gf_c64_source other) {
    return one.screen == other.screen && one.graphics == other.graphics && one.mode == other.mode;
}

/* ECM and BMM together draw black, and a bitmap in the zero page is a change that is half made. */
static bool is_meant(gf_c64_source source) {
    return !(source.mode & VIC_BMM) || (!(source.mode & VIC_ECM) && source.graphics != 0);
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
        if (!gf_c64_last_fetch(system, row, &fetch)) {
            continue;
        }
        used |= gf_c64_bank_bit(fetch.source.screen);
        if (!(banks & gf_c64_bank_bit(fetch.source.screen))) {
            continue;
        }
        splits->rows |= (uint32_t)(is_meant(fetch.source) && !are_same(fetch.source, now)) << row;
        splits->row_source[row] = fetch.source;
        const unsigned in_sight =
            fetch.source.screen == now.screen ? memories.registers[VIC_SPRITE_ENABLE] : 0;
        add_sprites(splits, fetch.sprites & ~in_sight, fetch.source);
    }
    return used;
}

bool gf_splits_use(const gf_splits *splits, const uint8_t *ram, uint16_t address) {
    enum { BANK = 0xC000 };
    bool uses = false;
    for (unsigned row = 0; !uses && splits->rows >> row != 0; row++) {
        uses = splits->rows >> row & 1 && gf_c64_source_holds(splits->row_source[row], address);
    }
    for (unsigned sprite = 0; !uses && splits->sprites >> sprite != 0; sprite++) {
        const unsigned screen = splits->sprite_source[sprite].screen;
        uses = splits->sprites >> sprite & 1 && (address & BANK) == (screen & BANK) &&
               (uint8_t)(address >> 6) == ram[screen + GF_C64_SPRITE_POINTERS + sprite];
    }
    return uses;
}
