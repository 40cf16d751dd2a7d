#include "c64/beam.h"

#include "base/limits.h"
#include "c64/bands.h"
#include "c64/borders.h"
#include "c64/jumps.h"
#include "c64/painter.h"
#include "c64/quiet_lines.h"
#include "c64/sequencer.h"
#include "c64/sprite_fetch.h"
#include "c64/whole_lines.h"

#include <string.h>

static void choose_drawing(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    vic->drawing =
        c64->system.probe.raster != NULL && gf_system_draws_line(&c64->system, vic->time);
    vic->needs_graphics = vic->drawing || (vic->shown | vic->strips) != 0;
    vic->window_x = vic->border ? VIC_NOWHERE : 0;
    vic->window_end = VIC_NOWHERE;
    if (vic->steps == 0) {
        vic->step.x = VIC_NOWHERE;
    }
}

static void open_line(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    vic->column = vic->shown_column = vic->bus_requested = 0;
    gf_vic_carry_cell_over(vic);
    vic->has_bus_colours =
        vic->has_bus_colours && memchr(vic->colours, VIC_BUS_COLOUR, sizeof vic->colours) != NULL;
    vic->shown_at_line_start = vic->shown;
    vic->shows_bus_row = false;
    vic->painted = 0;
    vic->steps = 0; /* there are no graphics here for a change of mode to upset */
    choose_drawing(c64);
}

static void close_line(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    vic->bad_lines_enabled &= vic->line != VIC_LAST_BAD_LINE;
    vic->cycle = 0;
    if (++vic->line == vic->lines) {
        vic->line = 0;
        vic->row_start = 0;
    }
    open_line(c64);
}

static void plan_sprites(gf_vic *vic) {
    if (vic->sprite_line < gf_vic_line_start(vic) || vic->sprite_line == 0) {
        vic->sprite_line = gf_vic_next_sprite_line(vic);
    }
}

/* Runs to `until` or the line's end if the chip is settled, and else one cycle. */
static void run_cycles(gf_c64_state *c64, uint64_t until) {
    gf_vic *vic = &c64->vic;
    vic->bad_lines_enabled = gf_vic_bad_lines_enabled(vic);
    const bool bad = gf_vic_is_bad_line(vic);
    const int from = vic->cycle;
    plan_sprites(vic);
    if (bad && from < VIC_CODE_CYCLE) {
        vic->idle = false; /* nothing is fetched yet, so this needs no cycle of its own */
    }
    const bool settled = vic->steps == 0 && !(bad && vic->idle) && gf_vic_borders_settled(vic);
    const int to =
        from + (settled ? (int)GF_MIN(until - vic->time, (uint64_t)(vic->line_cycles - from)) : 1);
    if (to - from == vic->line_cycles && gf_vic_is_usual_line(vic)) {
        gf_vic_run_whole_line(c64, bad);
        vic->time += (uint64_t)to;
        close_line(c64);
        return;
    }

    gf_vic_run_side_edges(vic, from, to);
    gf_vic_run_display(c64, bad, from, to);
    if (!settled) {
        gf_vic_run_vertical_edges(vic);
    }
    if ((vic->fetching | vic->shown) != 0 || vic->sprite_line <= vic->time) {
        gf_vic_run_sprite_fetches(c64, from, to);
    }
    vic->time += (uint64_t)(to - from);
    vic->cycle = to;
    if (to == vic->line_cycles) {
        if (vic->needs_graphics || vic->fetching != 0) {
            gf_vic_finish_line(c64);
        }
        close_line(c64);
    } else if (vic->steps != 0) {
        gf_vic_paint(c64, 0);
        gf_vic_step_on(vic);
    }
}

static uint64_t drawing_starts(const gf_c64_state *c64) {
    const gf_probe *probe = &c64->system.probe;
    return probe->raster != NULL && c64->vic.time < probe->draw_until ? probe->draw_from : GF_NEVER;
}

static uint32_t lines_until(const gf_vic *vic, uint64_t time) {
    const uint32_t cycles = (uint32_t)GF_MIN(time - vic->time, UINT32_MAX);
    return time > vic->time ? cycles / (uint32_t)vic->line_cycles : 0;
}

/* At the start of a line. Nothing is stored between `since` and `until`. */
static bool skip_lines(gf_c64_state *c64, uint64_t since, uint64_t until) {
    gf_vic *vic = &c64->vic;
    const bool draws = vic->drawing;
    if (draws && !gf_system_draws_line(&c64->system, vic->time)) {
        return false; /* its probe has gone */
    }
    const uint64_t limit =
        GF_MIN(until, draws ? c64->system.probe.draw_until : drawing_starts(c64));
    const uint32_t lines = lines_until(vic, limit);
    if (lines == 0 || !vic->border) {
        return false;
    }
    plan_sprites(vic);
    const bool busy = gf_vic_sprites_busy(vic);
    if (!busy && !draws && vic->sprite_line > vic->time) {
        gf_vic_skip_quiet_lines(c64, vic->sprite_line < limit ? lines_until(vic, vic->sprite_line)
                                                              : lines);
        return true;
    }
    const bool rows_are_fresh = vic->time - since > (uint64_t)(vic->line_cycles - VIC_STALL_END);
    return lines > 1 && (!busy || rows_are_fresh) && vic->steps == 0 && gf_vic_is_usual_line(vic) &&
           gf_vic_jump(c64, (int)lines - 1);
}

