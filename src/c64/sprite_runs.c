#include "c64/sprite_runs.h"

#include "base/bits.h"
#include "base/limits.h"
#include "c64/display_fetch.h"
#include "c64/graphics.h"
#include "c64/quiet_lines.h"
#include "c64/sprite_fetch.h"
#include "c64/sprite_pixels.h"
#include "c64/sprite_strips.h"

enum { ROWS = 21, ROW_BYTES = 3, ROW_PIXELS = 24, Y_VALUES = 256 };

/* Lines count from the first of the jump. */
typedef struct run {
    int top, end; /* the lines that show it */
    int x, width;
    bool tall, multicolour;
    const uint8_t *shape;
} run;

typedef struct jump {
    int lines;
    unsigned sprites; /* a bit for each that has a run */
    run runs[GF_C64_SPRITES];
} jump;

static run run_of(const gf_c64_state *c64, int n, int top) {
    const uint8_t *registers = c64->vic.registers;
    const uint8_t *pointers = gf_vic_memory(c64, gf_vic_matrix(registers) + GF_C64_SPRITE_POINTERS);
    const bool tall = registers[VIC_EXPAND_Y] >> n & 1;
    return (run){.top = top,
                 .end = top + (ROWS << tall),
                 .x = gf_vic_sprite_x(&c64->vic, n),
                 .width = ROW_PIXELS << (registers[VIC_EXPAND_X] >> n & 1),
                 .tall = tall,
                 .multicolour = registers[VIC_MULTICOLOUR] >> n & 1,
                 .shape = gf_vic_memory(c64, (unsigned)pointers[n] << 6)};
}

static int lines_shown(const gf_vic *vic, int n) {
    const int row = vic->sprites[n].base / ROW_BYTES;
    return vic->registers[VIC_EXPAND_Y] >> n & 1 ? 2 * row + (vic->row_advances >> n & 1) : row;
}

/* Gives the sprite its run, and ends the jump before anything that a run cannot describe: a crunch,
 * an X among the fetches, or a second start. */
static void add_sprite(const gf_c64_state *c64, int n, jump *plan) {
    const gf_vic *vic = &c64->vic;
    const int start = vic->registers[VIC_SPRITE_ENABLE] >> n & 1
                          ? (uint8_t)(vic->registers[2 * n + 1] - vic->line)
                          : Y_VALUES;
    const bool under_way = vic->fetching >> n & 1;
    if (!under_way && start >= plan->lines) {
        return;
    }
    const run *own = &plan->runs[n];
    plan->runs[n] = run_of(c64, n, under_way ? -lines_shown(vic, n) : start + 1);
    plan->sprites |= 1U << n;
    if (!gf_vic_is_clear_of_fetches(vic, n, own->x, own->width)) {
        plan->lines = under_way ? 0 : start;
    } else if (under_way && vic->sprites[n].base % ROW_BYTES != 0) {
        plan->lines = 0;
    } else if (under_way && start >= own->end - 1) {
        plan->lines = GF_MIN(plan->lines, start);
    }
}

/* Bit 63 is the pixel at the run's `x`. */
static uint64_t opaque_on(const run *sprite, int line) {
    const uint8_t *bytes = sprite->shape + ((line - sprite->top) >> sprite->tall) * ROW_BYTES;
    const uint32_t row = (uint32_t)bytes[0] << 16 | (uint32_t)bytes[1] << 8 | bytes[2];
    return gf_vic_opaque_pixels(row, sprite->multicolour, sprite->width > ROW_PIXELS);
}

static bool runs_meet(const run *left, const run *right, int lines) {
    const int offset = right->x - left->x;
    const int end = offset < left->width ? GF_MIN(GF_MIN(left->end, right->end), lines) : 0;
    for (int line = GF_MAX(GF_MAX(left->top, right->top), 0); line < end; line++) {
        if ((opaque_on(left, line) << offset & opaque_on(right, line)) != 0) {
            return true;
        }
    }
    return false;
}

