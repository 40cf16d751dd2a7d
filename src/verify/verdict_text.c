/* A verdict for a person. */
#include "verify/omissions.h"

#include "base/text.h"
#include "estimates/spread_report.h"
#include "verify/diagnose.h"
#include "verify/estimated.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char *plural(long count) {
    return count == 1 ? "" : "s";
}

static void write_printable(gf_buffer *text, const char *string) {
    const size_t start = text->size;
    gf_buffer_puts(text, string);
    if (!text->failed && text->size > start) {
        gf_make_printable((char *)text->bytes + start);
    }
}

static void write_moment(const gf_verdict *verdict, gf_buffer *text) {
    const gf_setup *setup = verdict->attempt.setup;
    gf_buffer_printf(text, "%s at ", setup->model->name);
    if (verdict->range.kind != GF_AT_TICK) {
        gf_buffer_printf(text, "%s %" PRIu64 ", in ", gf_moment_word(verdict->range.kind),
                         verdict->range.first);
    }
    gf_buffer_printf(text, "tick %" PRIu32 " (%s", verdict->attempt.finding.tick,
                     setup->config.region->name);
    gf_assignment option;
    for (unsigned i = 0; gf_setup_changed_option(setup, i, &option); i++) {
        gf_buffer_puts(text, ", ");
        write_printable(text, option.text);
    }
    gf_buffer_puts(text, ")");
}

static void write_count(gf_buffer *text, const char **separator, long count, const char *what) {
    if (count > 0) {
        gf_buffer_printf(text, "%s%ld %s%s", *separator, count, what, plural(count));
        *separator = ", ";
    }
}

static void write_headline(const gf_verdict *verdict, gf_buffer *text) {
    const gf_comparison *comparison = &verdict->comparison;
    const gf_capture *capture = &verdict->capture;
    gf_buffer_printf(text,
                     verdict->match ? "MATCH: the %s shows " : "MISMATCH: the %s differs from ",
                     gf_capture_word(capture->kind));
    write_moment(verdict, text);
    const char *separator = " in ";
    write_count(text, &separator, comparison->cells, "cell");
    write_count(text, &separator, comparison->readouts, "readout");
    write_count(text, &separator, comparison->registers, "register");
    write_count(text, &separator, comparison->misplaced_rows, "misplaced row");
    write_count(text, &separator, verdict->pixels.outside_cells, "border pixel");
    if (capture->has_picture && capture->shot.colours.inferred) {
        gf_buffer_puts(text, ", with inferred colours");
    }
    gf_buffer_puts(text, "\n");
}

static void write_pixels(const gf_verdict *verdict, gf_buffer *text) {
    const gf_screenshot *shot = &verdict->capture.shot;
    const gf_pixel_count *pixels = &verdict->pixels;
    const gf_config *config = &verdict->attempt.setup->config;
    const int line = (shot->view.top + pixels->y) % (int)config->region->lines;
    const uint8_t expected = verdict->still.raster.pixels[line][shot->view.left + pixels->x];
    const uint8_t actual = shot->picture.pixels[pixels->y * shot->picture.width + pixels->x];
    const gf_point in_file =
        gf_screenshot_in_file(shot, (gf_point){shot->part.x + pixels->x, shot->part.y + pixels->y});
    gf_buffer_printf(
        text, "%ld pixel%s in all; the first%s, at x %d, y %d (line %d): expected %s, found %s\n",
        pixels->all, plural(pixels->all), pixels->outside_cells ? " in the border" : "", in_file.x,
        in_file.y, line, gf_name_colour(config->machine, expected).text,
        actual == shot->foreign ? "no colour of the palette"
                                : gf_name_colour(config->machine, actual).text);
}

static void write_distance(gf_buffer *text, int distance, const char *unit, const char *way) {
    if (distance == 1) {
        gf_buffer_printf(text, "one %s %s", unit, way);
    } else if (distance > 1) {
        gf_buffer_printf(text, "%d %ss %s", distance, unit, way);
    }
}

