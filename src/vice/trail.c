#include "vice/trail.h"

#include "base/limits.h"
#include "c64/bus.h"

#include <string.h>

/* How many times faster or slower than its model a build may be. */
enum { FASTEST = 3, SLOWEST = 8 };
/* A compiler or a library may make a few stores in another order, so not every frame is found. */
enum { MOST_MISSES = 50 };
enum { NO_ADDRESS = -1 };

/* One search for what VICE shows. */
typedef struct search {
    gf_trail *trail;
    const gf_seen *seen;
    uint64_t split_registers;
    enum { DIFFERS, AGREES, HAS_AGREED, AGREES_AGAIN } stage;
    /* While they differ, only a register, a sprite's pointer or this byte can make them agree. */
    int32_t awaited;
    uint16_t pointers;
} search;

/* The middle one of those that differ, so that a sweep in either direction is soon judged. */
static int middle_difference(const gf_trail *trail, unsigned first, unsigned end) {
    const uint8_t *model = trail->model_sight.bytes;
    const uint8_t *real = trail->real_sight.bytes;
    unsigned count = 0;
    for (unsigned index = first; index < end; index++) {
        count += model[index] != real[index];
    }
    for (unsigned index = first, passed = 0; count > 0 && index < end; index++) {
        if (model[index] != real[index] && passed++ == count / 2) {
            return (int)index;
        }
    }
    return -1;
}

static int32_t awaited_address(const gf_trail *trail, const gf_c64_memories *memories) {
    const int cell = middle_difference(trail, GF_SIGHT_CODES, GF_SIGHT_REGISTERS);
    if (cell >= 0) {
        const uint16_t first =
            cell < GF_SIGHT_COLOURS ? gf_c64_screen_address(memories) : GF_C64_COLOUR_RAM;
        return first + cell % GF_C64_CELLS;
    }
    const int graphics = middle_difference(trail, GF_SIGHT_GLYPHS, GF_SIGHT_SID);
    return graphics >= 0
               ? gf_sight_address(memories->ram, gf_c64_source_of(memories), (unsigned)graphics)
               : NO_ADDRESS;
}

/* The beams are anywhere, so registers that handlers change are left out. So is a count of notes.
 */
static bool agrees(search *hunt) {
    gf_trail *trail = hunt->trail;
    const gf_run *run = trail->scout.run;
    gf_c64_memories memories = gf_c64_memories_of(run->system);
    uint8_t registers[VIC_REGISTERS];
    for (unsigned i = 0; i < VIC_REGISTERS; i++) {
        registers[i] =
            (hunt->split_registers >> i & 1 ? hunt->seen->registers : memories.registers)[i];
    }
    memories.registers = registers;
    gf_sight_from(&trail->model_sight, &trail->screen, &memories, run->setup->config.chargen,
                  &trail->scout.heard);
    if (memcmp(trail->model_sight.bytes, trail->real_sight.bytes, GF_SIGHT_NOTES) == 0) {
        return true;
    }
    hunt->awaited = awaited_address(trail, &memories);
    hunt->pointers = gf_pointer_address(gf_c64_source_of(&memories), 0);
    return false;
}

static void look_for_agreement(search *hunt) {
    gf_trail *trail = hunt->trail;
    if (!agrees(hunt)) {
        return;
    }
    hunt->stage = AGREES;
    if (trail->scout.stores > trail->position) {
        trail->model_since = trail->scout.run->system->now;
        trail->real_since = hunt->seen->time;
    }
}

static void note_reach(gf_trail *trail, uint64_t stores) {
    trail->position = stores;
    trail->reached = trail->scout.run->system->now;
}

/* Only to save comparing after each store to a variable. */
static bool may_be_seen(const gf_system *system, uint16_t address) {
    enum { SHAPE = 0xFFC0 };
    const gf_c64_memories memories = gf_c64_memories_of(system);
    const gf_c64_source source = gf_c64_source_of(&memories);
    bool seen = gf_c64_source_holds(source, address);
    for (unsigned i = 0; !seen && memories.registers[VIC_SPRITE_ENABLE] >> i != 0; i++) {
        seen = (address & SHAPE) ==
               gf_sight_address(memories.ram, source, GF_SIGHT_SHAPES + i * GF_SHAPE_SIZE);
    }
    return seen;
}

static bool may_bring_agreement(const search *hunt, const gf_store_event *store, bool in_io) {
    const uint16_t address = store->address;
    const bool is_register =
        in_io && (address < GF_C64_COLOUR_RAM || (address & 0xFF0D) == GF_C64_BANK);
    return store->changed && (is_register || address == hunt->awaited ||
                              gf_within(address, hunt->pointers, hunt->pointers + GF_C64_SPRITES));
}

static uint64_t frame_after_reach(const gf_trail *trail) {
    return trail->reached + gf_region_frame_cycles(trail->scout.run->setup->config.region);
}

static void see_store(void *context, const gf_store_event *store) {
    search *hunt = context;
    gf_trail *trail = hunt->trail;
    gf_walker *scout = &trail->scout;
    const uint16_t address = store->address;
    const bool in_io = gf_c64_is_io_address(address) && gf_c64_io_visible(scout->run->system);
    if (in_io && gf_within(address, GF_C64_SID, GF_C64_COLOUR_RAM)) {
        gf_heard_store(&scout->heard, address & 0x1FU, store->value);
    }
    scout->stores++;
    if (hunt->stage == DIFFERS) {
        if (scout->stores == trail->position ||
            (scout->stores > trail->position && may_bring_agreement(hunt, store, in_io))) {
            look_for_agreement(hunt);
        }
    } else if (hunt->stage == AGREES && store->changed &&
               (in_io || may_be_seen(scout->run->system, address)) && !agrees(hunt)) {
        hunt->stage = HAS_AGREED;
        note_reach(trail, scout->stores - 1);
    } else if (hunt->stage == HAS_AGREED && store->time < frame_after_reach(trail) &&
               may_bring_agreement(hunt, store, in_io) && agrees(hunt)) {
        hunt->stage = AGREES_AGAIN;
    }
}

