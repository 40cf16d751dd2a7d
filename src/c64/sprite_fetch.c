#include "c64/sprite_fetch.h"

#include "base/bits.h"
#include "base/limits.h"

enum { ADVANCE_CYCLE = 15, EXPAND_CYCLE = 55, LAST_BYTE = 63 };

static uint8_t enabled_on_this_line(const gf_vic *vic) {
    if (vic->sprite_line > vic->time) {
        return 0;
    }
    unsigned matches = 0;
    for (int n = 0; n < GF_C64_SPRITES; n++) {
        matches |= (unsigned)(vic->registers[2 * n + 1] == (uint8_t)vic->line) << n;
    }
    return (uint8_t)matches & vic->registers[VIC_SPRITE_ENABLE];
}

uint8_t gf_vic_sprites_starting(const gf_vic *vic) {
    return enabled_on_this_line(vic) & (uint8_t)~vic->fetching;
}

uint64_t gf_vic_next_sprite_line(const gf_vic *vic) {
    const unsigned enabled = vic->registers[VIC_SPRITE_ENABLE];
    int ahead = vic->lines - vic->line; /* Y has 8 bits, so look again at line 0 */
    for (unsigned left = enabled; left != 0;) {
        const int n = gf_take_bit(&left);
        ahead = GF_MIN(ahead, (uint8_t)(vic->registers[2 * n + 1] - vic->line));
    }
    return enabled == 0 ? GF_NEVER : gf_vic_line_start(vic) + (uint64_t)(ahead * vic->line_cycles);
}

/* Clearing the expansion just as a repeated row is about to stay mixes the two counters: crunch. */
void gf_vic_set_expand_y(gf_vic *vic, uint8_t value) {
    enum { ODD_BITS = 0x2A, EVEN_BITS = 0x15 };
    const unsigned crunched =
        vic->cycle == ADVANCE_CYCLE ? (uint8_t) ~(vic->row_advances | value) : 0U;
    for (unsigned left = crunched; left != 0;) {
        const int n = gf_take_bit(&left);
        gf_vic_sprite *sprite = &vic->sprites[n];
        sprite->counter = (uint8_t)((sprite->base & sprite->counter & ODD_BITS) |
                                    ((sprite->base | sprite->counter) & EVEN_BITS));
    }
    vic->row_advances |= (uint8_t)~value;
}

/* Names a sprite's latest turn that began before that cycle of this line, by the cycle on which the
 * next one begins. */
static uint64_t latest_turn(const gf_vic *vic, int n, int cycle) {
    int start = vic->chip->sprite_fetch_cycle + 2 * n;
    start -= start >= vic->line_cycles ? vic->line_cycles : 0;
    return gf_vic_line_start(vic) + (uint64_t)(start + (start < cycle ? vic->line_cycles : 0));
}

static uint32_t *idle_row(gf_vic *vic, int n, uint64_t turn) {
    gf_vic_sprite *sprite = &vic->sprites[n];
    if (sprite->idle_turn != turn) {
        sprite->idle_turn = turn;
        sprite->idle_row = 0xFF00FFU | (uint32_t)vic->idle_byte << 8;
    }
    return &sprite->idle_row;
}

/* Puts a byte from the data pins into the idle row that took it, `ago` cycles before the beam. */
static void note_pins(gf_vic *vic, int ago, uint8_t value, bool known) {
    int step = vic->cycle - ago - vic->chip->sprite_fetch_cycle;
    step += step < 0 ? vic->line_cycles : 0;
    if (step < 2 * GF_C64_SPRITES) {
        uint32_t *row = idle_row(vic, step / 2, latest_turn(vic, step / 2, vic->cycle));
        const int shift = step % 2 == 0 ? 16 : 0;
        const uint32_t unknown = step % 2 == 0 ? VIC_FIRST_UNKNOWN : VIC_LAST_UNKNOWN;
        *row = (*row & ~(0xFFU << shift)) | (uint32_t)value << shift | (known ? 0 : unknown);
    }
}

void gf_vic_note_access(gf_vic *vic, uint8_t value, bool is_store) {
    /* An indexed store, and an instruction that modifies a register, read on the cycle before. */
    if (is_store && vic->last_access + 1 < vic->time) {
        note_pins(vic, 2, 0xFF, false);
    }
    note_pins(vic, 1, value, true);
    vic->last_access = vic->time;
}