static void write_shift(const gf_screenshot *shot, const gf_diagnosis *diagnosis, gf_buffer *text) {
    const gf_point shift = diagnosis->shift;
    const bool whole = diagnosis->cause == GF_CAUSE_SHIFT;
    gf_buffer_puts(text, whole ? ", but " : " inside the border, but ");
    write_distance(text, abs(shift.y), "line", shift.y > 0 ? "low" : "high");
    gf_buffer_puts(text, shift.x != 0 && shift.y != 0 ? " and " : "");
    write_distance(text, abs(shift.x), "pixel", shift.x > 0 ? "to the right" : "to the left");
    gf_buffer_puts(text, ".\n  Usual cure: ");
    if (whole) {
        const gf_point place = gf_screenshot_in_file(
            shot, (gf_point){shot->place.x + shift.x, shot->place.y + shift.y});
        gf_buffer_printf(
            text, "if the emulator frames its pictures that way, add --window %d,%d; if not, ",
            place.x, place.y);
    }
    gf_buffer_puts(text, "check the build's scrolling.\n");
}

static void write_diagnosis(const gf_verdict *verdict, const gf_diagnosis *diagnosis,
                            gf_buffer *text) {
    const gf_fault *fault = diagnosis->fault;
    gf_buffer_printf(text, "Diagnosis: %s. The capture shows tick %" PRIu32,
                     gf_diagnosis_name(diagnosis), diagnosis->tick);
    if (fault != NULL) {
        gf_buffer_printf(text, " with --set fault=%s.\n  Mistake: %s.\n  Usual cure: %s.\n",
                         fault->name, fault->mistake != NULL ? fault->mistake : "not stated",
                         fault->cure != NULL ? fault->cure : "not stated");
    } else if (diagnosis->cause == GF_CAUSE_FAULT) {
        gf_buffer_puts(text, " without the fault that was set.\n");
    } else if (diagnosis->cause == GF_CAUSE_REGION) {
        gf_buffer_printf(text, " with --region %s.\n", diagnosis->region->name);
    } else if (diagnosis->cause == GF_CAUSE_SHIFT || diagnosis->cause == GF_CAUSE_SCROLL) {
        write_shift(&verdict->capture.shot, diagnosis, text);
    } else if (diagnosis->cause == GF_CAUSE_MID_TICK) {
        gf_buffer_puts(text, " half done.\n  Usual cure: stop the emulator where the program waits "
                             "for the frame, and capture again.\n");
    } else {
        gf_buffer_puts(text, ".\n  Usual cure: leave out --tick; if the build should be there by "
                             "then, look for lost frames with `budget`.\n");
    }
}

static void write_mismatch(const gf_verdict *verdict, gf_buffer *text) {
    gf_buffer_puts(text, "\n");
    gf_comparison_write(&verdict->comparison, text);
    if (verdict->pixels.all > 0) {
        write_pixels(verdict, text);
    }
    gf_buffer_puts(text, "\n");
    for (int i = 0; i < verdict->diagnosis_count; i++) {
        write_diagnosis(verdict, &verdict->diagnoses[i], text);
    }
    if (verdict->diagnosis_count == 0) {
        gf_buffer_puts(text,
                       "Diagnosis: none. No known fault and no tick nearby explains it; check "
                       "that --set and --input are those of the build.\n");
    }
    if (verdict->attempt.only_frame_differs) {
        gf_buffer_puts(text,
                       "The snapshot's cells and registers match; its drawn frame does not.\n");
    }
    const gf_golden *golden = &verdict->capture.memory;
    for (unsigned i = 0; i < golden->option_count; i++) {
        gf_buffer_printf(text, "The golden was made with --set %s.\n", golden->options[i].text);
    }
}

static void write_search(const gf_verdict *verdict, gf_buffer *text) {
    const gf_finding *finding = &verdict->attempt.finding;
    const gf_range *range = &verdict->range;
    if (verdict->match && finding->has_seam) {
        gf_buffer_printf(text, "Taken mid-frame, with a seam at line %d", finding->seam_first);
        if (finding->seam_last != finding->seam_first) {
            gf_buffer_printf(text, " (or up to %d)", finding->seam_last);
        }
        gf_buffer_printf(text, ": tick %" PRIu32 " is above it, and the frame before below.\n",
                         finding->tick);
    } else if (verdict->match && finding->mid_tick) {
        gf_buffer_puts(text, "Taken before that tick had ended.\n");
    }
    if (finding->last_alike > finding->tick) {
        const bool cut_off = finding->last_alike == range->last ||
                             finding->last_alike - finding->tick == GF_MOST_ALIKE;
        gf_buffer_printf(text, "Ticks %" PRIu32 "..%" PRIu32 " look alike%s.\n", finding->tick,
                         finding->last_alike, cut_off ? ", and later ones may too" : "");
    }
    if (verdict->trial.font_unknown && !verdict->capture.has_memory) {
        gf_buffer_puts(
            text,
            "Ticks that differ only in a character cannot be told apart in an unknown font.\n");
    }
    if (range->first != range->last) {
        gf_buffer_printf(text, "%s ticks %" PRIu64 "..%" PRIu64 "; --tick A..B sets the range.\n",
                         verdict->match                 ? "That is the earliest match among"
                         : verdict->diagnosis_count > 0 ? "Searched"
                                                        : "That is the nearest among",
                         range->first, range->last);
    }
}

