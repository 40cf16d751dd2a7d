/* A run that has read what we do not have can match, but never certainly differs. */
#include "goldens/fixture_case.h"
#include "support/verifying.h"

#include <goldframe/c64.h>
#include <stdlib.h>
#include <string.h>

enum { DOUBTFUL_TICK = 10 };

static void boot(gf_system *system, void *state) {
    (void)state;
    gf_c64_start_as_run(system);
}

static void tick(gf_system *system, void *state) {
    uint8_t *ticks = state;
    gf_store(system, GF_C64_SCREEN, ++*ticks);
    if (*ticks == DOUBTFUL_TICK) {
        gf_load(system, 0xA000);
    }
}

static const gf_model model = {
    .name = "reader", .machine = &gf_c64, .state_size = 1, .boot = boot, .tick = tick};

static gf_buffer golden_of(const gf_still *still) {
    gf_buffer golden = {0};
    gf_golden_write_still(still, &golden);
    return golden;
}

START_TEST(only_a_difference_before_the_doubt_is_certain) {
    gf_setup *setup = new_setup(&model, "pal", NULL);
    for (uint32_t at = DOUBTFUL_TICK - 5; at <= DOUBTFUL_TICK + 5; at += 5) {
        const bool doubtful = at >= DOUBTFUL_TICK;
        for (int golden = 0; golden < 2; golden++) {
            gf_buffer (*capture)(const gf_still *) = golden ? golden_of : screenshot_of;
            gf_still *still = new_still(setup, GF_AT_TICK, at);
            ck_assert_int_eq(gf_case_doubt(still) != NULL, doubtful);
            const outcome same = verify_bytes(about_ticks(setup, 0, at), capture(still));
            ck_assert_msg(same.status == 0 && same.finding.tick == at, "%s", same.error.message);
            ck_assert_int_eq(same.finding.lasting_doubt.what != NULL, doubtful);

            still->raster.pixels[200][200] = GF_LIGHT_BLUE;
            still->screen.codes[500] = 1;
            const outcome other = verify_bytes(about_ticks(setup, at, at), capture(still));
            ck_assert_int_eq(other.status, doubtful ? 2 : 1);
            ck_assert(!doubtful || strstr(other.error.message, "BASIC ROM") != NULL);
            free(still);
        }
    }
    gf_setup_release(setup);
}

int main(void) {
    return RUN_TESTS(only_a_difference_before_the_doubt_is_certain);
}
