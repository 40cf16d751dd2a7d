/* A program with one small model, which makes the mistake that $BAD names. $N varies its state. */
#include <goldframe/c64.h>
#include <goldframe/main.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MISTAKE_TICK = 150, COST_TICK = 0 };

typedef struct game {
    uint32_t ticks;
    uint8_t count;
    uint8_t *pointer;
} game;

static const char *mistake = "";
static const char *variant = "0";
static uint8_t outside;
static uint8_t *volatile allocated[64]; /* so that they are no leak */
static unsigned allocations;

static bool is(const char *name) {
    return strcmp(mistake, name) == 0;
}

static void boot(gf_system *system, void *state) {
    game *g = state;
    gf_store(system, 0xD011, 0x1B);
    gf_store(system, 0xD018, 0x14);
    gf_store(system, GF_C64_COLOUR_RAM, GF_WHITE);
    if (is("heap") && allocations < sizeof allocated / sizeof *allocated) {
        g->pointer = allocated[allocations++] = calloc(1, 1);
    } else {
        g->pointer = &g->count;
    }
    if (is("reset")) {
        outside = 0;
    }
}

static uint8_t next_count(game *g) {
    if (is("static") || is("reset")) {
        return ++outside;
    }
    if (is("late")) { /* changes outside on one tick only */
        outside += g->ticks == MISTAKE_TICK;
        return g->ticks == MISTAKE_TICK ? outside : 0;
    }
    return is("self") || is("heap") ? ++*g->pointer : ++g->count;
}

static unsigned recurse(unsigned depth) {
    volatile uint8_t frame[256] = {(uint8_t)depth};
    return depth == UINT32_MAX ? 0 : recurse(depth + 1) + frame[depth % sizeof frame];
}

static void hang(gf_system *system) {
    for (volatile unsigned i = 0; is("loop");) {
        i++;
    }
    while (is("spendloop")) {
        gf_spend(system, COST_TICK);
    }
    while (is("waitfire") && !(gf_buttons(system) & GF_FIRE)) {
        gf_wait_frame(system);
    }
    while (is("poll") && gf_load(system, 0xD012) != 100) {
    }
    while (is("failloop")) {
        gf_fail(system, "the first cause");
        gf_spend(system, COST_TICK);
    }
}

static void stop(void) {
    if (is("segv")) {
        volatile uintptr_t nowhere = 16;
        *(volatile int *)nowhere = 1; /* NOLINT(performance-no-int-to-ptr) */
    } else if (is("recursion")) {
        outside = (uint8_t)recurse(0);
    } else if (is("abort")) {
        abort();
    } else if (is("exit0")) {
        exit(0);
    }
}

/* No mistake: thousands of frames in one tick, which take the host over two seconds. */
static void work_long(gf_system *system) {
    enum { FRAMES = 5000 };
    const clock_t began = clock();
    for (int frame = 1; frame <= FRAMES; frame++) {
        while ((double)(clock() - began) / CLOCKS_PER_SEC < 2.5 * frame / FRAMES) {
            for (volatile int i = 0; i < 10000; i++) {
            }
        }
        gf_wait_frame(system);
    }
}

static void tick(gf_system *system, void *state) {
    game *g = state;
    g->ticks++;
    if (!is("free")) {
        gf_spend(system, COST_TICK);
    }
    gf_store(system, GF_C64_SCREEN, next_count(g));
    gf_store(system, GF_C64_SCREEN + 1, (uint8_t)g->ticks);
    if (g->ticks == MISTAKE_TICK) {
        hang(system);
        stop();
        if (is("slow")) {
            work_long(system);
        }
    }
}

static void describe(const void *state, gf_report *report) {
    char text[256];
    gf_report_number(report, "ticks", ((const game *)state)->ticks);
    for (int i = 0; is("many") && i < 700; i++) {
        snprintf(text, sizeof text, "enemies[%d].position.x", i);
        gf_report_number(report, text, i == 699 ? variant[0] : 0);
    }
    if (is("long")) {
        snprintf(text, sizeof text, "%0200d%s", 0, variant);
        gf_report_text(report, "board", text);
    } else if (is("text")) {
        gf_report_text(report, "board", variant);
    } else if (is("names")) {
        gf_report_text(report, "the_levels[2].enemies[12].position.x", variant);
    } else if (is("twice")) {
        gf_report_number(report, "ticks", 0);
    } else if (is("describe") && ((const game *)state)->ticks == MISTAKE_TICK) {
        abort();
    }
}

int main(int argc, char **argv) {
    const char *bad = getenv("BAD");
    const char *n = getenv("N");
    mistake = bad != NULL ? bad : mistake;
    variant = n != NULL ? n : variant;
    const gf_model model = {.name = "counter",
                            .machine = &gf_c64,
                            .state_size = is("sizeptr") ? sizeof(void *) : sizeof(game),
                            .boot = boot,
                            .tick = tick,
                            .describe = describe,
                            .cost_names = (const char *const[]){"tick", NULL},
                            .costs = "tick 100\n"};
    return gf_main(argc, argv, (const gf_model *const[]){&model, NULL});
}
