#include "c64/sprite_fetch.h"

#include "c64/painter.h"

enum { EXPAND_CYCLE = 55, LAST_BYTE = 63 };

static uint8_t enabled_on_this_line(const gf_vic *vic) {
    unsigned matches = 0;
    for (int n = 0; n < GF_C64_SPRITES; n++) {
        matches |= (unsigned)(vic->registers[2 * n + 1] == (uint8_t)vic->line) << n;
    }
    return (uint8_t)matches & vic->registers[VIC_SPRITE_ENABLE];
}

uint8_t gf_vic_sprites_starting(const gf_vic *vic) {
    return enabled_on_this_line(vic) & (uint8_t)~vic->fetching;
}

static void start_sprites(gf_c64_state *c64, uint8_t starting) {
    gf_vic *vic = &c64->vic;
    for (int n = 0; starting >> n != 0; n++) {
        gf_vic_sprite *sprite = &vic->sprites[n];
        if (starting >> n & 1) {
            sprite->base = 0;
            /* What its idle fetches left, which shows if X comes before its first real fetch. */
            if (!(vic->shown >> n & 1)) {
                sprite->row = 0xFF00FFU | (uint32_t)*gf_vic_memory(c64, 0x3FFF) << 8;
                sprite->fetched_row = sprite->row;
            }
        }
    }
    vic->fetching |= starting;
    vic->row_advances |= starting;
}

static void advance_rows(gf_vic *vic) {
    const unsigned advancing = vic->fetching & vic->row_advances;
    for (int n = 0; advancing >> n != 0; n++) {
        gf_vic_sprite *sprite = &vic->sprites[n];
        if (advancing >> n & 1) {
            sprite->base = sprite->counter;
            if (sprite->base == LAST_BYTE) {
                vic->fetching &= (uint8_t) ~(1U << n);
            }
        }
    }
}

static uint8_t next_byte(const gf_c64_state *c64, gf_vic_sprite *sprite) {
    const uint8_t byte = *gf_vic_memory(c64, (unsigned)sprite->pointer << 6 | sprite->counter);
    sprite->counter = (sprite->counter + 1) & LAST_BYTE;
    return byte;
}

/* Each sprite takes two cycles: its pointer and a byte, then two more bytes. `from` and `to` count
 * from sprite 0's first. */
static void fetch_rows(gf_c64_state *c64, int from, int to) {
    gf_vic *vic = &c64->vic;
    for (int step = from > 0 ? from : 0; step < to && vic->fetching >> step / 2 != 0; step++) {
        const unsigned n = (unsigned)step / 2;
        gf_vic_sprite *sprite = &vic->sprites[n];
        if (!(vic->fetching >> n & 1)) {
            continue;
        }
        if (step % 2 == 0) {
            sprite->pointer =
                *gf_vic_memory(c64, gf_vic_matrix(vic->registers) + GF_C64_SPRITE_POINTERS + n);
            sprite->first_byte = next_byte(c64, sprite);
        } else {
            const uint32_t second = next_byte(c64, sprite);
            sprite->fetched_row = (uint32_t)sprite->first_byte << 16 | second << 8;
            sprite->fetched_row |= next_byte(c64, sprite);
        }
    }
}

void gf_vic_run_sprite_fetches(gf_c64_state *c64, int from, int to) {
    gf_vic *vic = &c64->vic;
    const gf_vic_chip *chip = vic->chip;
    const int carried_over = vic->line_cycles - chip->sprite_fetch_cycle;
    if (from < VIC_STALL_CYCLE) {
        fetch_rows(c64, from + carried_over, to + carried_over);
    }
    if (gf_within(VIC_SPRITE_ADVANCE_CYCLE, from, to)) {
        advance_rows(vic);
    }
    if (to <= chip->sprite_start_cycle) {
        return;
    }
    /* Sprite 2 takes the row fetched on the line before only in this line's first pixels. */
    if (vic->fetching & 4) {
        gf_vic_paint_to(vic, 8);
    }
    const uint8_t on_this_line = enabled_on_this_line(vic);
    if (from <= chip->sprite_start_cycle + 1) {
        start_sprites(c64, on_this_line & (uint8_t)~vic->fetching);
    }
    if (gf_within(EXPAND_CYCLE, from, to)) {
        vic->row_advances ^= vic->fetching & vic->registers[VIC_EXPAND_Y];
    }
    if (gf_within(chip->sprite_show_cycle, from, to)) {
        for (int n = 0; n < GF_C64_SPRITES; n++) {
            vic->sprites[n].counter = vic->sprites[n].base;
        }
        vic->shown = (vic->shown | on_this_line) & vic->fetching;
    }
    fetch_rows(c64, from - chip->sprite_fetch_cycle, to - chip->sprite_fetch_cycle);
}