/* Above and below the display, a line that has no sprites and is not drawn does nothing at all. */
static bool is_blank_line(const gf_vic *vic) {
    return !gf_within(vic->line, VIC_FIRST_BAD_LINE, VIC_QUIET_LINE) && !vic->needs_graphics &&
           vic->fetching == 0 && vic->sprite_line > vic->time && vic->border &&
           vic->vertical_border && vic->vertical_border_due;
}

static void pass_blank_cycles(gf_c64_state *c64, uint64_t until) {
    gf_vic *vic = &c64->vic;
    const int count = (int)GF_MIN(until - vic->time, (uint64_t)(vic->line_cycles - vic->cycle));
    vic->time += (uint64_t)count;
    vic->cycle += count;
    if (vic->cycle == vic->line_cycles) {
        close_line(c64);
    }
}

void gf_vic_set_bank(gf_vic *vic, uint16_t bank, bool by_direction) {
    enum { BOTH_LINES = 0xC000 };
    const bool both_change = (vic->bank ^ bank) == BOTH_LINES;
    const bool lines_swap = both_change && bank != 0 && bank != BOTH_LINES;
    const bool line_floats_up = by_direction && !both_change && bank < vic->bank;
    if (vic->chip->is_hmos && (lines_swap || line_floats_up)) {
        vic->bank_settling = true;
        vic->passing_bank = lines_swap ? BOTH_LINES : vic->bank;
    }
    vic->bank = bank;
}

static void settle_bank(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    const uint16_t bank = vic->bank;
    vic->bank = vic->passing_bank;
    gf_vic_watch_idle_byte(c64);
    run_cycles(c64, vic->time + 1);
    vic->bank = bank;
    vic->bank_settling = false;
}

void gf_vic_plan_fetch(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    plan_sprites(vic);
    const bool fetches_codes = vic->cycle < VIC_STALL_END && gf_vic_is_bad_line(vic);
    vic->next_codes = fetches_codes ? 0 : gf_vic_next_bad_line(vic);
    if (gf_vic_sprites_busy(vic)) {
        vic->next_fetch = 0;
    } else {
        /* A sprite can show what it loaded on the line before it starts. */
        const uint64_t line = (uint64_t)vic->line_cycles;
        const uint64_t sprites = GF_MAX(vic->sprite_line, line) - line;
        vic->next_fetch = GF_MIN(GF_MIN(vic->next_codes, sprites), drawing_starts(c64));
    }
    c64->system.unwatched_until = c64->system.probe.on_store == NULL ? vic->next_fetch : 0;
}

/* The usual way from one store to the next, with no sprite and nothing drawn: straight to the start
 * of the clock's line. */
static bool skip_to_line(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    const uint64_t now = c64->system.now;
    if (now >= GF_MIN(vic->sprite_line, drawing_starts(c64)) || vic->bank_settling ||
        !(is_blank_line(vic) ||
          (vic->cycle == 0 && vic->border && !vic->drawing && !gf_vic_sprites_busy(vic)))) {
        return false;
    }
    const uint64_t start = gf_vic_line_start(vic);
    const uint64_t cycles = now - start;
    if (cycles < (uint64_t)vic->line_cycles || cycles > UINT32_MAX) {
        return false;
    }
    gf_vic_watch_idle_byte(c64);
    vic->time = start;
    vic->cycle = 0;
    gf_vic_skip_quiet_lines(c64, (uint32_t)cycles / (uint32_t)vic->line_cycles);
    open_line(c64);
    return true;
}

static void run_to(gf_c64_state *c64, uint64_t until) {
    gf_vic *vic = &c64->vic;
    if (vic->cycle == 0 && vic->painted == 0) {
        choose_drawing(c64); /* a probe attached on this very cycle wants the line */
    }
    if (vic->bank_settling && vic->time < until) {
        settle_bank(c64);
    }
    if (vic->time < until) {
        gf_vic_watch_idle_byte(c64);
    }
    for (const uint64_t since = vic->time; vic->time < until;) {
        if (vic->cycle == 0 && skip_lines(c64, since, until)) {
            open_line(c64);
        } else if (is_blank_line(vic)) {
            pass_blank_cycles(c64, until);
        } else {
            run_cycles(c64, until);
        }
    }
}

static void raise_raster_interrupt(gf_vic *vic, uint64_t now) {
    if (vic->raster_time <= now) {
        const uint64_t frame = (uint64_t)vic->lines * (uint64_t)vic->line_cycles;
        const uint64_t late = now - vic->raster_time;
        vic->registers[VIC_IRQ_FLAGS] |= VIC_IRQ_RASTER;
        vic->raster_time += late < frame ? frame : (late / frame + 1) * frame;
    }
}

void gf_vic_catch_up(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    const uint64_t now = c64->system.now;
    if (skip_to_line(c64) && is_blank_line(vic)) {
        pass_blank_cycles(c64, now);
    } else {
        run_to(c64, now);
    }
    raise_raster_interrupt(vic, now);
    gf_vic_plan_fetch(c64);
}

/* A line that is not begun need not be finished, so the next skip is as quick as this one. */
void gf_vic_pass_fetches(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    const uint64_t now = c64->system.now;
    const uint64_t line_end = gf_vic_line_start(vic) + (uint64_t)vic->line_cycles;
    if (vic->cycle != 0 && line_end < now && !gf_vic_has_sprites(vic)) {
        run_to(c64, line_end);
    }
    if (skip_to_line(c64)) {
        gf_vic_plan_fetch(c64);
    }
    if (now >= vic->next_fetch || c64->system.probe.on_store != NULL) {
        gf_vic_catch_up(c64);
    }
}
