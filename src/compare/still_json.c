#include "compare/still_json.h"

#include "base/json.h"
#include "estimates/spread_report.h"

static json_t *grid(const gf_screen *screen, const uint8_t *cells) {
    json_t *rows = json_array();
    for (int row = 0; row < screen->rows; row++) {
        json_t *values = json_array();
        for (int column = 0; column < screen->columns; column++) {
            json_array_append_new(values, json_integer(cells[row * screen->columns + column]));
        }
        json_array_append_new(rows, values);
    }
    return rows;
}

static json_t *text_rows(const gf_machine *machine, const gf_screen *screen) {
    json_t *rows = json_array();
    for (int row = 0; row < screen->rows; row++) {
        gf_buffer text = {0};
        for (int column = 0; screen->row[row].is_text && column < screen->columns; column++) {
            const uint8_t code = screen->codes[row * screen->columns + column];
            gf_buffer_puts(&text, gf_machine_character(machine, code).text);
        }
        json_array_append_new(rows, gf_json_text(gf_buffer_text(&text)));
        gf_buffer_free(&text);
    }
    return rows;
}

static json_t *registers(const gf_screen *screen) {
    json_t *values = json_object();
    for (int i = 0; i < screen->register_count; i++) {
        json_object_set_new(values, screen->registers[i].name,
                            json_integer(screen->registers[i].value));
    }
    return values;
}

static json_t *options(const gf_setup *setup) {
    json_t *changed = json_array();
    gf_assignment option;
    for (unsigned i = 0; gf_setup_changed_option(setup, i, &option); i++) {
        json_array_append_new(changed, gf_json_text(option.text));
    }
    return changed;
}

static json_t *timing(const gf_still *still) {
    const gf_timing *of = &still->timing;
    return json_pack("{sI sI sI sI sI so}", "frame", (json_int_t)of->frame, "cycles",
                     (json_int_t)of->cycles, "wall_cycles", (json_int_t)of->wall_cycles,
                     "interrupt_cycles", (json_int_t)of->interrupt_cycles, "lost_frames",
                     (json_int_t)of->lost_frames, "costs", gf_json_text(still->setup->costs_basis));
}

static json_t *readouts(const gf_still *still) {
    json_t *list = json_array();
    const gf_readout *all = still->setup->model->readouts;
    for (unsigned i = 0; i < 32; i++) {
        if (still->readouts_shown >> i & 1) {
            json_array_append_new(list, json_pack("{ss si si si sI si}", "name", all[i].name, "row",
                                                  all[i].row, "column", all[i].column, "digits",
                                                  all[i].digits, "tolerance",
                                                  (json_int_t)all[i].tolerance, "tolerance_percent",
                                                  all[i].tolerance_percent));
        }
    }
    return list;
}

static bool add_state(json_t *values, const gf_report *report, gf_error *error) {
    if (report->values != NULL) {
        return (!report->failed && json_object_update(values, report->values) == 0) ||
               gf_error_set(error, "out of memory");
    }
    for (size_t i = 0; i < report->count; i++) {
        const gf_report_entry *entry = &report->entries[i];
        if (json_object_get(values, entry->name) != NULL) {
            return gf_error_set(
                error, "the model names two values '%s', and JSON can hold only one", entry->name);
        }
        if (json_object_set_new(values, entry->name,
                                entry->is_text ? json_string(entry->text)
                                               : json_integer(entry->number)) != 0) {
            return gf_error_set(error, "the named state '%s' is not UTF-8, which JSON needs",
                                entry->name);
        }
    }
    return !report->failed || gf_error_set(error, "out of memory");
}

static json_t *doubt(const gf_doubt *first) {
    return first->what == NULL
               ? json_null()
               : json_pack("{ss sI si si}", "what", first->what, "frame", (json_int_t)first->frame,
                           "line", first->line, "cycle", first->cycle);
}

bool gf_still_write_json(const gf_still *still, const gf_spread *spread, gf_buffer *text,
                         gf_error *error) {
    json_t *state = json_object();
    if (!add_state(state, &still->state, error)) {
        json_decref(state);
        return false;
    }
    const gf_setup *setup = still->setup;
    const gf_screen *screen = &still->screen;
    json_t *root =
        json_pack("{si ss ss ss so sI sI}", "version", 1, "model", setup->model->name, "machine",
                  setup->config.machine->name, "region", setup->config.region->name, "options",
                  options(setup), "tick", (json_int_t)still->timing.tick, "cycle",
                  (json_int_t)(gf_setup_cycle_offset(setup) + still->time));
    json_object_set_new(root, "timing", timing(still));
    json_object_set_new(root, "state", state);
    if (still->state.types != NULL) {
        json_object_set(root, "state_types", still->state.types);
    }
    const gf_doubt first =
        still->doubt.what == NULL && spread != NULL ? gf_spread_doubt(spread) : still->doubt;
    json_object_set_new(root, "not_modelled", doubt(&first));
    if (spread != NULL && setup->model->game != NULL) {
        json_object_set_new(root, "costs_are_estimates", json_boolean(gf_has_estimates(setup)));
        json_object_set_new(root, "depends_on_estimates", gf_spread_json(spread));
    }
    json_object_set_new(root, "readouts", readouts(still));
    json_object_set_new(root, "registers", registers(screen));
    json_object_set_new(root, "text", text_rows(setup->config.machine, screen));
    json_object_set_new(root, "codes", grid(screen, screen->codes));
    if (screen->has_colours) {
        json_object_set_new(root, "colours", grid(screen, screen->colours));
    }
    gf_json_write(root, text);
    return true;
}
