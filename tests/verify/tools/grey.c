/* A model of three grey letters and three white ones on black. */
#include <goldframe/c64.h>
#include <goldframe/main.h>

static void draw(gf_system *system, void *state) {
    (void)state;
    gf_store(system, GF_C64_BORDER, GF_BLACK);
    gf_store(system, GF_C64_BORDER + 1, GF_BLACK);
    for (int cell = 0; cell < GF_C64_CELLS; cell++) {
        gf_store(system, GF_C64_SCREEN + cell, cell < 6 ? 1 + cell : ' ');
        gf_store(system, GF_C64_COLOUR_RAM + cell, cell < 3 ? GF_GREY : GF_WHITE);
    }
}

int main(int argc, char **argv) {
    static const gf_model grey = {.name = "grey", .machine = &gf_c64, .boot = draw, .tick = draw};
    return gf_main(argc, argv, (const gf_model *const[]){&grey, NULL});
}
