/* The SAM's clock against tables that were worked out separately from the same rule. */
#include "machine/clock.h"
#include "support/rig.h"
#include "support/support.h"

#include <goldframe/sam.h>

#include <string.h>

enum { LINE = 384, SCREEN_BYTES = 24576 };

/* Instructions in order; ends with NULL. */
typedef const char *routine[8];

/* Returns the T-states that it took, with waits. */
static uint64_t execute(rig *bare, const char *const *instructions, int times) {
    const uint64_t start = gf_now(bare->system);
    for (; times > 0; times--) {
        for (const char *const *next = instructions; *next != NULL; next++) {
            bare->config.costs[RIG_COST] = 0;
            for (const char *digit = *next; *digit != '\0'; digit++) {
                bare->config.costs[RIG_COST] += *digit <= '9' && *digit != ',' ? *digit - '0' : 0;
            }
            gf_sam_spend(bare->system, RIG_COST, *next);
        }
    }
    return gf_now(bare->system) - start;
}

/* The time of one more pass, after two to fall into step with the slots. */
static uint64_t repeating_time(const char *const *instructions, unsigned line, uint8_t border) {
    rig *bare = rig_new(&gf_sam, NULL);
    gf_sam_out(bare->system, GF_SAM_BORDER, border);
    gf_wait_beam(bare->system, line, 128);
    execute(bare, instructions, 2);
    const uint64_t time = execute(bare, instructions, 1);
    rig_free(bare);
    return time;
}

START_TEST(instructions_take_their_time_in_the_border_and_the_picture) {
    static const struct {
        routine instructions;
        unsigned plain, border, picture;
    } table[] = {
        {{GF_Z80_REGISTER}, 4, 4, 8},
        {{GF_Z80_PAIR}, 6, 8, 8},
        {{GF_Z80_BYTE}, 7, 8, 16},
        {{GF_Z80_WORD}, 10, 12, 24},
        {{GF_Z80_PUSH}, 11, 16, 24},
        {{GF_Z80_ADD_HL}, 11, 12, 16},
        {{GF_Z80_OUT}, 11, 16, 24},
        {{GF_Z80_DJNZ}, 13, 16, 16},
        {{GF_Z80_LDI}, 16, 20, 32},
        {{GF_Z80_CALL}, 17, 20, 40},
        {{GF_Z80_BYTE, GF_Z80_BYTE, GF_Z80_BYTE, GF_Z80_BYTE}, 28, 32, 64}, /* an edge merge */
        {{GF_Z80_BYTE, GF_Z80_OUT}, 18, 24, 40},                            /* a page switch */
    };
    for (size_t i = 0; i < sizeof table / sizeof table[0]; i++) {
        rig *bare = rig_new(&gf_sam, NULL);
        execute(bare, table[i].instructions, 1);
        ck_assert_uint_eq(gf_system_worked(bare->system), table[i].plain);
        rig_free(bare);
        ck_assert_uint_eq(repeating_time(table[i].instructions, 67, 0), table[i].border);
        ck_assert_uint_eq(repeating_time(table[i].instructions, 68, 0), table[i].picture);
        ck_assert_uint_eq(repeating_time(table[i].instructions, 259, 0), table[i].picture);
        ck_assert_uint_eq(repeating_time(table[i].instructions, 260, 0), table[i].border);
        ck_assert_uint_eq(repeating_time(table[i].instructions, 68, GF_SAM_SCREEN_OFF),
                          table[i].border);
    }
}
END_TEST

START_TEST(a_full_screen_takes_its_time_by_each_method) {
    static const struct {
        routine instructions;
        int bytes;
        unsigned plain, with_waits, tiles_in_75000;
    } table[] = {
        {{GF_Z80_PUSH}, 2, 135168, 229378, 250},
        {{GF_Z80_WORD, GF_Z80_PUSH}, 2, 258048, 410906, 137},
        {{GF_Z80_PAIR, GF_Z80_WORD, GF_Z80_PUSH, GF_Z80_WORD, GF_Z80_PUSH, GF_Z80_ADD_HL},
         4,
         362496,
         548534,
         103},
        {{GF_Z80_LDI}, 1, 393216, 584956, 97},
    };
    for (size_t i = 0; i < sizeof table / sizeof table[0]; i++) {
        rig *bare = rig_new(&gf_sam, NULL);
        unsigned tiles = 0;
        for (int tile = 0; tile < SCREEN_BYTES / 32; tile++) {
            execute(bare, table[i].instructions, 32 / table[i].bytes);
            tiles += gf_now(bare->system) <= 75000;
        }
        ck_assert_uint_eq(gf_system_worked(bare->system), table[i].plain);
        ck_assert_uint_eq(gf_now(bare->system), table[i].with_waits);
        ck_assert_uint_eq(tiles, table[i].tiles_in_75000);
        rig_free(bare);
    }
}
END_TEST

