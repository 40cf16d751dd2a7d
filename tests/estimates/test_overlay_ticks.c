/* The unchanged overlay.c against the real build's screen at every tick, readouts apart. */
#include "platform/program.h"
#include "run/run.h"
#include "support/support.h"

#include <goldframe/game.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { CELLS = 1000, PAINT = 24 * 40 + 11, OVERLAY = 24 * 40 + 32, SKIPPED = 77 };

static const char translator[] = BUILD_DIR "/goldframe-translate";
static const char *source;

static void check_region(const char *region) {
    static gf_screen screen;
    gf_error error;
    gf_game *game =
        gf_game_open(&(gf_game_desc){.source = source, .translator = translator}, &error);
    ck_assert_msg(game != NULL, "%s", error.message);
    gf_run *run = start_run(&(gf_run_desc){.model = gf_game_model(game), .region = region});
    gf_buffer csv = read_file(REFERENCE_DIR "/overlay/ticks-%s.csv", region);
    char *rest;
    unsigned tick = 0;
    strtok_r((char *)csv.bytes, "\r\n", &rest);
    for (char *row; (row = strtok_r(NULL, "\r\n", &rest)) != NULL; tick++) {
        ck_assert_uint_eq(strtoul(row, NULL, 10), tick);
        ck_assert(gf_run_to(run, tick));
        gf_run_screen(run, &screen);
        memset(screen.codes + PAINT, 0, 4);
        memset(screen.codes + OVERLAY, 0, 2);
        ck_assert_msg(crc32(crc32(0, screen.codes, CELLS), screen.colours, CELLS) ==
                          strtoul(strrchr(row, ',') + 1, NULL, 16),
                      "the screen differs at tick %u on %s", tick, region);
    }
    ck_assert_uint_gt(tick, 2368); /* the last tick of play */
    gf_buffer_free(&csv);
    gf_run_free(run);
    gf_game_close(game);
}

START_TEST(every_screen_is_right_on_pal) {
    check_region("pal");
}

START_TEST(every_screen_is_right_on_ntsc) {
    check_region("ntsc");
}

int main(void) {
    gf_path oscar64;
    needs(translator);
    source = third_party_file("programs/overlay.c");
    if (!gf_program_search(&oscar64, "oscar64")) {
        puts("skipped: oscar64 is not on the PATH");
        return SKIPPED;
    }
    return RUN_TESTS(every_screen_is_right_on_pal, every_screen_is_right_on_ntsc);
}
