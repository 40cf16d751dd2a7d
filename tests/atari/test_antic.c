/* The Atari's clock, interrupts, doubts and view of display memory. */
#include "machine/clock.h"
#include "models/structris/game.h"
#include "run/run.h"
#include "support/rig.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

enum { LINE = 114, LIST = 0x3000, DATA = 0x4000, PAL_REFRESH = 312 * 9 };

/* 24 blank lines, `instruction` reading DATA on line 32, and the end of the list. */
static rig *show_row(uint8_t instruction, uint8_t width) {
    rig *bare = rig_new(&gf_atari, "pal");
    const uint8_t list[] = {0x70, 0x70, 0x70,     instruction | GF_ANTIC_LMS, 0, DATA >> 8,
                            0x41, 0,    LIST >> 8};
    gf_store_bytes(bare->system, LIST, list, sizeof list);
    gf_store(bare->system, GF_ATARI_DLISTH, LIST >> 8);
    gf_store(bare->system, GF_ATARI_DMACTL, GF_ATARI_LIST_ON | width);
    return bare;
}

static void check_structris_frame(const char *region, unsigned stolen, unsigned left) {
    gf_run *run = start_run(&(gf_run_desc){.model = &structris_model, .region = region});
    gf_system *system = gf_run_system(run);
    ck_assert_uint_eq(gf_atari_stolen_cycles(system), stolen);
    /* The clock agrees: the cycles that are left fill exactly one frame. */
    gf_on_interrupt(system, NULL);
    const uint64_t start = gf_now(system);
    gf_system_work(system, GF_ACTIVITY_UNNAMED, left);
    ck_assert_uint_eq(gf_now(system) - start, stolen + left);
    /* It follows the list: without its last row of text, 8 lines have only refresh. */
    gf_store_bytes(system, STRUCTRIS_LIST + 488, (uint8_t[]){0x41, 0x80, 0x8D}, 3);
    gf_wait_frame(system);
    gf_wait_frame(system);
    ck_assert_uint_eq(gf_atari_stolen_cycles(system), stolen - (67 + 7 * 41) + 8 * 9);
    gf_run_free(run);
}

START_TEST(structris_loses_the_published_cycles_a_frame) {
    check_structris_frame("pal", 9544, 26024);
    check_structris_frame("ntsc", 9094, 20774);
}
END_TEST

START_TEST(each_kind_of_line_steals_its_cycles) {
    static const struct {
        uint8_t mode, width, first, others;
    } rows[] = {{0xF, 1, 44, 0},  {0xF, 2, 52, 0},  {0xF, 3, 59, 0},
                {0x2, 1, 69, 41}, {0x2, 2, 84, 49}, {0x2, 3, 99, 56}};
    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++) {
        rig *bare = show_row(rows[i].mode, rows[i].width);
        rig_sweep(bare);
        const unsigned row = rows[i].first - 9 + (rows[i].others ? 7 * (rows[i].others - 9) : 0);
        ck_assert_uint_eq(gf_atari_stolen_cycles(bare->system), PAL_REFRESH + 3 + row + 3);
        rig_free(bare);
    }
}
END_TEST

typedef struct nmi_log {
    int count;
    uint64_t times[4];
    uint8_t causes[4];
} nmi_log;

static void log_nmi(gf_system *system, void *state) {
    nmi_log *log = state;
    log->times[log->count] = gf_now(system);
    log->causes[log->count++] = gf_load(system, GF_ATARI_NMIST) & 0xC0;
}

START_TEST(interrupts_come_on_a_rows_last_line_and_at_vertical_blank) {
    rig *bare = show_row(GF_ANTIC_MODE_2 | GF_ANTIC_DLI, GF_ATARI_NARROW);
    nmi_log log = {0};
    bare->system->state = &log;
    gf_on_interrupt(bare->system, log_nmi);
    gf_wait_beam(bare->system, 0, 0);
    ck_assert_int_eq(log.count, 0);
    gf_store(bare->system, GF_ATARI_NMIEN, GF_ATARI_NMI_LIST | GF_ATARI_NMI_VBLANK);
    gf_wait_beam(bare->system, 0, 0);
    ck_assert_int_eq(log.count, 2);
    ck_assert_uint_eq(log.times[0], (312 + 39) * LINE + 8 + 7);
    ck_assert_uint_eq(log.causes[0], GF_ATARI_NMI_LIST);
    ck_assert_uint_eq(log.times[1], (312 + 248) * LINE + 8 + 7);
    ck_assert_uint_eq(log.causes[1], GF_ATARI_NMI_VBLANK);
    rig_free(bare);
}
END_TEST