static void assign(gf_walker *walker, const gf_walker *source) {
    gf_run_assign(walker->run, source->run);
    walker->heard = source->heard;
    walker->stores = source->stores;
}

/* Moves on to the first place that shows what VICE does, and from there towards `goal` for as long
 * as that stays so. False if there is none within reach. */
static bool locate(gf_trail *trail, const gf_seen *seen, const gf_witness *model, uint64_t goal) {
    const gf_config *config = &model->run->setup->config;
    const uint64_t horizon = trail->reached + FASTEST * (seen->time - trail->real_since) +
                             2 * gf_region_frame_cycles(config->region);
    const gf_c64_memories memories = gf_seen_memories(seen);
    gf_sight_from(&trail->real_sight, &trail->screen, &memories, config->chargen, &seen->heard);
    search hunt = {trail, seen, model->split_registers, DIFFERS, NO_ADDRESS, 0};
    assign(&trail->scout, &trail->base);
    gf_system *system = trail->scout.run->system;
    gf_system_attach(system, &(gf_probe){.context = &hunt, .on_store = see_store});
    if (trail->scout.stores == trail->position) {
        look_for_agreement(&hunt);
    }
    do {
        assign(&trail->part_start, &trail->scout);
    } while (gf_run_step_part(trail->scout.run) && hunt.stage < HAS_AGREED &&
             system->now < (hunt.stage == AGREES ? goal : horizon));
    while (hunt.stage == HAS_AGREED && system->now < frame_after_reach(trail) &&
           gf_run_step_part(trail->scout.run)) {
    }
    gf_system_attach(system, NULL);
    if (hunt.stage == AGREES) {
        note_reach(trail, trail->scout.stores);
    }
    if (hunt.stage != DIFFERS) {
        assign(&trail->base, hunt.stage == AGREES ? &trail->scout : &trail->part_start);
        trail->is_vague = hunt.stage == AGREES_AGAIN;
    }
    return hunt.stage != DIFFERS;
}

/* At the start of the model's latest tick, where the two sides last met. */
static bool pick_up(gf_trail *trail, const gf_real *real, const gf_witness *model,
                    gf_error *error) {
    gf_walker *const walkers[] = {&trail->base, &trail->scout, &trail->part_start};
    for (size_t i = 0; i < GF_COUNT(walkers); i++) {
        if (walkers[i]->run == NULL &&
            (walkers[i]->run = gf_run_power_on(model->run->setup, error)) == NULL) {
            return false;
        }
    }
    gf_run *run = trail->base.run;
    while (gf_run_next_tick(run) < model->run->timing.tick && gf_run_step(run)) {
    }
    trail->base.heard = model->heard_before;
    trail->position = trail->base.stores;
    trail->reached = trail->model_since = model->run->timing.start;
    trail->real_since = real->driver.seen.time;
    trail->is_vague = false;
    return true;
}

static bool goes_on(const gf_trail *trail, uint32_t tick) {
    return trail->scout.run != NULL && trail->next_tick == tick;
}

bool gf_trail_begin_at(gf_trail *trail, const gf_run *run, gf_error *error) {
    if (goes_on(trail, gf_run_next_tick(run))) {
        return true;
    }
    gf_run_free(trail->base.run);
    trail->base.run = gf_run_copy(run);
    return trail->base.run != NULL || gf_error_set(error, "out of memory");
}

bool gf_trail_follow(gf_trail *trail, gf_real *real, const gf_witness *model,
                     const gf_tick_plan *plan, gf_error *error) {
    const gf_run *run = model->run;
    const gf_seen *seen = &real->driver.seen;
    if ((!goes_on(trail, run->timing.tick) && !pick_up(trail, real, model, error)) ||
        !gf_real_begin_free_tick(real, plan, error)) {
        return false;
    }
    trail->next_tick = run->timing.tick + 1;
    const uint64_t goal = run->system->now;
    const uint64_t deadline = trail->real_since +
                              SLOWEST * (goal - GF_MIN(trail->model_since, goal)) +
                              MOST_MISSES * gf_region_frame_cycles(run->setup->config.region);
    /* A build that is ahead waits for the model, unless it would miss what is held. */
    bool must_run = gf_controls_any(plan->controls);
    bool is_sure = false;
    for (unsigned misses = 0; !trail->is_lost && (must_run || trail->reached < goal);
         must_run = false) {
        if (!gf_real_run_frame(real, plan, error)) {
            return false;
        }
        const bool is_found = locate(trail, seen, model, goal);
        is_sure |= is_found && !trail->is_vague;
        misses = is_found && (!real->spins.is_held || trail->reached >= goal) ? 0 : misses + 1;
        trail->is_lost = misses > MOST_MISSES || (trail->reached < goal && seen->time > deadline);
    }
    trail->is_vague &= !is_sure;
    return true;
}

void gf_trail_close(gf_trail *trail) {
    gf_run_free(trail->base.run);
    gf_run_free(trail->scout.run);
    gf_run_free(trail->part_start.run);
}
