/* A verdict for a script. */
#include "verify/omissions.h"

#include "base/json.h"
#include "estimates/spread_report.h"
#include "verify/diagnose.h"

static json_t *number_or_null(bool known, json_int_t number) {
    return known ? json_integer(number) : json_null();
}

static json_t *cell_json(const gf_screen *screen, uint8_t unknown, int cell) {
    return json_pack("{so so}", "code",
                     number_or_null(!(unknown & GF_UNKNOWN_CODE), screen->codes[cell]), "colour",
                     number_or_null(screen->has_colours && !(unknown & GF_UNKNOWN_COLOUR),
                                    screen->colours[cell]));
}

static json_t *cells_json(const gf_comparison *c) {
    json_t *list = json_array();
    for (int cell = 0, left = c->other_size ? 0 : c->cells; left > 0; cell++) {
        if (c->marks[cell] == GF_DIFFERS) {
            json_array_append_new(list,
                                  json_pack("{si si so so}", "row", cell / c->expected->columns,
                                            "column", cell % c->expected->columns, "expected",
                                            cell_json(c->expected, 0, cell), "actual",
                                            cell_json(c->actual, c->unknown[cell], cell)));
            left--;
        }
    }
    return list;
}

static json_t *readouts_json(const gf_comparison *c) {
    json_t *list = json_array();
    for (int i = 0; i < c->readout_count; i++) {
        const gf_readout_check *check = &c->readout[i];
        if (!check->within) {
            json_array_append_new(
                list, json_pack("{so si so}", "name", gf_json_text(check->readout->name),
                                "expected", check->expected, "actual",
                                number_or_null(check->actual >= 0, check->actual)));
        }
    }
    return list;
}

static json_t *registers_json(const gf_comparison *c) {
    json_t *list = json_array();
    for (int i = 0; c->registers > 0 && i < c->expected->register_count; i++) {
        if (c->differing_registers >> i & 1) {
            json_array_append_new(list, gf_json_text(c->expected->registers[i].name));
        }
    }
    return list;
}

static json_t *diagnosis_json(const gf_verdict *verdict) {
    json_t *list = json_array();
    for (int i = 0; i < verdict->diagnosis_count; i++) {
        json_array_append_new(list, gf_json_text(gf_diagnosis_name(&verdict->diagnoses[i])));
    }
    return list;
}

static json_t *omissions_json(const gf_verdict *verdict) {
    const gf_omissions omissions = gf_verdict_omissions(verdict);
    json_t *list = json_array();
    for (int i = 0; i < omissions.count; i++) {
        json_array_append_new(list, json_string(omissions.what[i]));
    }
    return list;
}

static json_t *window_json(const gf_screenshot *shot) {
    static const char *const placings[] = {"size", "flag", "border", "model"};
    const gf_point place = gf_screenshot_in_file(shot, shot->place);
    return json_pack("{si si ss}", "x", place.x, "y", place.y, "placed_by",
                     placings[shot->placing]);
}

static json_t *screenshot_json(const gf_verdict *verdict) {
    const gf_screenshot *shot = &verdict->capture.shot;
    const char *palette = shot->colours.palette.name;
    if (verdict->capture.kind != GF_CAPTURE_SCREENSHOT) {
        return json_null();
    }
    return json_pack("{ss si si so so sb}", "borders", shot->view.name, "scale",
                     shot->grid.across.scale, "scale_y", shot->grid.down.scale, "window",
                     window_json(shot), "palette",
                     palette != NULL ? gf_json_text(palette) : json_null(), "colours_inferred",
                     shot->colours.inferred);
}

static json_t *shift_json(const gf_verdict *verdict) {
    const gf_point shift = verdict->diagnoses[0].shift;
    return shift.x != 0 || shift.y != 0 ? json_pack("{si si}", "x", shift.x, "y", shift.y)
                                        : json_null();
}

void gf_verdict_write_json(const gf_verdict *verdict, gf_buffer *text) {
    const gf_finding *finding = &verdict->attempt.finding;
    const gf_range *range = &verdict->range;
    const gf_comparison *comparison = &verdict->comparison;
    const struct {
        const char *key;
        json_t *value;
    } members[] = {
        {"match", json_boolean(verdict->match)},
        {"tick", json_integer(finding->tick)},
        {"differing_cells", json_integer(comparison->cells)},
        {"diagnosis", diagnosis_json(verdict)},
        {"diagnosed_tick",
         number_or_null(verdict->diagnosis_count > 0, verdict->diagnoses[0].tick)},
        {"diagnosed_shift", shift_json(verdict)},
        {"last_alike_tick", json_integer(finding->last_alike)},
        {"searched", range->kind == GF_AT_TICK
                         ? json_pack("[II]", (json_int_t)range->first, (json_int_t)range->last)
                         : json_null()},
        {"mid_tick", json_boolean(verdict->match && finding->mid_tick)},
        {"seam_line", number_or_null(finding->has_seam, finding->seam_first)},
        {"seam_last_line", number_or_null(finding->has_seam, finding->seam_last)},
        {"model", gf_json_text(verdict->attempt.setup->model->name)},
        {"region", json_string(verdict->attempt.setup->config.region->name)},
        {"capture", json_string(gf_capture_word(verdict->capture.kind))},
        {"screenshot", screenshot_json(verdict)},
        {"font", verdict->font_matters ? json_string(verdict->attempt.font->name) : json_null()},
        {"not_compared", omissions_json(verdict)},
        {"depends_on_estimates", gf_spread_json(verdict->spread)},
        {"differing_pixels",
         number_or_null(gf_verdict_is_of_picture(verdict), verdict->pixels.all)},
        {"differing_registers", registers_json(comparison)},
        {"differing_readouts", readouts_json(comparison)},
        {"cells", cells_json(comparison)},
    };
    json_t *object = json_object();
    for (size_t i = 0; i < GF_COUNT(members); i++) {
        text->failed |= json_object_set_new(object, members[i].key, members[i].value) != 0;
    }
    gf_json_write(object, text);
}
