#include "runtime/execute.h"

#include "c64/kernal/kernal.h"
#include "machine/clock.h"
#include "runtime/accesses.h"
#include "runtime/polling.h"
#include "runtime/ticks.h"
#include "runtime/timeless.h"

#include <stdlib.h>
#include <string.h>

static const uint64_t no_arguments[GF_MAX_PARAMETERS];

static bool is_waiting(const gf_entry *entry) {
    return entry->is_main && entry->state->phase == GF_PHASE_WAIT;
}

/* What a wait calls to look at the keyboard or the clock is not work. */
static void spend(gf_context *context, uint32_t cost, uint32_t times) {
    gf_entry *entry = gf_entry_of(context);
    if (is_waiting(entry)) {
        gf_system_wait_until(entry->system,
                             entry->system->now + (uint64_t)context->costs[cost] * times);
    } else {
        gf_spend_times(entry->system, cost, times);
    }
}

static void spend_to_store(gf_context *context, uint32_t cost) {
    gf_entry *entry = gf_entry_of(context);
    if (is_waiting(entry)) {
        spend(context, cost, 1);
    } else if (context->costs[cost] == 1) {
        context->spent[cost]++;
        gf_system_write_cycle(entry->system, (int)cost);
    } else {
        context->spent[cost]++;
        gf_system_work_to_store(entry->system, (int)cost, context->costs[cost]);
    }
}

static bool end_program(gf_context *context, uint16_t status) {
    gf_entry *entry = gf_entry_of(context);
    entry->state->ended = true;
    entry->state->exit_status = (int16_t)status;
    gf_kernal_ready(entry->system);
    context->unwinding = true;
    return true;
}

static bool restart(gf_context *context) {
    gf_entry *entry = gf_entry_of(context);
    entry->restarts = entry->is_main;
    context->unwinding = true;
    return entry->restarts;
}

enum { REGISTER_STATUS = 3, REGISTERS = 5 }; /* in the order of built_ins.h */

static uint8_t *register_at(gf_context *context, unsigned which) {
    gf_c64_cpu *cpu = gf_c64_cpu_of(gf_entry_of(context)->system);
    return (uint8_t *const[REGISTERS]){&cpu->a, &cpu->x, &cpu->y, &cpu->status,
                                       &cpu->stack}[which % REGISTERS];
}

static uint8_t read_register(gf_context *context, unsigned which) {
    return *register_at(context, which);
}

static void write_register(gf_context *context, unsigned which, uint8_t value) {
    if (which == REGISTER_STATUS) {
        gf_c64_set_status(gf_entry_of(context)->system, value);
    } else {
        *register_at(context, which) = value;
    }
}

static int by_address(const void *address, const void *function) {
    return *(const uint16_t *)address - (*(const gf_image_function *const *)function)->address;
}

static const gf_image_function *function_at(const gf_game *game, uint16_t address) {
    const gf_image_function *const *found =
        bsearch(&address, (const void *)game->by_address, game->addressed_count,
                sizeof(const gf_image_function *), by_address);
    return found != NULL ? *found : NULL;
}

static bool is_in_object(const gf_image *image, uint16_t address) {
    for (uint32_t i = GF_FIRST_OBJECT; i < image->object_count; i++) {
        const gf_image_object *object = &image->objects[i];
        if (object->address != 0 && address >= object->address &&
            address - object->address < object->size) {
            return true;
        }
    }
    return false;
}

static void skip_machine_code(gf_entry *entry, uint16_t address, gf_site site) {
    enum { FIRST_CODE = 0x0200, BASIC_ROM = 0xA000, BASIC_END = 0xC000, IO = 0xD000 };
    const gf_image *image = entry->state->game->image;
    const bool is_data = is_in_object(image, address);
    if (!is_data &&
        (address < FIRST_CODE || address >= IO || (address >= BASIC_ROM && address < BASIC_END))) {
        gf_entry_fail(entry, site, "a call to $%04X, where goldframe knows no routine", address);
        return;
    }
    if (!is_data || !image->warns_of_machine_code) {
        gf_entry_doubt(entry, site, "a call to machine code at $%04X, which is skipped", address);
    }
    spend(&entry->context, GF_COST_MACHINE_CODE, 1);
}

static uint8_t jump(gf_context *context, uint16_t address, gf_site site) {
    gf_entry *entry = gf_entry_of(context);
    const gf_site outer = entry->state->storing;
    entry->state->storing = site;
    const gf_c64_outcome outcome = gf_c64_jump(entry->system, address);
    entry->state->storing = outer;
    gf_timeless_jump(entry->system, address);
    if (gf_entry_reads_input(address)) {
        gf_note_input(entry);
    }
    if (outcome == GF_C64_NO_CODE) {
        skip_machine_code(entry, address, site);
    }
    return outcome != GF_C64_BLOCKED;
}

static uint64_t call(gf_context *context, uint16_t address, const uint64_t *arguments,
                     gf_site site) {
    const gf_image_function *function = function_at(gf_entry_of(context)->state->game, address);
    if (function != NULL) {
        return function->call(context, arguments);
    }
    jump(context, address, site);
    return 0;
}

static void doubt(gf_context *context, const char *what, gf_site site) {
    gf_entry_doubt_text(gf_entry_of(context), site, what);
}

static void fail(gf_context *context, const char *why, gf_site site) {
    gf_entry_fail(gf_entry_of(context), site, "%s", why);
}

