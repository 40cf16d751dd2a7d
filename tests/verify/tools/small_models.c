/* Models of one screen each, whose pictures are in tests/reference/faults. */
#include <goldframe/c64.h>
#include <goldframe/main.h>

enum { BACKGROUND = GF_C64_BORDER + 1, BLOCK = 160 };

static void rest(gf_system *system, void *state) {
    (void)system;
    (void)state;
}

static void clear(gf_system *system, uint8_t border) {
    gf_store(system, GF_C64_BORDER, border);
    gf_store(system, BACKGROUND, GF_BLACK);
    for (int cell = 0; cell < GF_C64_CELLS; cell++) {
        gf_store(system, GF_C64_SCREEN + cell, ' ');
        gf_store(system, GF_C64_COLOUR_RAM + cell, GF_WHITE);
    }
}

/* Three grey letters and three white ones on black. */
static void draw_grey(gf_system *system, void *state) {
    (void)state;
    clear(system, GF_BLACK);
    for (int cell = 0; cell < 6; cell++) {
        gf_store(system, GF_C64_SCREEN + cell, 1 + cell);
        gf_store(system, GF_C64_COLOUR_RAM + cell, cell < 3 ? GF_GREY : GF_WHITE);
    }
}

/* White text on black, above a field of white blocks. */
static void draw_snow(gf_system *system, void *state) {
    (void)state;
    clear(system, GF_BLACK);
    for (int cell = 0; cell < GF_C64_CELLS; cell++) {
        gf_store(system, GF_C64_SCREEN + cell, cell < 5 ? 1 + cell : cell < 120 ? ' ' : BLOCK);
    }
}

static void shut_border(gf_system *system, void *state);

static void open_border(gf_system *system, void *state) {
    (void)state;
    gf_spend_and_store(system, 0, GF_C64_CONTROL_Y, 0x13);
    gf_c64_raster_interrupt(system, 20, shut_border);
}

static void shut_border(gf_system *system, void *state) {
    (void)state;
    gf_spend_and_store(system, 0, GF_C64_CONTROL_Y, 0x1B);
    gf_c64_raster_interrupt(system, 249, open_border);
}

/* One letter, and a solid sprite in the opened lower border. */
static void draw_hud(gf_system *system, void *state) {
    enum { SHAPE = 13, POINTER = GF_C64_SCREEN + 1016 };
    clear(system, GF_BLUE);
    gf_store(system, GF_C64_SCREEN, 1);
    for (int i = 0; i < 63; i++) {
        gf_store(system, SHAPE * 64 + i, 255);
    }
    gf_store(system, POINTER, SHAPE);
    gf_store(system, GF_C64_SPRITE_X(0), 100);
    gf_store(system, GF_C64_SPRITE_Y(0), 252);
    gf_store(system, GF_C64_SPRITE_ENABLE, 1);
    gf_store(system, GF_C64_SPRITE_COLOUR(0), GF_YELLOW);
    shut_border(system, state);
}

static void draw_stripes(gf_system *system, void *state) {
    (void)state;
    for (int cell = 0; cell < GF_C64_CELLS; cell++) {
        gf_store(system, GF_C64_SCREEN + cell, cell < 640 ? BLOCK : cell % 26 + 1);
        gf_store(system, GF_C64_COLOUR_RAM + cell, cell & 15);
    }
    gf_store(system, BACKGROUND, GF_BLACK);
}

static void write_border_once(gf_system *system, void *state) {
    (void)state;
    gf_store(system, GF_C64_BORDER, GF_LIGHT_BLUE);
}

static void write_border_often(gf_system *system, void *state) {
    for (int i = 0; i < 200; i++) {
        write_border_once(system, state);
    }
}

#define MODEL(title, first, each, ...)                                                    \
    &(const gf_model) {                                                                   \
        .name = (title), .machine = &gf_c64, .boot = (first), .tick = (each), __VA_ARGS__ \
    }

int main(int argc, char **argv) {
    const char *const cost_names[] = {"store", NULL};
    const gf_model *const models[] = {
        MODEL("grey", draw_grey, draw_grey, ),
        MODEL("snow", draw_snow, rest, ),
        MODEL("hud", draw_hud, rest, .cost_names = cost_names, .costs = "store 40\n"),
        MODEL("dots", draw_stripes, write_border_often, ),
        MODEL("dot", draw_stripes, write_border_once, ),
        NULL};
    return gf_main(argc, argv, models);
}