static void write_palette(const gf_colour_match *colours, gf_buffer *text) {
    const char *name = colours->palette.name != NULL ? colours->palette.name : "default";
    if (!colours->inferred) {
        write_printable(text, name);
    } else if (colours->fits) {
        gf_buffer_printf(text, "inferred; the colours fit %s (--palette %s makes that strict)",
                         name, name);
    } else {
        gf_buffer_printf(
            text,
            "inferred; the colours are most like %s, but not the same (the emulator's own, in --palette FILE.vpl, make that strict)",
            name);
    }
    gf_buffer_puts(text, ".\n");
}

static void write_window(const gf_verdict *verdict, gf_buffer *text) {
    const gf_screenshot *shot = &verdict->capture.shot;
    const gf_point place = gf_screenshot_in_file(shot, shot->place);
    gf_buffer_printf(text, "Display window: at x %d, y %d, ", place.x, place.y);
    if (shot->placing == GF_PLACED_BY_HINT) {
        gf_buffer_puts(text, "as given.\n");
    } else if (shot->placing == GF_PLACED_BY_BORDER) {
        gf_buffer_puts(text, "where the border ends.\n");
    } else {
        gf_buffer_printf(
            text,
            "assumed, since the model fits best there and the border's edges do not tell. %s\n",
            verdict->match
                ? "A screen that is shifted as a whole would match too; --window X,Y makes that strict."
                : "If it is elsewhere, give --window X,Y.");
    }
}

static void write_picture(const gf_verdict *verdict, gf_buffer *text) {
    const gf_screenshot *shot = &verdict->capture.shot;
    const gf_font *font = verdict->attempt.font;
    if (verdict->capture.kind == GF_CAPTURE_SCREENSHOT) {
        if (shot->placing != GF_PLACED_BY_SIZE) {
            write_window(verdict, text);
        }
        gf_buffer_printf(text, "Borders: %s. Scale: %d", shot->view.name, shot->grid.across.scale);
        if (shot->grid.down.scale != shot->grid.across.scale) {
            gf_buffer_printf(text, " across, %d down", shot->grid.down.scale);
        }
        gf_buffer_puts(text, ". Palette: ");
        write_palette(&shot->colours, text);
    }
    if (verdict->font_matters) {
        gf_buffer_printf(text, "Font: %s%s", font->name, font->path.text[0] != '\0' ? ", " : "");
        write_printable(text, font->path.text);
        gf_buffer_puts(text, "\n");
    }
}

static void write_spread(const gf_verdict *verdict, gf_buffer *text) {
    if (gf_spread_is_empty(verdict->spread)) {
        return;
    }
    gf_buffer_printf(text, "In doubt, because the costs are estimates: %s. %s\n",
                     gf_spread_describe(verdict->spread).text,
                     !verdict->match
                         ? "Those were left out; other differences may have the same cause."
                     : gf_verdict_leaves_out_spread(verdict) ? "Those were left out."
                                                             : "Those match too.");
}

void gf_verdict_write(const gf_verdict *verdict, gf_buffer *text) {
    write_headline(verdict, text);
    if (!verdict->match) {
        write_mismatch(verdict, text);
    }
    write_search(verdict, text);
    write_picture(verdict, text);
    write_spread(verdict, text);
    const gf_omissions omissions = gf_verdict_omissions(verdict);
    for (int i = 0; i < omissions.count; i++) {
        gf_buffer_printf(text, "%s%s%s", i == 0 ? "Not compared: " : "; ", omissions.what[i],
                         i == omissions.count - 1 ? ".\n" : "");
    }
}
