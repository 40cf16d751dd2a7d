#include "c64/sprite_runs.h"

#include "base/bits.h"
#include "base/limits.h"
#include "c64/sprite_fetch.h"
#include "c64/sprite_strips.h"

enum { ROWS = 21, Y_VALUES = 256 };

static gf_vic_run run_of(const gf_c64_state *c64, int n, int top) {
    const uint8_t *registers = c64->vic.registers;
    const uint8_t *pointers = gf_vic_memory(c64, gf_vic_matrix(registers) + GF_C64_SPRITE_POINTERS);
    const bool tall = registers[VIC_EXPAND_Y] >> n & 1;
    return (gf_vic_run){.top = top,
                        .end = top + (ROWS << tall),
                        .x = gf_vic_sprite_x(&c64->vic, n),
                        .width = VIC_ROW_PIXELS << (registers[VIC_EXPAND_X] >> n & 1),
                        .tall = tall,
                        .multicolour = registers[VIC_MULTICOLOUR] >> n & 1,
                        .shape = gf_vic_memory(c64, (unsigned)pointers[n] << 6)};
}

static int lines_shown(const gf_vic *vic, int n) {
    const int row = vic->sprites[n].base / VIC_ROW_BYTES;
    return vic->registers[VIC_EXPAND_Y] >> n & 1 ? 2 * row + (vic->row_advances >> n & 1) : row;
}

/* Gives the sprite its run, and ends the runs before a crunched sprite or a second start. */
static void add_sprite(const gf_c64_state *c64, int n, gf_vic_runs *runs) {
    const gf_vic *vic = &c64->vic;
    const int start = vic->registers[VIC_SPRITE_ENABLE] >> n & 1
                          ? (uint8_t)(vic->registers[2 * n + 1] - vic->line)
                          : Y_VALUES;
    const bool under_way = vic->fetching >> n & 1;
    if (!under_way && start >= runs->lines) {
        return;
    }
    const gf_vic_run *run = &runs->of[n];
    runs->of[n] = run_of(c64, n, under_way ? -lines_shown(vic, n) : start + 1);
    runs->sprites |= 1U << n;
    runs->in_window |= (unsigned)gf_within(run->x, VIC_AFTER_FETCHES, VIC_SCROLLED_END) << n;
    if (under_way && vic->sprites[n].base % VIC_ROW_BYTES != 0) {
        runs->lines = 0;
    } else if (under_way && start >= run->end - 1) {
        runs->lines = GF_MIN(runs->lines, start);
    }
}

/* Allowing for a line's slip and a few frozen pixels, and round the end of the line. */
static bool may_touch(const gf_vic *vic, const gf_vic_run *one, const gf_vic_run *other) {
    enum { FROZEN = 8 };
    const int width = 8 * vic->line_cycles;
    const int ahead = other->x - one->x + (other->x < one->x ? width : 0);
    return one->top <= other->end + 1 && other->top <= one->end + 1 && one->x != VIC_NOWHERE &&
           other->x != VIC_NOWHERE &&
           (ahead < one->width + FROZEN || width - ahead < other->width + FROZEN);
}

/* Among the fetches a sprite freezes, or shows another line's row, which a run does not describe.
 * The border hides that, so it matters only where it could meet another sprite. */
static void end_before_unknown_hits(const gf_vic *vic, gf_vic_runs *runs) {
    const unsigned unhit = runs->sprites & ~(unsigned)vic->registers[VIC_SPRITE_HITS];
    for (unsigned left = unhit != 0 ? runs->sprites : 0; left != 0;) {
        const int n = gf_take_bit(&left);
        const gf_vic_run *run = &runs->of[n];
        if (runs->in_window >> n & 1 && run->x + run->width < gf_vic_strip_limit(vic, n)) {
            continue;
        }
        for (unsigned rest = unhit >> n & 1 ? runs->sprites & ~(1U << n) : unhit; rest != 0;) {
            const gf_vic_run *other = &runs->of[gf_take_bit(&rest)];
            if (may_touch(vic, run, other)) {
                runs->lines = GF_MIN(runs->lines, GF_MAX(run->top, other->top) - 1);
            }
        }
    }
}

bool gf_vic_plan_runs(const gf_c64_state *c64, int most, gf_vic_runs *runs) {
    const gf_vic *vic = &c64->vic;
    if ((vic->strips & ~vic->fetching) != 0 || vic->shown != vic->fetching) {
        return false;
    }
    /* Y has 8 bits, so within these lines it matches at most once. */
    runs->lines = GF_MIN(most, (vic->line < Y_VALUES ? Y_VALUES : vic->lines) - vic->line);
    runs->sprites = runs->in_window = 0;
    unsigned left = vic->fetching | vic->registers[VIC_SPRITE_ENABLE];
    while (left != 0 && runs->lines > 0) {
        add_sprite(c64, gf_take_bit(&left), runs);
    }
    end_before_unknown_hits(vic, runs);
    return runs->lines > 0;
}

void gf_vic_finish_runs(gf_c64_state *c64, const gf_vic_runs *runs) {
    for (unsigned left = runs->sprites; left != 0;) {
        const int n = gf_take_bit(&left);
        const gf_vic_run *run = &runs->of[n];
        if (run->top <= runs->lines) {
            const int shown = GF_MIN(runs->lines, run->end) - run->top;
            gf_vic_move_sprite_to(&c64->vic, n, shown >> run->tall, run->tall && shown % 2 == 0);
        }
    }
    c64->vic.strips = 0;
    gf_vic_refetch_rows(c64);
}