void gf_vic_note_idle_byte(gf_vic *vic, uint8_t value) {
    for (int n = 0; n < GF_C64_SPRITES; n++) {
        const uint64_t turn = latest_turn(vic, n, vic->cycle);
        uint32_t *row = idle_row(vic, n, turn);
        if (turn + 1 == vic->time + (uint64_t)vic->line_cycles) { /* it is read on this cycle */
            *row = (*row & ~0xFF00U) | (uint32_t)value << 8;
        }
    }
    vic->idle_byte = value;
}

static void start_sprites(gf_vic *vic, uint8_t starting) {
    for (unsigned left = starting; left != 0;) {
        const int n = gf_take_bit(&left);
        gf_vic_sprite *sprite = &vic->sprites[n];
        sprite->base = 0;
        if (!(vic->shown >> n & 1)) {
            const uint64_t turn = latest_turn(vic, n, vic->chip->sprite_start_cycle);
            if (sprite->fetched_at + (uint64_t)vic->line_cycles < turn) {
                sprite->fetched_row = *idle_row(vic, n, turn);
            }
            sprite->row = sprite->fetched_row;
        }
    }
    vic->fetching |= starting;
    vic->row_advances |= starting;
}

static void advance_rows(gf_vic *vic) {
    const unsigned advancing = vic->fetching & vic->row_advances;
    for (unsigned left = advancing; left != 0;) {
        const int n = gf_take_bit(&left);
        gf_vic_sprite *sprite = &vic->sprites[n];
        sprite->base = sprite->counter;
        if (sprite->base == LAST_BYTE) {
            vic->fetching &= (uint8_t) ~(1U << n);
        }
    }
}

static unsigned next_byte(const uint8_t *shape, gf_vic_sprite *sprite) {
    const uint8_t byte = shape[sprite->counter];
    sprite->counter = (sprite->counter + 1) & LAST_BYTE;
    return byte;
}

/* A sprite takes two cycles: its pointer and a byte, then two more bytes. A byte from a cycle's
 * second half sees that cycle's store, so it counts with the next. `from` and `to` count from
 * sprite 0's first cycle, and `from` is at `time`. */
static inline void fetch_rows(gf_c64_state *c64, uint64_t time, int from, int to) {
    gf_vic *vic = &c64->vic;
    const int first = GF_MAX(from - 1, 0) / 2;
    const int end = GF_MIN(GF_MAX(to + 1, 0) / 2, GF_C64_SPRITES);
    for (unsigned left = (vic->fetching & ((1U << end) - 1)) >> first << first; left != 0;) {
        const int n = gf_take_bit(&left);
        gf_vic_sprite *sprite = &vic->sprites[n];
        if (2 * n >= from) {
            vic->pointers[n] = *gf_vic_memory(c64, gf_vic_matrix(vic->registers) +
                                                       GF_C64_SPRITE_POINTERS + (unsigned)n);
        }
        const uint8_t *shape = gf_vic_memory(c64, (unsigned)vic->pointers[n] << 6);
        if (gf_within(2 * n + 1, from, to)) {
            const unsigned byte = next_byte(shape, sprite) | (vic->sprite_0_late ? 0xFF : 0);
            sprite->first_bytes = (uint16_t)(byte << 8 | next_byte(shape, sprite));
            vic->sprite_0_late = false;
        }
        if (2 * n + 2 < to) {
            sprite->fetched_row = (uint32_t)sprite->first_bytes << 8 | next_byte(shape, sprite);
            sprite->fetched_at = time + (uint64_t)(2 * n + 2 - from);
        }
    }
}

void gf_vic_move_sprite_to(gf_vic *vic, int n, int row, bool repeats) {
    gf_vic_sprite *sprite = &vic->sprites[n];
    const unsigned bit = 1U << n;
    sprite->counter = sprite->base = (uint8_t)(3 * row);
    const bool ended = sprite->base == LAST_BYTE;
    vic->shown = vic->fetching = (uint8_t)(ended ? vic->fetching & ~bit : vic->fetching | bit);
    vic->row_advances =
        (uint8_t)(repeats && !ended ? vic->row_advances & ~bit : vic->row_advances | bit);
}

