#include "estimates/spread.h"

#include "base/error.h"
#include "base/limits.h"

#include <stdlib.h>
#include <string.h>

/* Doubled comes first, being the quickest to reach a frame. Digits can agree by chance under two
 * factors, so the rest are no simple fractions. */
static const unsigned scales[] = {2 * GF_UNSCALED, GF_UNSCALED / 2, 41, 103, 53, 79};
/* With each, interrupts also wait for the end of an instruction, whose length is not known. */
static const unsigned jitters[] = {4, 1, 2, 3, 5, 6};
enum { SCALES = GF_COUNT(scales), MAIN_SCALES = 2, UNSCALED_RUN = SCALES };

static const uint64_t cheap_frames[] = {
    [GF_FIND_ANY] = 250, [GF_FIND_MOST] = 10000, [GF_FIND_ALL] = UINT64_MAX};

typedef struct gf_reruns {
    gf_setup *setup;
    gf_effort effort;
    gf_run *runs[SCALES + 1]; /* each is started when it is first needed */
    gf_moment latest;
    const gf_run *shortcut; /* a run whose past no cost has told on, from which any may start */
    gf_still scaled, unscaled;
} gf_reruns;

gf_spread *gf_spread_new(const gf_setup *setup, unsigned aspects, gf_effort effort,
                         gf_error *error) {
    gf_spread *spread = calloc(1, sizeof *spread);
    if (spread == NULL) {
        gf_error_set(error, "out of memory");
        return NULL;
    }
    spread->aspects = aspects;
    if (!gf_has_estimates(setup)) {
        return spread;
    }
    gf_reruns *reruns = spread->reruns = calloc(1, sizeof *reruns);
    if (reruns == NULL || (reruns->setup = gf_setup_copy(setup, error)) == NULL) {
        gf_error_set(error, "out of memory");
        gf_spread_free(spread);
        return NULL;
    }
    reruns->effort = effort;
    reruns->scaled.with_state = reruns->unscaled.with_state = aspects & GF_OF_STATE;
    reruns->unscaled.state_form = GF_STATE_TO_PIN;
    return spread;
}

static void forget_runs(gf_reruns *reruns) {
    for (size_t i = 0; i < GF_COUNT(reruns->runs); i++) {
        gf_run_free(reruns->runs[i]);
        reruns->runs[i] = NULL;
    }
}

void gf_spread_free(gf_spread *spread) {
    if (spread != NULL && spread->reruns != NULL) {
        forget_runs(spread->reruns);
        gf_setup_release(spread->reruns->setup);
        gf_report_free(&spread->reruns->scaled.state);
        gf_report_free(&spread->reruns->unscaled.state);
        free(spread->reruns);
    }
    if (spread != NULL) {
        gf_report_free(&spread->state);
        free(spread);
    }
}

static bool start_run(gf_reruns *reruns, size_t index, gf_error *error) {
    if (reruns->runs[index] == NULL) {
        gf_setup *setup =
            gf_setup_scaled(reruns->setup, index < SCALES ? scales[index] : GF_UNSCALED, error);
        if (setup != NULL && index < SCALES) {
            setup->config.interrupt_jitter = jitters[index];
        }
        if (setup != NULL && reruns->shortcut != NULL) {
            reruns->runs[index] = gf_run_copy_under(reruns->shortcut, setup);
        }
        if (setup != NULL && reruns->runs[index] == NULL) {
            reruns->runs[index] = gf_run_power_on(setup, error);
        }
        gf_setup_release(setup);
    }
    return reruns->runs[index] != NULL;
}

static void add_byte(gf_byte_spread *spread, uint8_t usual, uint8_t value) {
    if (value != usual && spread->kind == GF_SURE) {
        *spread = (gf_byte_spread){GF_ONE_OF_TWO, value};
    } else if (value != usual && value != spread->other) {
        spread->kind = GF_ANY_VALUE;
    }
}

static bool has_cell_in_memory(const gf_spread *spread, int cell) {
    return spread->codes[cell].kind != GF_SURE || spread->colours[cell].kind != GF_SURE;
}