START_TEST(a_colour_after_wsync_starts_on_the_next_line) {
    rig *bare = show_row(GF_ANTIC_MODE_F, GF_ATARI_NORMAL);
    gf_wait_beam(bare->system, 50, 60);
    gf_store(bare->system, GF_ATARI_WSYNC, 0);
    ck_assert_uint_eq(gf_now(bare->system), 50 * LINE + 106);
    gf_spend_times(bare->system, RIG_COST, 4);
    gf_store(bare->system, GF_ATARI_COLBK + 0x20, 0x35); /* a mirror */
    gf_store(bare->system, GF_ATARI_WSYNC, 0);
    ck_assert_uint_eq(gf_now(bare->system), 51 * LINE + 106);
    gf_wait_frame(bare->system);
    gf_atari.catch_up(bare->system);
    ck_assert_uint_eq(bare->raster.pixels[50][420], 0);
    ck_assert_uint_eq(bare->raster.pixels[51][90], 0x34);
    ck_assert_ptr_null(bare->system->doubt.what);
    rig_free(bare);
}
END_TEST

static void check_doubt(rig *bare, const char *cause, int line) {
    gf_wait_frame(bare->system);
    gf_atari.catch_up(bare->system);
    ck_assert_ptr_nonnull(bare->system->doubt.what);
    ck_assert_msg(strstr(bare->system->doubt.what, cause), "%s", bare->system->doubt.what);
    ck_assert_ptr_null(bare->raster.doubts[line - 1].what);
    ck_assert_ptr_nonnull(bare->raster.doubts[line].what);
    rig_free(bare);
}

static rig *store_at(unsigned line, unsigned cycle, uint16_t address, uint8_t value) {
    rig *bare = show_row(GF_ANTIC_MODE_2, GF_ATARI_NORMAL);
    gf_wait_beam(bare->system, line, cycle);
    gf_store(bare->system, address, value);
    return bare;
}

static void take_too_long(gf_system *system, void *state) {
    (void)state;
    gf_wait_beam(system, 41, 0);
}

START_TEST(what_is_not_modelled_is_reported) {
    for (uint8_t mode = 3; mode < 0xF; mode++) {
        check_doubt(show_row(mode, GF_ATARI_NORMAL), "modes other than 2 and F", 32);
    }
    check_doubt(show_row(0x12, GF_ATARI_NORMAL), "scrolling", 32);
    check_doubt(show_row(0x2F, GF_ATARI_NORMAL), "scrolling", 32);
    check_doubt(store_at(20, 1, GF_ATARI_PRIOR, 0x40), "modes 9 and 11", 20);
    check_doubt(store_at(20, 1, GF_ATARI_PRIOR, 0xC0), "modes 9 and 11", 20);
    check_doubt(store_at(20, 1, 0xD00D, 0xFF), "players", 20);
    check_doubt(store_at(20, 1, GF_ATARI_DMACTL, 0x2E), "players", 20);
    check_doubt(store_at(20, 1, GF_ATARI_CHBASE, 0xE0), "character ROM", 32);
    check_doubt(store_at(20, 1, LIST + 5, 0xE0), "outside RAM", 32);
    check_doubt(store_at(34, 110, GF_ATARI_DMACTL, 0x21), "within a row", 34);

    rig *bare = store_at(1, 0, GF_ATARI_NMIEN, GF_ATARI_NMI_LIST);
    gf_store_bytes(bare->system, LIST + 2, (uint8_t[]){0xF0, 0xC2}, 2);
    gf_on_interrupt(bare->system, take_too_long);
    check_doubt(bare, "within an NMI", 39);
}
END_TEST