void gf_vic_refetch_rows(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    const int carried_over = vic->line_cycles - vic->chip->sprite_fetch_cycle;
    fetch_rows(c64, vic->time - (uint64_t)carried_over, 0, carried_over);
    for (unsigned left = vic->fetching; left != 0;) {
        gf_vic_sprite *sprite = &vic->sprites[gf_take_bit(&left)];
        sprite->row = sprite->fetched_row;
    }
}

int gf_vic_steady_lines(const gf_vic *vic) {
    int furthest = 0;
    for (unsigned left = vic->fetching; left != 0;) {
        const gf_vic_sprite *sprite = &vic->sprites[gf_take_bit(&left)];
        furthest = GF_MAX(furthest, GF_MAX(sprite->base, sprite->counter));
    }
    const bool fetch_to_come = vic->cycle < VIC_STALL_CYCLE;
    return GF_MAX((LAST_BYTE - furthest) / 3 - fetch_to_come, 0);
}

/* A whole line on which no sprite starts, and whose ends cut no sprite's turn. */
static void run_whole_line(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    const uint8_t *pointers =
        gf_vic_memory(c64, gf_vic_matrix(vic->registers) + GF_C64_SPRITE_POINTERS);
    for (unsigned left = vic->fetching; left != 0;) {
        const int n = gf_take_bit(&left);
        gf_vic_sprite *sprite = &vic->sprites[n];
        const int end = vic->chip->sprite_fetch_cycle + 2 * n + 2;
        const bool early = end >= vic->line_cycles;
        const unsigned advanced = sprite->counter + (early ? 3U : 0);
        const uint8_t base = vic->row_advances >> n & 1 ? advanced & LAST_BYTE : sprite->base;
        const bool ends = base == LAST_BYTE;
        if (early || !ends) {
            const uint8_t *shape = gf_vic_memory(c64, (unsigned)pointers[n] << 6);
            sprite->counter = early ? sprite->counter : base;
            sprite->fetched_row = next_byte(shape, sprite) << 16;
            sprite->fetched_row |= next_byte(shape, sprite) << 8;
            sprite->fetched_row |= next_byte(shape, sprite);
            sprite->fetched_at = vic->time + (uint64_t)(end - (early ? vic->line_cycles : 0));
        }
        sprite->counter = early ? base : sprite->counter;
        sprite->base = base;
        vic->fetching &= (uint8_t) ~((unsigned)ends << n);
    }
    vic->row_advances ^= vic->fetching & vic->registers[VIC_EXPAND_Y];
    vic->shown &= vic->fetching;
}

void gf_vic_run_sprite_fetches(gf_c64_state *c64, int from, int to) {
    gf_vic *vic = &c64->vic;
    const gf_vic_chip *chip = vic->chip;
    const int carried_over = vic->line_cycles - chip->sprite_fetch_cycle;
    const unsigned cut = 1U << (carried_over - 1) / 2;
    if (to - from == vic->line_cycles && vic->sprite_line > vic->time && !(vic->fetching & cut)) {
        run_whole_line(c64);
        return;
    }
    if (from < VIC_STALL_CYCLE) {
        fetch_rows(c64, vic->time, from + carried_over, to + carried_over);
    }
    if (gf_within(ADVANCE_CYCLE, from, to)) {
        advance_rows(vic);
    }
    if (to <= chip->sprite_start_cycle) {
        return;
    }
    const uint8_t on_this_line = enabled_on_this_line(vic);
    const uint8_t starting = on_this_line & (uint8_t)~vic->fetching;
    if (starting != 0 && from <= chip->sprite_start_cycle + 1) {
        start_sprites(vic, starting);
        /* It then has too short a warning to get the bus for its first byte. */
        vic->sprite_0_late = starting & 1 && from > chip->sprite_start_cycle;
    }
    if (gf_within(EXPAND_CYCLE, from, to)) {
        vic->row_advances ^= vic->fetching & vic->registers[VIC_EXPAND_Y];
    }
    if (gf_within(chip->sprite_show_cycle, from, to)) {
        for (unsigned left = vic->fetching; left != 0;) {
            gf_vic_sprite *sprite = &vic->sprites[gf_take_bit(&left)];
            sprite->counter = sprite->base;
        }
        vic->shown = (vic->shown | on_this_line) & vic->fetching;
    }
    fetch_rows(c64, vic->time, from - chip->sprite_fetch_cycle, to - chip->sprite_fetch_cycle);
}
