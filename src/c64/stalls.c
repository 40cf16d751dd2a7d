#include "c64/stalls.h"

#include "base/limits.h"
#include "c64/beam.h"
#include "c64/interrupts.h"
#include "c64/sprite_fetch.h"

/* The CPU is stopped three cycles before a fetch, and may use them to finish writing. The model
 * knows only the writes of gf_spend_and_store, so it can overstate a stall by that much. */
enum { WARNING_CYCLES = 3 };

/* The sprites that hold the bus on this cycle, if they are being fetched. */
static unsigned sprites_on_bus(const gf_vic *vic, int cycle) {
    int since = cycle - (vic->chip->sprite_fetch_cycle - WARNING_CYCLES);
    if (since < 0) {
        since += vic->line_cycles;
    }
    if (since >= 2 * GF_C64_SPRITES + WARNING_CYCLES) {
        return 0;
    }
    return (since % 2 == 0 ? 7U : 6U) << since / 2 >> 2;
}

static bool is_stalled(const gf_vic *vic, bool bad, unsigned fetching, int cycle) {
    return (bad && gf_within(cycle, VIC_STALL_CYCLE, VIC_STALL_END)) ||
           (fetching & sprites_on_bus(vic, cycle)) != 0;
}

/* Which sprites are fetched is settled in mid-line, so a slice stays within one half of it. */
static gf_slice slice_of_line(const gf_vic *vic, bool bad) {
    const int from = vic->cycle;
    const bool late = from >= VIC_STALL_END;
    const int limit = late ? vic->line_cycles : VIC_STALL_END;
    const bool may_start = late && from <= vic->chip->sprite_start_cycle + 1;
    const unsigned fetching = vic->fetching | (may_start ? gf_vic_sprites_starting(vic) : 0U);

    const bool stalled = is_stalled(vic, bad, fetching, from);
    int end = from;
    while (end < limit && is_stalled(vic, bad, fetching, end) == stalled) {
        end = gf_within(end, VIC_STALL_CYCLE, VIC_STALL_END) ? VIC_STALL_END : end + 1;
    }
    return (gf_slice){.until = vic->time + (uint64_t)(end - from), .stalled = stalled};
}

/* Before any sprite starts, nothing but a bad line can stall. */
static uint64_t next_possible_stall(const gf_vic *vic) {
    uint64_t until = gf_vic_next_bad_line(vic);
    const uint64_t line_start = vic->time - (uint64_t)vic->cycle;
    for (int n = 0; vic->registers[VIC_SPRITE_ENABLE] >> n != 0; n++) {
        /* Y has 8 bits, so look again at line 0. */
        const int ahead = GF_MIN((uint8_t)(vic->registers[2 * n + 1] - vic->line - 1) + 1,
                                 vic->lines - vic->line);
        until = GF_MIN(until, line_start + (uint64_t)(ahead * vic->line_cycles));
    }
    return until;
}

gf_slice gf_c64_next_slice(gf_system *system) {
    gf_c64_state *c64 = gf_c64_of(system);
    const gf_vic *vic = &c64->vic;
    gf_vic_catch_up(c64);

    const bool bad = gf_vic_is_bad_line(vic) && vic->cycle < VIC_STALL_END;
    const bool sprites = (vic->fetching | vic->shown | vic->strips) != 0 ||
                         (vic->registers[VIC_SPRITE_ENABLE] && gf_vic_sprites_starting(vic));
    gf_slice slice =
        bad || sprites ? slice_of_line(vic, bad) : (gf_slice){.until = next_possible_stall(vic)};
    gf_c64_limit_slice(c64, &slice);
    return slice;
}
