#include "runtime/ticks.h"

#include "base/limits.h"
#include "c64/cpu.h"
#include "machine/clock.h"
#include "run/pace.h"
#include "runtime/polling.h"

/* In frames. After these, a tick ends with each frame. */
enum { LONG_WAIT = 100, LONG_WORK = 3000, FRAMES_OF_POLLING = 4 };
/* A polling loop takes about 7 cycles and ends 3 to 9 after the change: the middle. */
enum { POLLING_PASS = 7, POLLING_DELAY = 6 };

static uint64_t frames(const gf_system *system, uint64_t count) {
    return count * gf_region_frame_cycles(system->config->region);
}

/* Where a tick that has no wait of its own ends: where the usual wait does, below the screen. */
static uint64_t frame_end_after(const gf_system *system, uint64_t time) {
    const gf_machine *machine = system->config->machine;
    const uint64_t end = time - time % frames(system, 1) +
                         machine->frame_wait_line * gf_cycles_per_line(system) +
                         machine->frame_wait_cycle;
    return end > time ? end : end + frames(system, 1);
}

void gf_begin_tick(gf_system *system, gf_game_state *state) {
    state->phase = GF_PHASE_WORK;
    state->tick_began = system->now;
    state->has_left_wait = !state->wait_is_long;
    state->wait_reads_input = state->wait_reads_beam = state->has_run_handler = false;
    state->wait_loops = state->input_frames = state->beam_readings = state->masked_readings = 0;
    state->place.review_at = frame_end_after(system, system->now);
}

void gf_sit_out_frame(gf_system *system) {
    gf_system_wait_until(system, frame_end_after(system, system->now));
}

static bool stop(gf_entry *entry) {
    entry->context.unwinding = true;
    return true;
}

/* Only at places where the program has nothing in its entry that a new one would lack. */
static bool pause_if_asked(gf_entry *entry) {
    gf_system *system = entry->system;
    system->paused =
        !system->failed && system->pause_from != 0 && system->now >= system->pause_from;
    return system->paused && stop(entry);
}

static bool end_work(gf_entry *entry) {
    gf_game_state *state = entry->state;
    if (!entry->is_main || state->phase != GF_PHASE_WORK) {
        return false;
    }
    state->phase = GF_PHASE_WAIT;
    state->wait_began = entry->system->now;
    state->place.free_running = false;
    return stop(entry);
}

bool gf_serve_begin_wait(gf_context *context) {
    gf_entry *entry = gf_entry_of(context);
    entry->state->wait_loops += entry->is_main;
    return end_work(entry);
}

bool gf_serve_end_wait(gf_context *context) {
    gf_entry *entry = gf_entry_of(context);
    gf_game_state *state = entry->state;
    if (!entry->is_main) {
        return false;
    }
    state->wait_is_long = false;
    state->has_left_wait = true;
    if (state->phase != GF_PHASE_WAIT) {
        return false;
    }
    /* Loops in C spend nothing, but even if none has to wait, each makes one pass. */
    const uint64_t passes =
        entry->system->now <= state->wait_began + GF_READ_CYCLES ? state->wait_loops : 0;
    gf_system_wait_until(entry->system,
                         state->wait_began + GF_MAX(passes * POLLING_PASS, POLLING_DELAY));
    return stop(entry);
}

static uint64_t wake_time(const gf_entry *entry, gf_wait_kind kind) {
    gf_system *system = entry->system;
    if (kind == GF_WAIT_ENDLESS) {
        return GF_NEVER;
    }
    if (system->interrupt_cycles != entry->interrupt_cycles) {
        return system->now; /* a handler has run since the loop looked */
    }
    const uint64_t delay = kind == GF_WAIT_EXACT ? 0 : POLLING_DELAY;
    const uint64_t change = GF_MIN(entry->wake_at, GF_NEVER - delay) + delay;
    return GF_MIN(change, GF_MIN(gf_c64_next_interrupt(system), GF_NEVER - 1) + 1);
}

