#include "vice/witness.h"

#include "base/limits.h"
#include "c64/bus.h"
#include "runtime/entry.h"
#include "vice/plan.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A build may take this many times more or less than the model from a tick's or a handler's start
 * to a store. */
enum { SLOWEST_TICK = 4, SLOWEST_HANDLER = 2, JITTER = 32 };
/* In cycles. An interrupt may strike on one side only, and hold up the main program. */
enum { STRAY_INTERRUPT = 500 };
enum { NEXT_LINE = 1, ROW = 8, TALL_SPRITE = 43 }; /* lines */

static const gf_region *region_of(const gf_witness *witness) {
    return witness->run->setup->config.region;
}

static void mark_race(const gf_witness *witness, uint64_t *marks, uint64_t from, uint64_t until) {
    const gf_region *region = region_of(witness);
    const uint64_t first = from / region->cycles_per_line;
    const uint64_t last = GF_MIN(until / region->cycles_per_line, first + region->lines);
    for (uint64_t line = first; line <= last; line++) {
        uint64_t *mark = &marks[line % region->lines];
        *mark = GF_MAX(*mark, until);
    }
}

static bool is_bank(const gf_store_event *store, bool in_io) {
    return in_io && (store->address & 0xFF0D) == GF_C64_BANK;
}

static bool is_sprite_y(unsigned index) {
    return index < VIC_SPRITE_X_HIGH && index % 2 == 1;
}

/* `flipped` has the bits that a store changes. */
static int reach_of_register(unsigned index, unsigned flipped) {
    enum { MATRIX = 0xF0 };
    switch (index) {
    case VIC_RASTER:
    case VIC_IRQ_FLAGS:
    case VIC_IRQ_MASK:
        return -1;
    case VIC_SPRITE_ENABLE:
    case VIC_EXPAND_Y:
        return TALL_SPRITE;
    case VIC_CONTROL_Y:
        return flipped & (VIC_SCROLL | VIC_RSEL | VIC_DEN) ? ROW : NEXT_LINE;
    case VIC_MEMORY:
        return flipped & MATRIX ? ROW : NEXT_LINE;
    default:
        return is_sprite_y(index) ? TALL_SPRITE : index <= VIC_SPRITE_X_HIGH ? NEXT_LINE : 0;
    }
}

/* Whose pointer that is, or -1. */
static int sprite_pointed_by(const gf_witness *witness, uint16_t address) {
    const gf_c64_memories memories = gf_c64_memories_of(witness->run->system);
    const uint16_t pointers = gf_pointer_address(gf_c64_source_of(&memories), 0);
    return gf_within(address, pointers, pointers + GF_C64_SPRITES) ? address - pointers : -1;
}

/* For how many lines the moment of a store can still show; negative if it never does. */
static int reach_of(const gf_witness *witness, const gf_store_event *store, bool in_io) {
    const unsigned index = store->address & 0x3FU;
    if (in_io && store->address < GF_C64_SID) {
        return reach_of_register(index, witness->registers[index] ^ store->value);
    }
    if (is_bank(store, in_io) || store->seen_at != GF_NEVER || store->cell >= 0) {
        return ROW;
    }
    if (in_io) {
        return -1;
    }
    const uint8_t *ram = gf_c64_memories_of(witness->run->system).ram;
    return gf_splits_use(&witness->splits, ram, store->address) ? ROW
           : sprite_pointed_by(witness, store->address) >= 0    ? NEXT_LINE
                                                                : -1;
}

/* Whether the beam is on or next to a line with that number, in its low byte, in that time. */
static bool meets_line(const gf_witness *witness, uint8_t number, uint64_t from, uint64_t until) {
    const gf_region *region = region_of(witness);
    const uint64_t first = from / region->cycles_per_line + region->lines - 1;
    const uint64_t count = GF_MIN((until - from) / region->cycles_per_line + 4, region->lines);
    for (uint64_t line = first; line < first + count; line++) {
        if ((uint8_t)(line % region->lines) == number) {
            return true;
        }
    }
    return false;
}

/* A sprite's Y counts only on the line that it names, which a multiplexer keeps clear of. */
static bool is_in_good_time(const gf_witness *witness, const gf_store_event *store, uint64_t from,
                            uint64_t until) {
    const unsigned index = store->address & 0x3FU;
    return gf_within(store->address, GF_C64_SPRITE_X(0), GF_C64_SID) &&
           gf_c64_io_visible(witness->run->system) && is_sprite_y(index) &&
           !meets_line(witness, witness->registers[index], from, until) &&
           !meets_line(witness, store->value, from, until);
}

static void note_main_store(gf_witness *witness, const gf_store_event *store, uint64_t stray,
                            int reach) {
    const uint64_t latest = store->time + stray + JITTER;
    witness->tick_reach = GF_MAX(witness->tick_reach, reach);
    if (gf_within(store->cell, 0, GF_C64_CELLS)) {
        witness->row_stored_at[store->cell / GF_C64_COLUMNS] = latest;
    } else {
        witness->settled_at = GF_MAX(
            witness->settled_at, latest + (uint64_t)reach * region_of(witness)->cycles_per_line);
    }
}