static void add_cells(gf_spread *spread, const gf_screen *scaled) {
    enum { ROW = GF_C64_COLUMNS };
    const gf_screen *usual = &spread->usual->screen;
    for (int first = 0; first < GF_C64_CELLS; first += ROW) {
        if (memcmp(usual->codes + first, scaled->codes + first, ROW) == 0 &&
            memcmp(usual->colours + first, scaled->colours + first, ROW) == 0) {
            continue;
        }
        for (int cell = first; cell < first + ROW; cell++) {
            spread->cell_count -= has_cell_in_memory(spread, cell);
            add_byte(&spread->codes[cell], usual->codes[cell], scaled->codes[cell]);
            add_byte(&spread->colours[cell], usual->colours[cell], scaled->colours[cell]);
            spread->cell_count += has_cell_in_memory(spread, cell);
        }
    }
}

static void add_registers(gf_spread *spread, const gf_screen *scaled) {
    const gf_screen *usual = &spread->usual->screen;
    spread->register_count = 0;
    for (int i = 0; i < usual->register_count; i++) {
        add_byte(&spread->registers[i], usual->registers[i].value, scaled->registers[i].value);
        spread->register_count += spread->registers[i].kind != GF_SURE;
    }
}

/* Both list their entries in the same order. Those of the first run that has any are kept. */
static void add_state(gf_spread *spread, const gf_report *scaled) {
    const gf_report *usual = &spread->usual->state;
    const size_t count = spread->state.count > 0 ? 0 : GF_MAX(usual->count, scaled->count);
    for (size_t i = 0; i < count; i++) {
        gf_report_entry *entry = &(i < usual->count ? usual : scaled)->entries[i];
        if (i >= GF_MIN(usual->count, scaled->count) ||
            !gf_reports_equal(&(gf_report){.count = 1, .entries = entry},
                              &(gf_report){.count = 1, .entries = &scaled->entries[i]})) {
            gf_report_number(&spread->state, entry->name, 0);
        }
    }
}

static void add_still(gf_spread *spread, const gf_still *scaled) {
    if (spread->aspects & GF_OF_CELLS) {
        add_cells(spread, &scaled->screen);
    }
    if (spread->aspects & GF_OF_REGISTERS) {
        add_registers(spread, &scaled->screen);
    }
    if (spread->aspects & GF_OF_STATE) {
        add_state(spread, &scaled->state);
    }
    if (spread->aspects & GF_OF_PIXELS) {
        gf_pixel_spread_add(&spread->pixels, spread->usual, &scaled->raster);
    }
}

/* A run cannot go back. One that has failed stays so, and is not tried again. */
static void move_to(gf_spread *spread, gf_moment moment) {
    gf_reruns *reruns = spread->reruns;
    if (moment.kind != reruns->latest.kind || moment.number < reruns->latest.number) {
        forget_runs(reruns);
        spread->failure.message[0] = '\0';
    }
    reruns->latest = moment;
}

static void clear(gf_spread *spread) {
    if (spread->cell_count > 0) {
        memset(spread->codes, 0, sizeof spread->codes);
        memset(spread->colours, 0, sizeof spread->colours);
    }
    memset(spread->registers, 0, sizeof spread->registers);
    spread->cell_count = spread->register_count = 0;
    spread->is_partial = false;
    gf_report_free(&spread->state);
    gf_pixel_spread_clear(&spread->pixels);
}

static bool has_failed(const gf_spread *spread) {
    return spread->failure.message[0] != '\0';
}

bool gf_spread_find(gf_spread *spread, const gf_still *usual, gf_error *error) {
    gf_reruns *reruns = spread->reruns;
    spread->usual = usual;
    if (reruns == NULL) {
        return true;
    }
    move_to(spread, usual->moment);
    clear(spread);
    reruns->scaled.state_form = usual->state_form;
    const uint64_t frames = usual->time / gf_region_frame_cycles(reruns->setup->config.region);
    const size_t count = frames <= cheap_frames[reruns->effort] ? SCALES : MAIN_SCALES;
    for (size_t i = 0; i < count && !has_failed(spread) && !spread->is_partial; i++) {
        if (!start_run(reruns, i, error)) {
            return false;
        }
        if (gf_still_take(&reruns->scaled, reruns->runs[i], usual->moment,
                          spread->aspects & GF_OF_PIXELS, NULL, &spread->failure)) {
            add_still(spread, &reruns->scaled);
        }
        spread->is_partial = reruns->effort == GF_FIND_ANY && !gf_spread_is_empty(spread);
    }
    gf_pixel_spread_finish(&spread->pixels, usual);
    return !spread->state.failed || gf_error_set(error, "out of memory");
}