static void sleep_until(gf_entry *entry, uint64_t time) {
    gf_system_wait_until(entry->system, GF_MAX(time, entry->system->now + 1));
    entry->wake_at = GF_NEVER;
    entry->interrupt_cycles = entry->system->interrupt_cycles;
}

static bool outstays(gf_entry *entry, gf_site site) {
    gf_system *system = entry->system;
    if (system->now - entry->began > frames(system, LONG_WORK)) {
        gf_entry_fail(entry, site, "%s is still in this loop after %d frames",
                      system->in_interrupt ? "an interrupt handler"
                                           : "the function that was called",
                      LONG_WORK);
    }
    return system->failed && stop(entry);
}

bool gf_serve_idle(gf_context *context, gf_wait_kind kind, gf_site site) {
    gf_entry *entry = gf_entry_of(context);
    gf_game_state *state = entry->state;
    gf_system *system = entry->system;
    if (!entry->is_main) {
        /* Assembler in a handler goes round by its own cycles, on which raster effects depend. */
        if (kind != GF_WAIT_EXACT) {
            sleep_until(entry, GF_MIN(wake_time(entry, kind), system->now + frames(system, 1)));
        }
        return outstays(entry, site);
    }
    if (system->failed || end_work(entry)) {
        return stop(entry);
    }
    const bool by_frames =
        kind == GF_WAIT_ENDLESS || state->wait_reads_input || state->wait_is_long;
    const uint64_t end =
        frame_end_after(system, state->wait_began + frames(system, by_frames ? 0 : LONG_WAIT));
    sleep_until(entry, GF_MIN(wake_time(entry, kind), end));
    if (system->now < end) {
        return pause_if_asked(entry);
    }
    state->wait_is_long = true;
    return stop(entry);
}

bool gf_serve_review(gf_context *context, gf_site site) {
    gf_entry *entry = gf_entry_of(context);
    gf_game_state *state = entry->state;
    gf_system *system = entry->system;
    if (!entry->is_main || system->failed) {
        return outstays(entry, site);
    }
    state->place.review_at = frame_end_after(system, system->now);
    if (state->phase != GF_PHASE_WORK) {
        return false;
    }
    state->place.free_running |= state->input_frames >= FRAMES_OF_POLLING ||
                                 system->now - state->tick_began > frames(system, LONG_WORK);
    if (!state->place.free_running) {
        return pause_if_asked(entry);
    }
    state->phase = GF_PHASE_OVER;
    return stop(entry);
}

void gf_note_input(gf_entry *entry) {
    gf_game_state *state = entry->state;
    if (!entry->is_main) {
        return;
    }
    const uint32_t frame = gf_frame(entry->system);
    state->wait_reads_input |= state->phase == GF_PHASE_WAIT;
    state->input_frames += state->input_frames == 0 || frame != state->input_frame;
    state->input_frame = frame;
}

void gf_prepare_reading(gf_entry *entry) {
    const gf_game_state *state = entry->state;
    if (state->wait_began == entry->system->now && entry->is_main &&
        state->phase == GF_PHASE_WAIT) {
        gf_system_wait_until(entry->system, state->wait_began + GF_READ_CYCLES);
    }
}

void gf_note_reading(gf_entry *entry, uint16_t address) {
    if (gf_address_is_input(address)) {
        gf_note_input(entry);
    }
    if (!entry->is_main || entry->state->phase == GF_PHASE_WAIT) {
        entry->state->wait_reads_beam |= entry->is_main && gf_address_is_beam(address);
        const uint64_t change = gf_c64_next_change(entry->system, address);
        entry->wake_at = GF_MIN(entry->wake_at, change);
    } else if (gf_address_is_beam(address)) {
        entry->state->beam_readings++;
        entry->state->masked_readings +=
            (gf_c64_cpu_of(entry->system)->status & GF_C64_STATUS_MASKED) != 0;
    }
}
