#include <goldframe/assertions.h>

#include "budget/load.h"
#include "goldens/fixture_case.h"
#include "platform/files.h"
#include "runtime/trust.h"

#include <stdlib.h>
#include <string.h>

static gf_still *read_still(const gf_run *run, gf_error *error) {
    if (!gf_run_can_be_trusted(run, error)) {
        return NULL;
    }
    gf_still *still = calloc(1, sizeof *still);
    if (still == NULL) {
        gf_error_set(error, "out of memory");
        return NULL;
    }
    gf_still_read(still, run);
    return still;
}

static bool is_on_screen(const gf_screen *screen, int row, int column, int count, gf_error *error) {
    return (row >= 0 && row < screen->rows && column >= 0 && column <= screen->columns - count) ||
           gf_error_set(error, "row %d, column %d, length %d is not inside %d rows of %d columns",
                        row, column, count, screen->rows, screen->columns);
}

static bool compare_cell(const gf_still *still, int row, int column, int code, int colour,
                         gf_error *error) {
    const gf_screen *screen = &still->screen;
    const gf_machine *machine = still->setup->config.machine;
    const int cell = row * screen->columns + column;
    if (code != GF_ANY && screen->codes[cell] != code) {
        return gf_error_set(error, "tick %u: row %d, column %d has code $%02X '%s', not $%02X",
                            still->timing.tick, row, column, screen->codes[cell],
                            gf_machine_character(machine, screen->codes[cell]).text,
                            (unsigned)code);
    }
    if (colour != GF_ANY && !screen->has_colours) {
        return gf_error_set(error, "the %s keeps no colour for a cell; give GF_ANY",
                            machine->title);
    }
    return colour == GF_ANY || screen->colours[cell] == colour ||
           gf_error_set(error, "tick %u: row %d, column %d has colour %d, not %d",
                        still->timing.tick, row, column, screen->colours[cell], colour);
}

bool gf_has_cell(const gf_run *run, int row, int column, int code, int colour, gf_error *error) {
    gf_still *still = read_still(run, error);
    const bool holds = still != NULL && is_on_screen(&still->screen, row, column, 1, error) &&
                       compare_cell(still, row, column, code, colour, error);
    free(still);
    return holds;
}

static bool compare_text(const gf_still *still, int row, int column, const char *text, int count,
                         gf_error *error) {
    const gf_screen *screen = &still->screen;
    if (!screen->row[row].is_text) {
        return gf_error_set(error, "tick %u: row %d holds pixels, not text", still->timing.tick,
                            row);
    }
    gf_buffer found = {0};
    for (int i = 0; i < count; i++) {
        const uint8_t code = screen->codes[row * screen->columns + column + i];
        gf_buffer_puts(&found, gf_machine_character(still->setup->config.machine, code).text);
    }
    const bool holds = strcmp(gf_buffer_text(&found), text) == 0 ||
                       gf_error_set(error, "tick %u: row %d, column %d reads \"%s\", not \"%s\"",
                                    still->timing.tick, row, column, gf_buffer_text(&found), text);
    gf_buffer_free(&found);
    return holds;
}

bool gf_has_text(const gf_run *run, int row, int column, const char *text, gf_error *error) {
    const int count = gf_character_count(text);
    gf_still *still = read_still(run, error);
    const bool holds = still != NULL && (count > 0 || gf_error_set(error, "the text is empty")) &&
                       is_on_screen(&still->screen, row, column, count, error) &&
                       compare_text(still, row, column, text, count, error);
    free(still);
    return holds;
}

static bool compare_line(const gf_run *run, int x, int y, int width, int colour, gf_error *error) {
    const gf_region *region = run->setup->config.region;
    const int line = (region->views->top + y) % (int)region->lines;
    const gf_doubt *doubt = &run->raster->doubts[line];
    bool doubtful = doubt->what != NULL && !doubt->marked &&
                    !(doubt->lasting && run->setup->model->game != NULL); /* or else allowed */
    for (int at = x; at < x + width; at++) {
        doubtful |= gf_raster_is_unknown(run->raster, line, region->views->left + at);
    }
    if (doubtful) {
        return gf_error_set(error, "tick %u: y %d cannot be judged: %s is not modelled exactly",
                            run->timing.tick, y, doubt->what);
    }
    const uint8_t *pixels = run->raster->pixels[line] + region->views->left;
    for (int at = x; at < x + width; at++) {
        if (pixels[at] != colour) {
            return gf_error_set(error, "tick %u: the pixel at x %d, y %d has colour %d, not %d",
                                run->timing.tick, at, y, pixels[at], colour);
        }
    }
    return true;
}