static void meet_each_other(gf_vic *vic, const jump *plan) {
    unsigned others = plan->sprites;
    for (unsigned left = others & ~(unsigned)vic->registers[VIC_SPRITE_HITS]; left != 0;) {
        const int n = gf_take_bit(&left);
        const run *one = &plan->runs[n];
        others &= ~(1U << n);
        for (unsigned rest = others; rest != 0;) {
            const int m = gf_take_bit(&rest);
            const run *other = &plan->runs[m];
            if (one->x <= other->x ? runs_meet(one, other, plan->lines)
                                   : runs_meet(other, one, plan->lines)) {
                gf_vic_note_sprite_hit(vic, n, m);
            }
        }
    }
}

/* In the band of lines `first` to `end` - 1, at whose start the beam is. */
static bool meets_graphics(const gf_c64_state *c64, const run *sprite, int first, int end) {
    const gf_vic *vic = &c64->vic;
    const gf_vic_mode mode = gf_vic_mode_of(vic);
    const int x = sprite->x - VIC_TEXT_X - (vic->registers[VIC_CONTROL_X] & VIC_SCROLL);
    const int end_column = GF_MIN((x + sprite->width + 7) / 8, GF_C64_COLUMNS);
    for (int column = GF_MAX(x, 0) / 8; column < end_column; column++) {
        uint8_t graphics[8];
        if (!gf_vic_fetch_cell(c64, column, graphics)) {
            continue;
        }
        const unsigned colour = vic->idle ? 0 : vic->colours[column];
        for (int line = GF_MAX(first, sprite->top); line < GF_MIN(end, sprite->end); line++) {
            const unsigned bits =
                gf_vic_foreground_bits(mode, colour, graphics[(vic->row_line + line - first) & 7]);
            if (bits != 0 && (gf_eight_placed(bits, 8 * column - x) & opaque_on(sprite, line))) {
                return true;
            }
        }
    }
    return false;
}

/* Takes the display down the lines, and looks under the sprites that have yet to hit it. */
static void pass_display(gf_c64_state *c64, const jump *plan) {
    gf_vic *vic = &c64->vic;
    unsigned unhit = plan->sprites & ~gf_vic_sure_graphics_hits(vic);
    int line = 0;
    while (line < plan->lines && unhit != 0) {
        const int end = line + gf_vic_begin_band(c64, plan->lines - line);
        for (unsigned left = vic->vertical_border ? 0 : unhit; left != 0;) {
            const int n = gf_take_bit(&left);
            const run *sprite = &plan->runs[n];
            if (sprite->top >= end) {
                continue;
            }
            const bool hit = meets_graphics(c64, sprite, line, end);
            if (hit) {
                gf_vic_note_graphics_hit(vic, n);
            }
            unhit &= ~((unsigned)(hit || sprite->end <= end) << n);
        }
        gf_vic_end_band(vic, end - line);
        line = end;
    }
    gf_vic_skip_quiet_lines(c64, (uint64_t)(plan->lines - line));
}

static void land(gf_c64_state *c64, const jump *plan) {
    for (unsigned left = plan->sprites; left != 0;) {
        const int n = gf_take_bit(&left);
        const run *sprite = &plan->runs[n];
        if (sprite->top <= plan->lines) {
            const int shown = GF_MIN(plan->lines, sprite->end) - sprite->top;
            gf_vic_move_sprite_to(&c64->vic, n, shown >> sprite->tall,
                                  sprite->tall && shown % 2 == 0);
        }
    }
    gf_vic_refetch_rows(c64);
}

bool gf_vic_skip_sprite_runs(gf_c64_state *c64, int available) {
    gf_vic *vic = &c64->vic;
    if (!vic->border || vic->has_bus_colours || vic->strips != 0 || vic->shown != vic->fetching) {
        return false;
    }
    /* Y has 8 bits, so within these lines it matches at most once. */
    jump plan;
    plan.lines = GF_MIN(available, (vic->line < Y_VALUES ? Y_VALUES : vic->lines) - vic->line);
    plan.sprites = 0;
    for (unsigned left = vic->fetching | vic->registers[VIC_SPRITE_ENABLE]; left != 0;) {
        add_sprite(c64, gf_take_bit(&left), &plan);
        if (plan.lines == 0) {
            return false;
        }
    }
    meet_each_other(vic, &plan);
    pass_display(c64, &plan);
    land(c64, &plan);
    return true;
}