static const gf_services services = {
    .spend = spend,
    .spend_to_store = spend_to_store,
    .load = gf_serve_load,
    .store = gf_serve_store,
    .begin_wait = gf_serve_begin_wait,
    .idle = gf_serve_idle,
    .end_wait = gf_serve_end_wait,
    .review = gf_serve_review,
    .exit = end_program,
    .restart = restart,
    .read_register = read_register,
    .write_register = write_register,
    .jump = jump,
    .call = call,
    .doubt = doubt,
    .fail = fail,
};

static gf_entry new_entry(gf_system *system, bool is_main) {
    static const uint64_t never_free = 0;
    gf_game_state *state = system->state;
    const gf_image *image = state->game->image;
    const bool waits = is_main && state->phase == GF_PHASE_WAIT;
    return (gf_entry){.context = {.services = &services,
                                  .place = &state->place,
                                  .frames = state->frames,
                                  .frame_slots = image->frame_slots,
                                  .stack_bottom = image->stack_bottom,
                                  .ram = gf_c64_ram(system),
                                  .now = &system->now,
                                  .free_until = waits ? &never_free : &system->free_until,
                                  .unwatched_until = gf_c64_unwatched_until(system),
                                  .costs = system->config->costs,
                                  .spent = system->spent},
                      .system = system,
                      .state = state,
                      .is_main = is_main,
                      .began = system->now,
                      .wake_at = GF_NEVER,
                      .interrupt_cycles = system->interrupt_cycles};
}

uint64_t gf_game_execute(gf_system *system, const gf_image_function *function,
                         const uint64_t *arguments) {
    gf_entry entry = new_entry(system, false);
    gf_place *place = &entry.state->place;
    const uint32_t frames_used = place->frames_used;
    const gf_site caller = place->caller;
    const uint16_t stack = place->stack;
    const bool free_running = place->free_running;
    const uint64_t result = function->call(&entry.context, arguments);
    place->frames_used = frames_used;
    place->caller = caller;
    place->stack = stack;
    place->free_running = free_running;
    return result != GF_UNSET ? result : 0;
}

/* Oscar64 has its interrupt functions save its registers in the zero page, which the assembler
 * that they have interrupted may be using. */
static void run_handler(gf_system *system, const gf_image_function *function) {
    enum { FIRST = 0x03, END = 0x23 };
    uint8_t saved[END - FIRST];
    memcpy(saved, gf_c64_ram(system) + FIRST, sizeof saved);
    gf_game_execute(system, function, no_arguments);
    memcpy(gf_c64_ram(system) + FIRST, saved, sizeof saved);
}

static bool run_code_at(gf_system *system, void *state, uint16_t address) {
    gf_game_state *own = state;
    const gf_game *game = own->game;
    const gf_image_function *function = function_at(game, address);
    const char *compiler = game->recipe.desc.compiler;
    own->has_run_handler |= function != NULL && system->in_interrupt;
    if (function != NULL && system->in_interrupt &&
        (compiler == NULL || strcmp(compiler, "oscar64") == 0)) {
        run_handler(system, function);
    } else if (function != NULL) {
        gf_game_execute(system, function, no_arguments);
    }
    return function != NULL;
}

/* Until the main program next stops. */
static void resume(gf_system *system, gf_game_state *state) {
    system->paused = false;
    if (state->ended || system->failed) {
        return;
    }
    gf_entry entry = new_entry(system, true);
    do {
        entry.restarts = entry.context.unwinding = false;
        entry.context.resuming = state->started;
        state->started = true;
        state->place.frames_used = 0;
        state->game->image->functions[0].call(&entry.context, no_arguments);
    } while (entry.restarts);
}

static void load_program(gf_system *system, gf_game_state *state) {
    const gf_image *image = state->game->image;
    uint8_t *ram = gf_c64_ram(system);
    for (const gf_image_data *data = image->data; data < image->data + image->data_count; data++) {
        if (data->bytes != NULL) {
            memcpy(ram + data->address, data->bytes, data->size);
        } else {
            memset(ram + data->address, 0, data->size);
        }
    }
    for (uint32_t i = 0; i < image->pointer_count; i++) {
        *gf_remembered_pointer(&state->place, image->pointers[i].stored_at) =
            image->pointers[i].value;
    }
    state->place.stack = image->stack_top;
}

void gf_game_boot(gf_system *system, void *state) {
    enum { CYCLES_TO_CLEAR = 11 }; /* a byte, with STA (zp),Y, INY and BNE */
    gf_game_state *own = state;
    own->game = system->config->model->game;
    own->to_system = (uint8_t *)system - (uint8_t *)state;
    system->on_later_doubt = gf_game_add_machine_doubt;
    gf_c64_start_as_run(system);
    gf_c64_on_jump(system, run_code_at);
    load_program(system, own);
    gf_system_work(system, GF_ACTIVITY_UNNAMED,
                   (uint64_t)own->game->image->cleared_bytes * CYCLES_TO_CLEAR);
    gf_game_tick(system, state);
}

void gf_game_tick(gf_system *system, void *state) {
    if (!system->paused) {
        gf_begin_tick(system, state);
    }
    resume(system, state);
}

void gf_game_wait(gf_system *system, void *state) {
    gf_game_state *own = state;
    if (own->ended) {
        gf_sit_out_frame(system);
    } else if (own->phase == GF_PHASE_WAIT) {
        resume(system, own);
    }
    gf_timeless_tick(system, own);
}