static void note_race(gf_witness *witness, const gf_store_event *store, int reach) {
    const gf_run *run = witness->run;
    const bool in_handler = run->system->in_interrupt;
    if (in_handler && !(gf_c64_memories_of(run->system).registers[VIC_IRQ_MASK] & VIC_IRQ_RASTER)) {
        /* A timer's interrupt can come anywhere in the real frame. */
        gf_witness_doubt_lines(witness, 0, GF_RASTER_MAX_LINES);
        return;
    }
    const uint64_t began = in_handler ? witness->handler_began : run->timing.start;
    const uint64_t slowest = in_handler ? SLOWEST_HANDLER : SLOWEST_TICK;
    const uint64_t taken = store->time - GF_MIN(began, store->time);
    const uint64_t stray = !in_handler && run->system->interrupt_cycles > 0 ? STRAY_INTERRUPT : 0;
    if (!in_handler) {
        note_main_store(witness, store, stray, reach);
    }
    const uint64_t from = began + taken / slowest - GF_MIN(stray, began);
    const uint64_t until = began + taken * slowest + stray + JITTER;
    if (!is_in_good_time(witness, store, from, until)) {
        mark_race(witness, in_handler ? witness->racing_until : witness->tick_racing_until, from,
                  until + (uint64_t)reach * region_of(witness)->cycles_per_line);
    }
}

static void note_split(gf_witness *witness, const gf_store_event *store, bool in_io) {
    const gf_region *region = region_of(witness);
    const uint16_t address = store->address;
    const int sprite = in_io ? -1 : sprite_pointed_by(witness, address);
    if (in_io && address < GF_C64_SID) {
        witness->split_registers |= 1ULL << (address & 0x3F);
    } else if (is_bank(store, in_io)) {
        witness->splits_bank = true;
    } else if (sprite >= 0) {
        witness->split_pointers |= (uint8_t)(1U << sprite);
    } else {
        return;
    }
    witness->has_split[store->time / region->cycles_per_line % region->lines] = true;
}

static void see_store(void *context, const gf_store_event *store) {
    gf_witness *witness = context;
    const bool in_io =
        gf_c64_is_io_address(store->address) && gf_c64_io_visible(witness->run->system);
    if (in_io && gf_within(store->address, GF_C64_SID, GF_C64_COLOUR_RAM)) {
        gf_heard_store(&witness->heard, store->address & 0x1FU, store->value);
    }
    if (witness->writers != NULL) {
        gf_writers_note(witness->writers, witness->run, store);
        if (store->changed && witness->run->system->in_interrupt) {
            note_split(witness, store, in_io);
        }
        /* The later chips show a grey dot even where a colour is set to what it was. */
        const bool is_colour =
            in_io && store->address < GF_C64_SID && (store->address & 0x3F) >= VIC_BORDER;
        const int reach = store->changed || is_colour ? reach_of(witness, store, in_io) : -1;
        if (reach >= 0) {
            note_race(witness, store, reach);
        }
        if (in_io && store->address < GF_C64_SID) {
            witness->registers[store->address & 0x3F] = store->value;
        }
    }
}

/* A handler that has waited for the beam starts afresh. */
static void see_span(void *context, const gf_span *span) {
    gf_witness *witness = context;
    if (span->in_interrupt) {
        if (span->start != witness->handler_reached) {
            witness->handler_began = span->start;
        }
        witness->handler_reached = span->end;
    }
}

static uint64_t ring_guest(void *context, gf_system *system) {
    const gf_witness *witness = context;
    witness->guest.on_alarm(witness->guest.context, system);
    return GF_NEVER;
}

static void attach(gf_witness *witness, bool draws) {
    gf_system_attach(witness->run->system,
                     &(gf_probe){.raster = draws ? &witness->raster : NULL,
                                 .context = witness,
                                 .on_store = see_store,
                                 .on_alarm = witness->guest.on_alarm != NULL ? ring_guest : NULL,
                                 .alarm = witness->guest.alarm,
                                 .on_span = witness->writers != NULL ? see_span : NULL});
}

bool gf_witness_open(gf_witness *witness, gf_setup *setup, bool with_writers, gf_error *error) {
    witness->writers = with_writers ? gf_writers_table() : NULL;
    if (with_writers && witness->writers == NULL) {
        return gf_error_set(error, "out of memory");
    }
    witness->run = gf_run_power_on(setup, error);
    if (witness->run != NULL) {
        attach(witness, false);
    }
    return witness->run != NULL;
}

void gf_witness_close(gf_witness *witness) {
    gf_run_free(witness->run);
    free(witness->writers);
}

static uint64_t racing_until(const gf_witness *witness, size_t line) {
    return GF_MAX(witness->racing_until[line], witness->tick_racing_until[line]);
}

