#include "c64/stalls.h"

#include "base/bits.h"
#include "base/hints.h"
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
    if (late && gf_vic_hits_interrupt(vic)) {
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

/* It ends before a sprite starts or stops, bad lines begin or end, or an interrupt is raised. */
static void forecast(gf_vic *vic) {
    const int landmark = vic->line <= VIC_FIRST_BAD_LINE  ? VIC_FIRST_BAD_LINE
                         : vic->line <= VIC_LAST_BAD_LINE ? VIC_LAST_BAD_LINE
                                                          : vic->lines;
    const int lines =
        GF_MIN(landmark - vic->line, vic->fetching != 0 ? gf_vic_steady_lines(vic) : vic->lines);
    const uint64_t start = gf_vic_line_start(vic);
    const bool early = vic->cycle < VIC_STALL_CYCLE;
    vic->forecast = (gf_vic_forecast){
        .until = GF_MIN(start + (uint64_t)(lines * vic->line_cycles),
                        GF_MIN(vic->sprite_line, vic->raster_time)),
        .line_start = start + VIC_STALL_CYCLE - (uint64_t)(early ? vic->line_cycles : 0),
        .line = vic->line - early,
        .sprite_stalls = (uint64_t)sprite_stalls(vic->fetching)
                         << (vic->chip->sprite_fetch_cycle - VIC_WARNING_CYCLES - VIC_STALL_CYCLE),
    };
}

static uint64_t forecast_stalls(const gf_vic *vic, int line) {
    const uint64_t bad_line = (UINT64_C(1) << (VIC_STALL_END - VIC_STALL_CYCLE)) - 1;
    const bool bad =
        vic->bad_lines_enabled && ((line ^ vic->registers[VIC_CONTROL_Y]) & VIC_SCROLL) == 0;
    return vic->forecast.sprite_stalls | (bad ? bad_line : 0);
}

/* The first on a later line. It may be early. */
static uint64_t next_forecast_stall(const gf_vic *vic) {
    const gf_vic_forecast *known = &vic->forecast;
    if (known->sprite_stalls == 0) {
        const int ahead = ((vic->registers[VIC_CONTROL_Y] - known->line - 1) & VIC_SCROLL) + 1;
        return known->line_start + (uint64_t)(ahead * vic->line_cycles);
    }
    return known->line_start +
           (uint64_t)(vic->line_cycles + gf_lowest_bit(forecast_stalls(vic, known->line + 1)));
}

static inline gf_slice slice_of_forecast(gf_vic *vic, uint64_t now) {
    gf_vic_forecast *known = &vic->forecast;
    const uint64_t line_cycles = (uint64_t)vic->line_cycles;
    if (now - known->line_start >= line_cycles) {
        const uint32_t passed = (uint32_t)(now - known->line_start);
        const uint32_t lines = passed < 2 * line_cycles ? 1 : passed / (uint32_t)line_cycles;
        known->line += (int)lines;
        known->line_start += lines * line_cycles;
    }
    const uint64_t cycle = now - known->line_start;
    const uint64_t stalls = cycle < 64 ? forecast_stalls(vic, known->line) >> cycle : 0;
    const uint64_t until = stalls != 0
                               ? now + (uint64_t)gf_lowest_bit(stalls & 1 ? ~stalls : stalls)
                               : next_forecast_stall(vic);
    return (gf_slice){.until = GF_MIN(until, known->until), .stalled = stalls & 1};
}

static gf_slice slice_of_beam(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    gf_vic_catch_up(c64);
    if ((vic->fetching != 0 || vic->bad_lines_enabled) && vic->sprite_line > vic->time &&
        !gf_vic_hits_interrupt(vic)) {
        forecast(vic);
    }
    const bool bad = gf_vic_is_bad_line(vic) && vic->cycle < VIC_STALL_END;
    const bool sprites =
        (vic->fetching | vic->shown | vic->strips) != 0 || vic->sprite_line <= vic->time;
    return bad || sprites ? slice_of_line(vic, bad) : (gf_slice){.until = next_possible_stall(vic)};
}

GF_OUT_OF_LINE static gf_slice new_slice(gf_c64_state *c64) {
    const uint64_t now = c64->system.now;
    gf_slice slice =
        now < c64->vic.forecast.until ? slice_of_forecast(&c64->vic, now) : slice_of_beam(c64);
    gf_c64_limit_slice(c64, &slice);
    return slice;
}

gf_slice gf_c64_next_slice(gf_system *system) {
    gf_c64_state *c64 = gf_c64_of(system);
    if (system->now >= GF_MIN(c64->vic.forecast.until, system->no_request_until)) {
        return new_slice(c64);
    }
    gf_slice slice = slice_of_forecast(&c64->vic, system->now);
    slice.until = GF_MIN(slice.until, system->no_request_until);
    return slice;
}
