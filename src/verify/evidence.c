#include "verify/evidence.h"

#include "capture/glyphs.h"
#include "image/diff_picture.h"
#include "verify/matcher.h"
#include "verify/redraw.h"

#include <stdlib.h>
#include <string.h>

typedef struct area {
    int x, y, width, height;
} area;

/* The part of a cell that is in the picture; its width or height may be 0 or less. */
static area cell_area(const gf_screen *screen, const gf_view *view, int cell) {
    const gf_screen_row *row = &screen->row[cell / screen->columns];
    const int x = row->left + cell % screen->columns * row->cell_width - view->left;
    const int y = row->line - view->top;
    area part = {GF_MAX(x, 0), GF_MAX(y, 0), 0, 0};
    part.width = GF_MIN(x + row->cell_width, view->width) - part.x;
    part.height = GF_MIN(y + row->height, view->height) - part.y;
    return part;
}

/* The cell's worst mark. Its pixels are wiped from `rest`. */
static gf_mark take_marks(gf_picture *rest, area part) {
    gf_mark mark = GF_SAME;
    for (int y = part.y; y < part.y + part.height; y++) {
        for (int x = part.x; x < part.x + part.width; x++) {
            uint8_t *pixel = &rest->pixels[y * rest->width + x];
            mark = *pixel != GF_SAME && mark != GF_DIFFERS ? (gf_mark)*pixel : mark;
            *pixel = GF_SAME;
        }
    }
    return mark;
}

static long count_marks(const gf_picture *marks, gf_pixel_count *first) {
    long count = 0;
    for (int i = marks->width * marks->height - 1; i >= 0; i--) {
        if (marks->pixels[i] != GF_SAME) {
            first->x = i % marks->width;
            first->y = i / marks->width;
            count++;
        }
    }
    return count;
}

static void read_cell(gf_verdict *verdict, int cell) {
    const gf_screen *expected = &verdict->still.screen;
    const gf_screen_row *row = &expected->row[cell / expected->columns];
    const gf_config *config = &verdict->attempt.setup->config;
    gf_golden *seen = &verdict->seen;
    if (config->machine == &gf_c64 && row->is_text) {
        const gf_cell_pixels pixels =
            gf_cell_at(&verdict->capture.shot,
                       row->left + cell % expected->columns * row->cell_width, row->line);
        gf_read_cell(seen, cell, &pixels, config->chargen + gf_set_offset(expected),
                     gf_paper(expected));
    }
    const bool same_colour = seen->unknown[cell] & GF_UNKNOWN_COLOUR ||
                             seen->screen.colours[cell] == expected->colours[cell];
    if (seen->screen.codes[cell] == expected->codes[cell] && same_colour) {
        seen->unknown[cell] = GF_UNKNOWN_CODE | GF_UNKNOWN_COLOUR;
    }
}

static bool is_in_readout(const gf_comparison *comparison, int cell) {
    bool inside = false;
    for (int i = 0; i < comparison->readout_count; i++) {
        const gf_readout *readout = comparison->readout[i].readout;
        const int first = gf_readout_cell(readout, comparison->expected);
        inside |= !comparison->readout[i].within && cell >= first && cell < first + readout->digits;
    }
    return inside;
}

static bool count_cells(gf_verdict *verdict, const gf_view *view) {
    const gf_screen *screen = &verdict->still.screen;
    gf_comparison *comparison = &verdict->comparison;
    gf_picture rest;
    if (!gf_picture_new(&rest, view->width, view->height)) {
        return false;
    }
    memcpy(rest.pixels, verdict->marks.pixels, (size_t)view->width * (size_t)view->height);
    verdict->pixels.all = count_marks(&rest, &verdict->pixels);
    for (int cell = 0; cell < screen->rows * screen->columns; cell++) {
        gf_mark mark = take_marks(&rest, cell_area(screen, view, cell));
        mark = mark != GF_SAME && is_in_readout(comparison, cell) ? GF_READOUT_DIFFERS : mark;
        comparison->marks[cell] = (uint8_t)mark;
        comparison->cells += mark == GF_DIFFERS;
        if (mark != GF_SAME) {
            read_cell(verdict, cell);
        }
    }
    verdict->pixels.outside_cells = count_marks(&rest, &verdict->pixels);
    gf_picture_free(&rest);
    return true;
}

/* A readout within its tolerance is no difference, but the actual screen shows what it reads. */
static void write_value(gf_verdict *verdict, const gf_readout_check *check) {
    const gf_machine *machine = verdict->comparison.machine;
    uint8_t *codes =
        verdict->seen.screen.codes + gf_readout_cell(check->readout, &verdict->seen.screen);
    if (check->actual != GF_NO_NUMBER) {
        gf_readout_set(check->readout, machine, check->actual, codes);
    }
}

