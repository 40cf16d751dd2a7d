#include "runtime/writers.h"

#include "c64/bus.h"
#include "runtime/entry.h"

#include <stdlib.h>

void gf_writers_free(gf_writers *writers) {
    gf_run_free(writers->run);
    free(writers->table);
    *writers = (gf_writers){0};
}

gf_writer *gf_writers_table(void) {
    return calloc((size_t)2 * GF_IN_IO, sizeof(gf_writer));
}

void gf_writers_note(gf_writer *table, const gf_run *run, const gf_store_event *store) {
    const gf_system *system = run->system;
    const gf_game_state *state = run->setup->model->game != NULL ? system->state : NULL;
    const bool in_io = gf_c64_is_io_address(store->address) && gf_c64_io_visible(system);
    gf_writer *writer = &table[store->address + (in_io ? GF_IN_IO : 0)];
    if ((state == NULL || state->started) && store->time >= writer->time) {
        const bool has_site = state != NULL && state->storing != 0;
        *writer = (gf_writer){store->time, run->timing.tick,
                              has_site ? gf_users_site(state, state->storing) : 0};
    }
}

static void see_store(void *context, const gf_store_event *store) {
    gf_writers *writers = context;
    if (store->time <= writers->moment) {
        gf_writers_note(writers->table, writers->run, store);
    }
}

static bool start_stretch(gf_writers *writers, const gf_history *history) {
    writers->run = gf_run_copy(gf_history_kept_before(history, writers->searched_from));
    if (writers->run != NULL) {
        writers->run_began = writers->run->system->now;
        gf_system_attach(writers->run->system,
                         &(gf_probe){.context = writers, .on_store = see_store});
    }
    return writers->run != NULL;
}

bool gf_writers_search(gf_writers *writers, const gf_history *history, uint64_t moment,
                       uint32_t effort) {
    if (writers->table == NULL) {
        *writers = (gf_writers){gf_writers_table(), moment, .searched_from = moment};
    }
    for (; effort > 0 && writers->searched_from > 0; effort--) {
        if (writers->table == NULL || (writers->run == NULL && !start_stretch(writers, history))) {
            return false;
        }
        if (!gf_run_step_part(writers->run) ||
            writers->run->system->now >= writers->searched_from) {
            writers->searched_from = writers->run_began;
            gf_run_free(writers->run);
            writers->run = NULL;
        }
    }
    return writers->table != NULL;
}

bool gf_writers_find(const gf_writers *writers, uint32_t address, unsigned count,
                     gf_writer *writer) {
    *writer = (gf_writer){0};
    if (writers->table == NULL) {
        return false;
    }
    for (unsigned i = 0; i < count; i++) {
        if (writers->table[address + i].time >= writer->time) {
            *writer = writers->table[address + i];
        }
    }
    return writers->searched_from == 0 || writer->time > writers->searched_from;
}