bool gf_spread_find_from(gf_spread *spread, const gf_still *usual, const gf_run *run,
                         gf_error *error) {
    gf_reruns *reruns = spread->reruns;
    if (reruns == NULL || usual->moment.kind != GF_AT_TICK || run->system->time_has_told) {
        return gf_spread_find(spread, usual, error);
    }
    forget_runs(reruns);
    reruns->shortcut = run;
    const bool found = gf_spread_find(spread, usual, error);
    reruns->shortcut = NULL;
    return found;
}

bool gf_spread_find_at(gf_spread *spread, gf_moment moment, gf_error *error) {
    gf_reruns *reruns = spread->reruns;
    if (reruns == NULL ||
        (spread->usual == &reruns->unscaled && moment.kind == reruns->latest.kind &&
         moment.number == reruns->latest.number)) {
        return true;
    }
    move_to(spread, moment);
    spread->usual = NULL;
    return start_run(reruns, UNSCALED_RUN, error) &&
           gf_still_take(&reruns->unscaled, reruns->runs[UNSCALED_RUN], moment,
                         spread->aspects & GF_OF_PIXELS, NULL, error) &&
           gf_spread_find(spread, &reruns->unscaled, error);
}

bool gf_spread_is_empty(const gf_spread *spread) {
    return !has_failed(spread) && spread->cell_count == 0 && spread->register_count == 0 &&
           spread->state.count == 0 && spread->pixels.count == 0;
}

bool gf_spread_has_cell(const gf_spread *spread, int cell) {
    return has_cell_in_memory(spread, cell) || spread->pixels.in_cell[cell];
}

bool gf_spread_covers_most(const gf_spread *spread) {
    if (gf_spread_is_empty(spread)) {
        return false;
    }
    const gf_view *view = spread->pixels.view != NULL ? spread->pixels.view
                                                      : spread->usual->setup->config.region->views;
    return has_failed(spread) ||
           2 * GF_MAX(spread->cell_count, spread->pixels.cells) > GF_C64_CELLS ||
           2 * spread->pixels.count > (long)view->width * view->height;
}

/* Those that are sure, and hold another code than the commonest. */
static int telling_cells(const gf_spread *spread) {
    int counts[UINT8_MAX + 1] = {0};
    int most = 0;
    for (int cell = 0; cell < GF_C64_CELLS; cell++) {
        int *count = &counts[spread->usual->screen.codes[cell]];
        *count += !has_cell_in_memory(spread, cell);
        most = GF_MAX(most, *count);
    }
    return GF_C64_CELLS - spread->cell_count - most;
}

bool gf_spread_leaves_too_little(const gf_spread *spread) {
    return gf_spread_covers_most(spread) ||
           (spread->cell_count > 0 && spread->cell_count > telling_cells(spread)) ||
           (spread->pixels.cells > 0 &&
            spread->pixels.cells > gf_pixel_spread_telling_cells(&spread->pixels, spread->usual));
}

static bool allow_byte(gf_byte_spread spread, uint8_t *expected, uint8_t actual) {
    const bool allowed =
        spread.kind == GF_ANY_VALUE || (spread.kind == GF_ONE_OF_TWO && actual == spread.other);
    if (allowed) {
        *expected = actual;
    }
    return allowed;
}

void gf_spread_allow(const gf_spread *spread, gf_screen *expected, const gf_screen *actual) {
    for (int cell = 0; spread->cell_count > 0 && cell < GF_C64_CELLS; cell++) {
        allow_byte(spread->codes[cell], &expected->codes[cell], actual->codes[cell]);
        if (actual->has_colours) {
            allow_byte(spread->colours[cell], &expected->colours[cell], actual->colours[cell]);
        }
    }
    for (int i = 0; spread->register_count > 0 && i < expected->register_count; i++) {
        gf_register *own = &expected->registers[i];
        const gf_register *seen = gf_screen_register(actual, own->name);
        /* The rows lie where the registers put them. */
        if (seen != NULL && seen->value != own->value &&
            allow_byte(spread->registers[i], &own->value, seen->value) &&
            actual->row[0].height > 0) {
            memcpy(expected->row, actual->row, (size_t)expected->rows * sizeof *expected->row);
        }
    }
}