START_TEST(a_frame_has_23808_slots) {
    rig *bare = rig_new(&gf_sam, NULL);
    execute(bare, (routine){GF_Z80_REGISTER}, 1);
    ck_assert_uint_eq(execute(bare, (routine){GF_Z80_REGISTER}, 23808), 119808);
    rig_free(bare);
}
END_TEST

START_TEST(a_cost_stretches_or_cuts_its_instruction) {
    /* The cost, and then the time of a repeating PUSH in the picture. */
    static const unsigned table[][2] = {{11, 24}, {27, 40}, {8, 16}, {5, 8}, {0, 0}};
    for (size_t i = 0; i < sizeof table / sizeof table[0]; i++) {
        rig *bare = rig_new(&gf_sam, NULL);
        bare->config.costs[RIG_COST] = table[i][0];
        gf_wait_beam(bare->system, 100, 128);
        gf_sam_spend(bare->system, RIG_COST, GF_Z80_PUSH);
        const uint64_t start = gf_now(bare->system);
        gf_sam_spend(bare->system, RIG_COST, GF_Z80_PUSH);
        ck_assert_uint_eq(gf_now(bare->system) - start, table[i][1]);
        ck_assert_uint_eq(bare->system->spent[RIG_COST], 2);
        rig_free(bare);
    }
}
END_TEST

static void ignore_span(void *context, const gf_span *span) {
    (void)context;
    (void)span;
}

/* A clock whose spans are watched takes no short cut. */
START_TEST(watching_changes_no_wait) {
    static const char *const lists[] = {GF_Z80_REGISTER, GF_Z80_PAIR, GF_Z80_BYTE, GF_Z80_PUSH,
                                        GF_Z80_ADD_HL,   GF_Z80_OUT,  GF_Z80_CALL, "1,9,2"};
    rig *both[] = {rig_new(&gf_sam, NULL), rig_new(&gf_sam, NULL)};
    gf_system_attach(both[1]->system, &(gf_probe){.on_span = ignore_span});
    uint64_t seed = 1;
    for (int step = 0; step < 30000; step++) {
        const char *list = lists[random_below(&seed, sizeof lists / sizeof lists[0])];
        const uint32_t oddity = random_below(&seed, 200);
        for (int i = 0; i < 2; i++) {
            execute(both[i], (routine){list}, 1);
            if (oddity < 20) {
                both[i]->config.costs[RIG_COST] = oddity;
                gf_sam_spend(both[i]->system, RIG_COST, list);
            } else if (oddity < 24) {
                gf_sam_out(both[i]->system, GF_SAM_BORDER, oddity == 20 ? GF_SAM_SCREEN_OFF : 0);
            }
        }
        ck_assert_uint_eq(gf_now(both[0]->system), gf_now(both[1]->system));
    }
    ck_assert_uint_eq(both[0]->system->stalled, both[1]->system->stalled);
    rig_free(both[0]);
    rig_free(both[1]);
}
END_TEST

START_TEST(a_mistyped_list_fails_the_run) {
    static const char *const lists[] = {"43", "4,x", "4,0", "4;3", ",4", "4pi"};
    for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++) {
        rig *bare = rig_new(&gf_sam, NULL);
        bare->config.costs[RIG_COST] = 7;
        gf_sam_spend(bare->system, RIG_COST, lists[i]);
        ck_assert_ptr_nonnull(
            strstr(bare->system->failure.message, "not a list of machine cycles"));
        rig_free(bare);
    }
}
END_TEST

static void count_interrupt(gf_system *system, void *count) {
    ck_assert_uint_lt(gf_now(system) % (312 * LINE), 24);
    ++*(int *)count;
}

START_TEST(the_frame_interrupt_comes_once_a_frame) {
    rig *bare = rig_new(&gf_sam, NULL);
    int count = 0;
    bare->system->state = &count;
    gf_wait_beam(bare->system, 1, 0);
    gf_on_interrupt(bare->system, count_interrupt);
    gf_spend_times(bare->system, RIG_COST, 3 * 312 * LINE);
    ck_assert_int_eq(count, 3);
    rig_free(bare);
}
END_TEST

int main(void) {
    return RUN_TESTS(instructions_take_their_time_in_the_border_and_the_picture,
                     a_full_screen_takes_its_time_by_each_method, a_frame_has_23808_slots,
                     a_cost_stretches_or_cuts_its_instruction, watching_changes_no_wait,
                     a_mistyped_list_fails_the_run, the_frame_interrupt_comes_once_a_frame);
}
