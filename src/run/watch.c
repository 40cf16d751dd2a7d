#include "run/watch.h"

#include "base/text.h"
#include "platform/guard.h"

#include <stdio.h>
#include <stdlib.h>

#define PATIENCE_VARIABLE "GOLDFRAME_HANG_SECONDS"

enum {
    DEFAULT_PATIENCE = 3, /* seconds of processor time */
    LONGEST_PATIENCE = 86400,
    /* A tick whose clock moves is working. Past a quarter of an hour of play, it is waiting for
     * something that cannot come. */
    ENDLESS_FRAMES = 50000,
};

/* Signal handlers have no other way to know these. */
static struct {
    bool started;
    const char *program, *command;
    int status;
    unsigned patience; /* 0 waits for ever */
    gf_error place;

    /* The latest call of a model. */
    const gf_model *volatile model;
    const volatile gf_system *volatile system;
    volatile uint32_t tick;
    volatile uint64_t began;
    volatile unsigned depth, pulses;

    uint64_t now_at_pulse;
    unsigned pulses_at_rest; /* in a row, with the clock standing still */
} watch;

/* Formatting plain strings and numbers allocates nothing, so it is safe even with a broken heap. */
static _Noreturn void quit(const char *deed, const char *when, const char *detail) {
    char text[2 * sizeof(gf_error)];
    gf_error message;
    gf_error_set(&message, "%s%smodel %s %s %s tick %u: %s", watch.place.message,
                 watch.place.message[0] != '\0' ? ": " : "", watch.model->name, deed, when,
                 watch.tick, detail);
    snprintf(text, sizeof text, "%s %s: %s\n", watch.program, watch.command, message.message);
    gf_guard_quit(text, watch.status);
}

static void check_progress(void) {
    if (watch.depth == 0 || watch.patience == 0) {
        return;
    }
    const volatile gf_system *system = watch.system;
    const uint64_t now = system->now;
    const bool at_rest = watch.pulses++ > 0 && now == watch.now_at_pulse;
    watch.pulses_at_rest = at_rest ? watch.pulses_at_rest + 1 : 0;
    watch.now_at_pulse = now;

    const unsigned limit = watch.patience * GF_PULSES_PER_SECOND;
    if (watch.pulses <= limit) {
        return;
    }
    if (system->failed) {
        quit("failed, and then hung,", "at", (const char *)system->failure.message);
    }
    if (watch.pulses_at_rest >= limit) {
        quit("hangs", "at",
             "it loops without spending cycles, so the beam never moves (" PATIENCE_VARIABLE
             " gives it longer)");
    }
    if ((now - watch.began) / gf_region_frame_cycles(system->config->region) > ENDLESS_FRAMES) {
        quit("hangs", "at",
             "the tick never ends; buttons change only between ticks, so a tick cannot wait for "
             "one (" PATIENCE_VARIABLE " gives it longer)");
    }
}

static void report_crash(const char *cause) {
    if (watch.depth > 0) {
        quit("crashed", "at", cause);
    }
    if (watch.model != NULL) {
        quit("may have written outside its state, for the program crashed", "after", cause);
    }
}

static void report_exit(void) {
    if (watch.depth > 0) {
        fflush(stdout);
        quit("called exit", "at", "the command did not finish");
    }
}

bool gf_watch_start(const char *program, const char *command, int status, gf_error *error) {
    const char *setting = getenv(PATIENCE_VARIABLE);
    uint64_t patience = DEFAULT_PATIENCE;
    if (setting != NULL && setting[0] != '\0' &&
        !gf_text_number(gf_text_trim(gf_text_of(setting)), LONGEST_PATIENCE, &patience)) {
        return gf_error_set(error, PATIENCE_VARIABLE ": '%s' is not a whole number from 0 to %d",
                            setting, LONGEST_PATIENCE);
    }
    watch.started = true;
    watch.program = program;
    watch.command = command;
    watch.status = status;
    watch.patience = (unsigned)patience;
    watch.model = NULL;
    gf_guard_start(&(gf_guard_desc){check_progress, report_crash, report_exit});
    return true;
}

void gf_watch_stop(void) {
    gf_guard_stop();
    watch.started = false;
}

void gf_watch_place(const char *place) {
    if (watch.started) {
        gf_error_set(&watch.place, "%s", place);
    }
}

void gf_watch_enter(const gf_model *model, const gf_system *system, uint32_t tick) {
    if (!watch.started) {
        return;
    }
    if (watch.depth == 0) {
        watch.model = model;
        watch.system = system;
        watch.tick = tick;
        watch.began = system->now;
        watch.pulses = 0;
    }
    watch.depth++;
}

void gf_watch_leave(void) {
    if (watch.started) {
        watch.depth--;
    }
}