/* The bounds were measured in atari800. */
START_TEST(a_colour_is_in_doubt_from_cycle_25_to_108) {
    for (unsigned cycle = 0; cycle < LINE; cycle++) {
        rig *bare = store_at(20, cycle, GF_ATARI_COLBK, 0x0E);
        if (cycle >= 25 && cycle <= 108) {
            check_doubt(bare, "mid-line", 20);
        } else {
            ck_assert_ptr_null(bare->system->doubt.what);
            rig_free(bare);
        }
    }
}
END_TEST

START_TEST(the_screen_is_what_the_list_reads) {
    gf_run *run = start_run(&(gf_run_desc){.model = &structris_model});
    gf_screen *screen = malloc(sizeof *screen);
    gf_run_screen(run, screen);
    ck_assert_int_eq(screen->columns, 32);
    ck_assert_int_eq(screen->rows, 44);
    for (int row = 0; row < 44; row++) {
        const bool is_text = row >= 40;
        ck_assert(screen->row[row].is_text == is_text);
        ck_assert_int_eq(screen->row[row].line, is_text ? 192 + 8 * (row - 40) : 32 + 4 * row);
        ck_assert_int_eq(screen->row[row].height, is_text ? 8 : 4);
        ck_assert_uint_eq(screen->row[row].address,
                          is_text ? 0x9F66 + 32 * (row - 40) : 0xA000 + 32 * row);
    }
    ck_assert_uint_eq(screen->codes[37 * 32 + 16], 0x66);
    free(screen);
    gf_run_free(run);
}
END_TEST

static void keep_store(void *kept, const gf_store_event *store) {
    *(gf_store_event *)kept = *store;
}

START_TEST(a_store_shows_when_it_is_said_to) {
    for (unsigned cycle = 24; cycle <= 26; cycle++) {
        rig *bare = show_row(GF_ANTIC_MODE_F, GF_ATARI_NARROW);
        gf_store_event store;
        gf_system_attach(bare->system,
                         &(gf_probe){&bare->raster, .context = &store, .on_store = keep_store});
        gf_store(bare->system, GF_ATARI_COLPF1, 0x0E);
        gf_wait_beam(bare->system, 32, cycle);
        gf_store(bare->system, DATA + 1, 0x80);
        const bool in_time = cycle <= 25;
        ck_assert_int_eq(store.cell, 1);
        ck_assert_uint_eq(store.seen_at, (in_time ? 32 : 312 + 32) * LINE + 25);
        gf_wait_frame(bare->system);
        gf_store(bare->system, DATA + 32, 0x80);
        ck_assert_int_eq(store.cell, -1);
        ck_assert_uint_eq(bare->raster.pixels[32][128 + 8], in_time ? 0x0E : 0);
        /* A change to the list moves the cells. */
        gf_store(bare->system, LIST + 4, 30);
        gf_store(bare->system, DATA + 32, 0x80);
        ck_assert_int_eq(store.cell, 2);
        rig_free(bare);
    }
}
END_TEST

START_TEST(every_colour_has_an_rgb_of_its_own) {
    gf_palette palette;
    gf_atari.default_palette(gf_atari.regions, &palette);
    ck_assert_int_eq(palette.count, 256);
    for (int a = 0; a < palette.count; a++) {
        for (int b = 0; b < a; b++) {
            ck_assert_uint_ne(palette.rgb[a], palette.rgb[b]);
        }
    }
}
END_TEST

int main(void) {
    return RUN_TESTS(structris_loses_the_published_cycles_a_frame,
                     each_kind_of_line_steals_its_cycles,
                     interrupts_come_on_a_rows_last_line_and_at_vertical_blank,
                     a_colour_after_wsync_starts_on_the_next_line, what_is_not_modelled_is_reported,
                     a_colour_is_in_doubt_from_cycle_25_to_108, the_screen_is_what_the_list_reads,
                     a_store_shows_when_it_is_said_to, every_colour_has_an_rgb_of_its_own);
}
