/* Tricks that the model does not reproduce are reported, and their harmless neighbours are not. */
#include "support/rig.h"
#include "support/support.h"

#include <goldframe/c64.h>

#include <string.h>

typedef struct store {
    unsigned line, cycle;
    uint16_t address;
    uint8_t value;
} store;

/* The last store is the trick; `harmless_cycle` is another place for it. */
static const struct {
    const char *what;
    unsigned harmless_cycle;
    store before, trick;
} tricks[] = {
    {"side border", 54, {1, 0, GF_C64_BORDER, 0}, {100, 55, GF_C64_CONTROL_X, 0x00}},
    {"FLI", 5, {1, 0, GF_C64_BORDER, 0}, {100, 14, GF_C64_CONTROL_Y, 0x1C}},
    {"VSP", 5, {1, 0, GF_C64_BORDER, 0}, {49, 30, GF_C64_CONTROL_Y, 0x19}},
    {"mode change", 58, {1, 0, GF_C64_BORDER, 0}, {100, 30, GF_C64_CONTROL_Y, 0x3B}},
    {"mode change", 5, {1, 0, GF_C64_BORDER, 0}, {100, 30, GF_C64_CONTROL_X, 0x18}},
    {"crunch", 20, {1, 0, GF_C64_SPRITE_EXPAND_Y, 1}, {101, 14, GF_C64_SPRITE_EXPAND_Y, 0}},
    {"mid-sprite", 5, {1, 0, 0x0002, 0xFF}, {101, 25, GF_C64_SPRITE_EXPAND_X, 1}},
};

static void make(gf_system *system, store wanted) {
    gf_wait_beam(system, wanted.line, wanted.cycle + 1);
    gf_store(system, wanted.address, wanted.value);
}

static rig *played(store before, store trick) {
    rig *bare = rig_new(&gf_c64, "pal");
    gf_store(bare->system, GF_C64_SPRITE_X(0), 100);
    gf_store(bare->system, GF_C64_SPRITE_Y(0), 100);
    gf_store(bare->system, GF_C64_SPRITE_ENABLE, 1);
    make(bare->system, before);
    make(bare->system, trick);
    gf_wait_beam(bare->system, 0, 0);
    gf_c64.catch_up(bare->system);
    return bare;
}

START_TEST(each_is_reported_with_its_line_and_cycle) {
    for (size_t i = 0; i < sizeof tricks / sizeof *tricks; i++) {
        const store trick = tricks[i].trick;
        rig *bare = played(tricks[i].before, trick);
        const gf_doubt *doubt = gf_raster_doubt(&bare->raster, 312, gf_c64.regions->views);
        ck_assert_msg(doubt != NULL && strstr(doubt->what, tricks[i].what), "%s", tricks[i].what);
        ck_assert_uint_eq(doubt->line, trick.line);
        ck_assert_uint_eq(doubt->cycle, trick.cycle);
        ck_assert_ptr_eq(bare->system->doubt.what, doubt->what);
        ck_assert_ptr_null(bare->raster.doubts[trick.line - 1].what);
        rig_free(bare);
    }
}

START_TEST(the_same_store_elsewhere_on_the_line_is_exact) {
    for (size_t i = 0; i < sizeof tricks / sizeof *tricks; i++) {
        store harmless = tricks[i].trick;
        harmless.cycle = tricks[i].harmless_cycle;
        rig *bare = played(tricks[i].before, harmless);
        ck_assert_msg(bare->system->doubt.what == NULL, "%s", tricks[i].what);
        rig_free(bare);
    }
}

int main(void) {
    return RUN_TESTS(each_is_reported_with_its_line_and_cycle,
                     the_same_store_elsewhere_on_the_line_is_exact);
}