bool gf_has_area(const gf_run *run, int x, int y, int width, int height, int colour,
                 gf_error *error) {
    const gf_view *view = run->setup->config.region->views;
    if (run->raster == NULL) {
        return gf_error_set(error, "the run has no picture; set .with_picture in its gf_run_desc");
    }
    if (x < 0 || y < 0 || width < 1 || height < 1 || x > view->width - width ||
        y > view->height - height) {
        return gf_error_set(error, "x %d, y %d, size %d x %d is not inside the picture of %d x %d",
                            x, y, width, height, view->width, view->height);
    }
    bool holds = gf_run_can_be_trusted(run, error);
    for (int row = y; holds && row < y + height; row++) {
        holds = compare_line(run, x, row, width, colour, error);
    }
    return holds;
}

bool gf_has_pixel(const gf_run *run, int x, int y, int colour, gf_error *error) {
    return gf_has_area(run, x, y, 1, 1, colour, error);
}

/* A message has room for one difference, and none for the screens that come before the list. */
static gf_text a_difference(const gf_buffer *details) {
    gf_lines lines = {.rest = gf_text_of(gf_buffer_text(details))};
    gf_text line;
    gf_text before;
    gf_text after;
    while (gf_lines_next(&lines, &line)) {
        if (gf_text_split(line, ": expected ", &before, &after) ||
            gf_text_split(line, "found: ", &before, &after)) {
            return line;
        }
    }
    return gf_text_of("compare the two");
}

bool gf_matches_golden(const gf_run *run, const char *path, gf_error *error) {
    const char *ending = gf_path_extension(path);
    if (strcmp(ending, ".txt") != 0) {
        return gf_error_set(error, "%s: a text golden's name ends in .txt", path);
    }
    gf_path stem;
    gf_still *still = gf_path_format(&stem, error, "%.*s", (int)(ending - path), path)
                          ? read_still(run, error)
                          : NULL;
    if (still == NULL) {
        return false;
    }
    gf_report_collect(&still->state, run->setup->model, run->system->state, GF_STATE_TO_PIN);
    gf_case_result result = {0};
    gf_case_test_text(still, stem.text, !gf_in_ci(), &result);
    if (result.outcome == GF_CASE_DIFFERS) {
        const gf_text difference = a_difference(&result.details);
        gf_error_set(error, "%s differs from %s.candidate.txt: %.*s", path, stem.text,
                     (int)difference.length, difference.start);
    } else if (result.outcome == GF_CASE_BROKEN) {
        *error = result.summary;
    } else if (result.outcome != GF_CASE_MATCHES) {
        gf_error_set(error, "%s: %s", path, result.summary.message);
    }
    gf_buffer_free(&result.details);
    gf_report_free(&still->state);
    free(still);
    return result.outcome == GF_CASE_MATCHES;
}

bool gf_keeps_budget(gf_run *run, uint32_t ticks, uint64_t max_cycles, uint32_t max_lost_frames,
                     gf_error *error) {
    if (ticks == 0 || ticks > GF_MAX_TICKS) {
        return gf_error_set(error, "a budget is for 1 to %d ticks, not %u", GF_MAX_TICKS, ticks);
    }
    uint64_t lost = 0;
    gf_load_tally kinds = {0};
    for (uint32_t i = 0; i < ticks && gf_run_step(run); i++) {
        const gf_timing timing = gf_load_count(&kinds, run);
        if (timing.wall_cycles > max_cycles) {
            return gf_error_set(error, "tick %u took %s cycles, over the budget of %s", timing.tick,
                                gf_grouped(timing.wall_cycles).text, gf_grouped(max_cycles).text);
        }
        lost += timing.lost_frames;
        if (lost > max_lost_frames) {
            return gf_error_set(error, "tick %u brought the lost frames to %s; the budget is %u",
                                timing.tick, gf_grouped(lost).text, max_lost_frames);
        }
    }
    return gf_run_can_be_trusted(run, error) && gf_load_can_be_judged(&kinds, run, error);
}