static void end_races(uint64_t *marks, uint64_t latest) {
    for (size_t line = 0; line < GF_RASTER_MAX_LINES; line++) {
        marks[line] = GF_MIN(marks[line], latest);
    }
}

bool gf_witness_step(gf_witness *witness, bool draws) {
    const gf_probe *probe = &witness->run->system->probe;
    if (draws != (probe->raster != NULL) || probe->on_alarm != NULL ||
        witness->guest.on_alarm != NULL) {
        attach(witness, draws);
    }
    witness->heard_before = witness->heard;
    memset(witness->heard.notes, 0, sizeof witness->heard.notes);
    for (size_t line = 0; line < GF_RASTER_MAX_LINES; line++) {
        witness->racing_until[line] = racing_until(witness, line);
        witness->tick_racing_until[line] = 0;
    }
    witness->tick_reach = 0;
    memcpy(witness->registers, gf_c64_memories_of(witness->run->system).registers, VIC_REGISTERS);
    const bool stepped = gf_run_step(witness->run);
    witness->guest = (gf_probe){0};
    /* However slow a build is, it has made its stores by the end of its tick. */
    const uint64_t latest =
        witness->run->system->now + (uint64_t)TALL_SPRITE * region_of(witness)->cycles_per_line;
    end_races(witness->racing_until, latest);
    end_races(witness->tick_racing_until, latest);
    return stepped;
}

void gf_witness_limit_work(gf_witness *witness, uint64_t cycles) {
    const gf_timing *timing = &witness->run->timing;
    const uint64_t latest = timing->start + GF_MAX(cycles, timing->wall_cycles) + JITTER +
                            (uint64_t)witness->tick_reach * region_of(witness)->cycles_per_line;
    if (cycles > SLOWEST_TICK * timing->wall_cycles) {
        mark_race(witness, witness->tick_racing_until, timing->start, latest);
    }
    end_races(witness->tick_racing_until, latest);
}

static bool is_loaded(const gf_image *image, uint16_t address) {
    for (const gf_image_data *data = image->data; data < image->data + image->data_count; data++) {
        if (address >= data->address && address < data->address + data->size) {
            return true;
        }
    }
    return false;
}

bool gf_witness_knows(const gf_witness *witness, uint16_t address) {
    enum { ABOVE_STACK = 0x0200 };
    const gf_game *game = witness->run->setup->model->game;
    if (address < ABOVE_STACK) {
        return false;
    }
    for (size_t i = 0; game != NULL && game->image->guards[i].end > 0; i++) {
        if (address >= game->image->guards[i].start && address < game->image->guards[i].end) {
            return false;
        }
    }
    return witness->writers[address].time != 0 ||
           (game != NULL && (gf_within(address, GF_C64_SCREEN, GF_C64_SCREEN + GF_C64_CELLS) ||
                             is_loaded(game->image, address)));
}

void gf_witness_sight(const gf_witness *witness, const gf_splits *splits, gf_sight *sight,
                      gf_screen *screen) {
    const gf_c64_memories memories = gf_c64_memories_of(witness->run->system);
    const uint8_t *chargen = witness->run->setup->config.chargen;
    gf_sight_from(sight, screen, &memories, chargen, &witness->heard);
    gf_sight_add_splits(sight, splits, memories.ram, chargen);
}

uint64_t gf_witness_apart(const gf_witness *witness, uint64_t real_time) {
    return (uint64_t)imaxabs(
        gf_beam_lead(region_of(witness), witness->run->system->now, real_time));
}

/* When the last sweep began that line, or 0 if there has been none. */
static uint64_t swept_at(const gf_witness *witness, int line) {
    const gf_region *region = region_of(witness);
    const uint64_t now = witness->run->system->now / region->cycles_per_line;
    const uint64_t lines_ago = (now + region->lines - 1 - (uint64_t)line) % region->lines + 1;
    return (now - GF_MIN(lines_ago, now)) * region->cycles_per_line;
}

bool gf_witness_line_races(const gf_witness *witness, int line) {
    return swept_at(witness, line) <= racing_until(witness, (size_t)line);
}

bool gf_witness_line_follows_work(const gf_witness *witness, int line) {
    const uint64_t time = swept_at(witness, line);
    const uint8_t control = gf_c64_memories_of(witness->run->system).registers[VIC_CONTROL_Y];
    const int first_line = VIC_FIRST_BAD_LINE + (control & VIC_SCROLL);
    const int row = (line - first_line) / ROW;
    return time > witness->racing_until[line] && time > witness->settled_at &&
           (!gf_within(line, first_line, first_line + GF_C64_ROWS * ROW) ||
            swept_at(witness, first_line + row * ROW) > witness->row_stored_at[row]);
}

void gf_witness_doubt_lines(gf_witness *witness, int first, int count) {
    const gf_region *region = region_of(witness);
    const uint64_t until = witness->run->system->now + gf_region_frame_cycles(region);
    for (int line = first; line < first + count; line++) {
        uint64_t *mark = &witness->racing_until[(unsigned)line % region->lines];
        *mark = GF_MAX(*mark, until);
    }
}
