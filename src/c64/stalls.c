#include "c64/stalls.h"

#include "base/limits.h"
#include "c64/beam.h"
#include "c64/interrupts.h"
#include "c64/sprite_fetch.h"

/* The CPU may go on writing during a stall's warning. The model knows only the writes of
 * gf_spend_and_store, so it can overstate a stall by that much. */

/* A bit for each cycle on which these sprites hold the bus, from sprite 0's first warning. */
static uint32_t sprite_stalls(unsigned fetching) {
    uint32_t starts = (fetching | fetching << 4) & 0x0F0F;
    starts = (starts | starts << 2) & 0x3333;
    starts = (starts | starts << 1) & 0x5555;
    return starts * 3 | starts * 3 << 2 | starts << 4;
}

/* The cycles from one line's last character to the next line's first belong to the sprites. */
static gf_slice slice_of_border(const gf_vic *vic, bool bad) {
    const int from = vic->cycle;
    const bool late = from >= VIC_STALL_END;
    const bool may_start = late && from <= vic->chip->sprite_start_cycle + 1;
    const unsigned fetching = vic->fetching | (may_start ? gf_vic_sprites_starting(vic) : 0U);
    const int since_warning =
        from + (late ? 0 : vic->line_cycles) - (vic->chip->sprite_fetch_cycle - VIC_WARNING_CYCLES);
    uint32_t stalls = sprite_stalls(fetching) << 1 >> (since_warning + 1);

    const bool stalled = stalls & 1;
    int end = late ? vic->line_cycles + VIC_STALL_CYCLE : bad ? VIC_STALL_CYCLE : VIC_STALL_END;
    if (stalls != 0) {
        for (end = from; (stalls & 1) == stalled; stalls >>= 1) {
            end++;
        }
    }
    /* Collisions come to light when the line is finished. */
    if (late && vic->registers[VIC_IRQ_MASK] & (VIC_IRQ_GRAPHICS_HIT | VIC_IRQ_SPRITE_HIT)) {
        end = GF_MIN(end, vic->line_cycles);
    }
    return (gf_slice){.until = vic->time + (uint64_t)(end - from), .stalled = stalled};
}

static gf_slice slice_of_line(const gf_vic *vic, bool bad) {
    return gf_within(vic->cycle, VIC_STALL_CYCLE, VIC_STALL_END)
               ? (gf_slice){.until = vic->time + (uint64_t)(VIC_STALL_END - vic->cycle),
                            .stalled = bad}
               : slice_of_border(vic, bad);
}

/* Before any sprite starts, nothing but a bad line can stall. */
static uint64_t next_possible_stall(const gf_vic *vic) {
    return GF_MIN(gf_vic_next_bad_line(vic) + VIC_STALL_CYCLE, vic->sprite_line);
}

gf_slice gf_c64_next_slice(gf_system *system) {
    gf_c64_state *c64 = gf_c64_of(system);
    const gf_vic *vic = &c64->vic;
    gf_vic_catch_up(c64);

    const bool bad = gf_vic_is_bad_line(vic) && vic->cycle < VIC_STALL_END;
    const bool sprites =
        (vic->fetching | vic->shown | vic->strips) != 0 || vic->sprite_line <= vic->time;
    gf_slice slice =
        bad || sprites ? slice_of_line(vic, bad) : (gf_slice){.until = next_possible_stall(vic)};
    gf_c64_limit_slice(c64, &slice);
    return slice;
}