static bool compare_picture(gf_verdict *verdict) {
    gf_comparison *comparison = &verdict->comparison;
    gf_matcher *matcher = gf_matcher_new(
        &verdict->capture.shot, verdict->attempt.setup->config.region, verdict->trial.font_unknown);
    bool done = matcher != NULL &&
                gf_picture_new(&verdict->marks, matcher->view->width, matcher->view->height);
    /* A match may have a seam, and then differs from the still without being wrong. */
    if (done && !verdict->match) {
        verdict->seen.screen = verdict->still.screen;
        comparison->machine = verdict->attempt.setup->config.machine;
        comparison->expected = &verdict->still.screen;
        comparison->actual = &verdict->seen.screen;
        comparison->unknown = verdict->seen.unknown;
        matcher->spread = &verdict->spread->pixels;
        gf_matcher_follow(matcher, verdict->run);
        comparison->readout_count = gf_matcher_mark(
            matcher, &(gf_sources){&verdict->still.raster, &verdict->still.raster, {0}},
            &verdict->marks, comparison->readout);
        for (int i = 0; i < comparison->readout_count; i++) {
            comparison->readouts += !comparison->readout[i].within;
            write_value(verdict, &comparison->readout[i]);
        }
        done = count_cells(verdict, matcher->view) && !matcher->out_of_memory;
    }
    gf_matcher_free(matcher);
    return done;
}

static void compare_memory(gf_verdict *verdict) {
    gf_capture *capture = &verdict->capture;
    gf_capture_locate(capture, &verdict->still.screen);
    gf_spread_allow(verdict->spread, &verdict->still.screen, &capture->memory.screen);
    /* A match in mid-tick differs from the tick's end without being wrong. */
    const bool mid_tick = verdict->match && verdict->attempt.finding.mid_tick;
    gf_compare_screens(&verdict->comparison, &verdict->still,
                       mid_tick ? &verdict->still.screen : &capture->memory.screen,
                       capture->memory.unknown);
}

bool gf_gather_evidence(gf_verdict *verdict, gf_error *error) {
    verdict->run =
        gf_search_still(verdict->attempt.setup, gf_verdict_moment(verdict), &verdict->still, error);
    if (verdict->run == NULL) {
        return false;
    }
    verdict->attempt.finding.tick = verdict->still.timing.tick;
    if (!gf_verdict_is_of_picture(verdict)) {
        compare_memory(verdict);
        /* This is a second run, which must bear out a match that the search found. */
        return !verdict->match || gf_comparison_distance(&verdict->comparison) == 0 ||
               gf_error_set(error, "model %s failed by tick %u: " GF_NOT_REPEATABLE,
                            verdict->attempt.setup->model->name, verdict->still.timing.tick);
    }
    return compare_picture(verdict) || gf_error_set(error, "out of memory");
}

/* Memory has no picture, so the model draws it; cells are marked whole, since a wrong one may look
 * the same as the right one. */
static bool draw_memory(const gf_verdict *verdict, const gf_view *view, gf_picture *actual,
                        gf_picture *marks) {
    const gf_comparison *comparison = &verdict->comparison;
    const gf_screen *expected = comparison->expected;
    gf_still *scratch = calloc(1, sizeof *scratch);
    bool drawn = scratch != NULL && gf_picture_new(actual, view->width, view->height) &&
                 gf_picture_new(marks, view->width, view->height);
    if (drawn) {
        scratch->screen = *expected;
        for (int cell = 0; cell < expected->rows * expected->columns; cell++) {
            const area part = cell_area(expected, view, cell);
            if (comparison->marks[cell] != GF_SAME) {
                gf_picture_fill(marks, part.x, part.y, part.width, part.height, GF_DIFFERS);
                scratch->screen.codes[cell] = comparison->actual->codes[cell];
                scratch->screen.colours[cell] =
                    (comparison->actual->has_colours ? comparison->actual : expected)
                        ->colours[cell];
            }
        }
        drawn = gf_redraw(verdict->run, &scratch->screen, &scratch->raster);
        gf_raster_crop(&scratch->raster, (int)verdict->run->setup->config.region->lines, view,
                       actual);
    }
    free(scratch);
    return drawn;
}

bool gf_verdict_write_diff(gf_verdict *verdict, gf_buffer *png, gf_error *error) {
    if (verdict->run == NULL && !gf_gather_evidence(verdict, error)) {
        return false;
    }
    const gf_config *config = &verdict->attempt.setup->config;
    const gf_screenshot *shot = &verdict->capture.shot;
    const bool of_picture = gf_verdict_is_of_picture(verdict);
    const gf_view *view = of_picture ? &shot->view : config->region->views;
    gf_picture expected = {0};
    gf_picture drawn = {0};
    gf_picture marks = {0};
    gf_palette palette;
    config->machine->default_palette(config->region, &palette);
    const bool done = gf_still_picture(&verdict->still, view, &expected, error) &&
                      (of_picture || draw_memory(verdict, view, &drawn, &marks) ||
                       gf_error_set(error, "out of memory"));
    if (done && of_picture) {
        gf_diff_picture_write(&expected, &shot->picture, &verdict->marks, &shot->colours.palette,
                              png);
    } else if (done) {
        gf_diff_picture_write(&expected, &drawn, &marks, &palette, png);
    }
    gf_picture_free(&expected);
    gf_picture_free(&drawn);
    gf_picture_free(&marks);
    return done;
}
