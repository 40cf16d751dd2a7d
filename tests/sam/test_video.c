/* The SAM's paging and picture. */
#include "sam/state.h"
#include "support/rig.h"
#include "support/support.h"

#include <goldframe/sam.h>

enum { LINE = 384, LEFT = 128, TOP = 68 };

/* With the screen in sections A and B, and CLUT entry n holding colour 100 + n. */
static rig *show_page_4(void) {
    rig *bare = rig_new(&gf_sam, NULL);
    gf_sam_out(bare->system, GF_SAM_LMPR, GF_SAM_RAM_IN_A | 4);
    gf_sam_out(bare->system, GF_SAM_VMPR, GF_SAM_MODE_4 | 4);
    for (int entry = 0; entry < GF_SAM_CLUT_SIZE; entry++) {
        gf_sam_out(bare->system, GF_SAM_CLUT(entry), 0x80 | (100 + entry));
    }
    return bare;
}

START_TEST(sections_are_paged_in_pairs_that_wrap) {
    rig *bare = show_page_4();
    gf_system *system = bare->system;
    for (int page = 0; page < GF_SAM_PAGES; page++) {
        gf_sam_out(system, GF_SAM_HMPR, page);
        gf_store(system, 0x8005, page);
    }
    gf_sam_out(system, GF_SAM_LMPR, GF_SAM_RAM_IN_A | GF_SAM_PROTECT_A | 7);
    gf_store(system, 0x0005, 99);
    ck_assert_uint_eq(gf_load(system, 0x0005), 7);
    ck_assert_uint_eq(gf_load(system, 0x4005), 8);
    ck_assert_uint_eq(gf_load(system, 0x8005), 31);
    gf_store(system, 0xC005, 77);
    gf_sam_out(system, GF_SAM_LMPR, GF_SAM_RAM_IN_A);
    ck_assert_uint_eq(gf_load(system, 0x0005), 77);
    ck_assert_uint_eq(gf_sam_in(system, GF_SAM_HMPR), 31);
    ck_assert_ptr_null(system->doubt.what);
    rig_free(bare);
}
END_TEST

START_TEST(rom_and_external_ram_hide_the_pages_and_are_reported) {
    static const uint16_t cases[][3] = {
        {GF_SAM_LMPR, 4, 0x0000},
        {GF_SAM_LMPR, GF_SAM_RAM_IN_A | GF_SAM_ROM_IN_D | 4, 0xC000},
        {GF_SAM_HMPR, GF_SAM_EXTERNAL_RAM | 1, 0x8000}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        rig *bare = show_page_4();
        const uint8_t before = gf_sam_in(bare->system, cases[i][0]);
        gf_sam_out(bare->system, cases[i][0], cases[i][1]);
        gf_store(bare->system, cases[i][2], 1);
        gf_load(bare->system, cases[i][2]);
        ck_assert_ptr_nonnull(bare->system->doubt.what);
        gf_sam_out(bare->system, cases[i][0], before);
        ck_assert_uint_eq(gf_load(bare->system, cases[i][2]), 0);
        rig_free(bare);
    }
}
END_TEST

/* With no picture to draw, a store does not pass through the machine. */
START_TEST(drawing_changes_no_store) {
    rig *both[] = {rig_new(&gf_sam, NULL), rig_new(&gf_sam, NULL)};
    gf_system_attach(both[1]->system, NULL);
    uint64_t seed = 1;
    for (int step = 0; step < 20000; step++) {
        const uint16_t address = random_below(&seed, 0x10000);
        const uint8_t value = random_below(&seed, 256);
        for (int i = 0; i < 2; i++) {
            if (step % 10 == 9) {
                gf_sam_out(both[i]->system, address % 2 ? GF_SAM_LMPR : GF_SAM_HMPR, value);
            } else {
                gf_store(both[i]->system, address, value);
            }
        }
    }
    ck_assert_mem_eq(((gf_sam_system *)both[0]->system)->memory,
                     ((gf_sam_system *)both[1]->system)->memory, GF_SAM_PAGES * GF_SAM_PAGE_SIZE);
    rig_free(both[0]);
    rig_free(both[1]);
}
END_TEST

START_TEST(nibbles_go_through_the_colour_table) {
    rig *bare = show_page_4();
    gf_store(bare->system, 191 * 128 + 127, 0x3C);
    gf_sam_out(bare->system, GF_SAM_BORDER, 0x22);
    rig_sweep(bare);
    ck_assert_uint_eq(bare->raster.pixels[TOP + 191][LEFT + 254], 103);
    ck_assert_uint_eq(bare->raster.pixels[TOP + 191][LEFT + 255], 112);
    ck_assert_uint_eq(bare->raster.pixels[TOP][LEFT], 100);
    ck_assert_uint_eq(bare->raster.pixels[TOP][LEFT - 1], 110);
    gf_sam_out(bare->system, GF_SAM_BORDER, GF_SAM_SCREEN_OFF);
    rig_sweep(bare);
    ck_assert_uint_eq(bare->raster.pixels[TOP + 191][LEFT + 255], 0);
    ck_assert_ptr_null(gf_raster_doubt(&bare->raster, 312, gf_sam.regions->views));
    gf_sam_out(bare->system, GF_SAM_VMPR, 0x40 | 4);
    ck_assert_ptr_nonnull(bare->system->doubt.what);
    rig_sweep(bare);
    ck_assert_ptr_nonnull(gf_raster_doubt(&bare->raster, 312, gf_sam.regions->views));
    rig_free(bare);
}
END_TEST

static void keep_seen_at(void *seen_at, const gf_store_event *store) {
    ck_assert_int_eq(store->cell, 10 * 128 + 21);
    *(uint64_t *)seen_at = store->seen_at;
}

START_TEST(a_store_shows_only_if_it_beats_the_beam) {
    for (unsigned late = 0; late <= 1; late++) {
        rig *bare = show_page_4();
        uint64_t seen_at = 0;
        gf_system_attach(bare->system,
                         &(gf_probe){&bare->raster, .context = &seen_at, .on_store = keep_seen_at});
        gf_wait_beam(bare->system, TOP + 10, LEFT + 40 + late);
        gf_store(bare->system, 10 * 128 + 21, 0x50);
        ck_assert_uint_eq(seen_at, (late * 312 + TOP + 10) * LINE + LEFT + 40);
        gf_wait_frame(bare->system);
        gf_sam.catch_up(bare->system);
        ck_assert_uint_eq(bare->raster.pixels[TOP + 10][LEFT + 42], late ? 100 : 105);
        rig_free(bare);
    }
}
END_TEST

START_TEST(the_128_colours_differ) {
    gf_palette palette;
    gf_sam.default_palette(gf_sam.regions, &palette);
    ck_assert_uint_eq(palette.rgb[127], 0xFFFFFF);
    ck_assert_uint_eq(palette.rgb[34], 219 << 16);
    ck_assert_uint_eq(palette.rgb[0x41], 146 << 8 | 73);
    for (int pair = 0; pair < 128 * 128; pair++) {
        ck_assert((palette.rgb[pair / 128] == palette.rgb[pair % 128]) ==
                  (pair / 128 == pair % 128));
    }
}
END_TEST

int main(void) {
    return RUN_TESTS(sections_are_paged_in_pairs_that_wrap,
                     rom_and_external_ram_hide_the_pages_and_are_reported, drawing_changes_no_store,
                     nibbles_go_through_the_colour_table, a_store_shows_only_if_it_beats_the_beam,
                     the_128_colours_differ);
}
