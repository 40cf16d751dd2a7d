/* Vectors, masking, NMI and nesting, through the public functions and the jump hook. */
#include "base/limits.h"
#include "c64/cpu.h"
#include "machine/clock.h"
#include "support/rig.h"
#include "support/support.h"

#include <string.h>

typedef struct journal {
    int count;
    uint64_t times[8];
    char order[64];
} journal;

static journal seen;

static void note(gf_system *system, char letter) {
    if (seen.count < 8) {
        seen.times[seen.count] = gf_now(system);
    }
    if (seen.count < 63) {
        seen.order[seen.count] = letter;
    }
    seen.count++;
}

static rig *started(const char *region) {
    rig *bare = rig_new(&gf_c64, region);
    seen = (journal){0};
    gf_c64_start_as_run(bare->system);
    return bare;
}

/* With the KERNAL's timer off and its ROM away, and no bad lines. */
static rig *taken_over(void) {
    rig *bare = started("pal");
    gf_store(bare->system, 0xDC0D, 0x7F);
    gf_store(bare->system, 0xDC0E, 0);
    gf_store(bare->system, GF_C64_PORT, 0x35);
    gf_store(bare->system, GF_C64_CONTROL_Y, 0x0B);
    gf_spend_times(bare->system, RIG_COST, 10);
    return bare;
}

static void start_timer(gf_system *system, uint16_t cia, unsigned latch, uint8_t control) {
    gf_store_bytes(system, cia + 4, (const uint8_t[]){latch & 255, latch >> 8}, 2);
    gf_store(system, cia + 13, 0x81);
    gf_store(system, cia + 14, control);
}

static void assert_failed(const rig *bare, const char *words) {
    ck_assert(bare->system->failed);
    ck_assert_msg(strstr(bare->system->failure.message, words), "%s",
                  bare->system->failure.message);
}

static void on_timer(gf_system *system, void *state) {
    (void)state;
    note(system, 't');
    gf_load(system, 0xDC0D);
}

static void on_nmi(gf_system *system, void *state) {
    (void)state;
    note(system, 'n');
}

static void on_raster(gf_system *system, void *state) {
    (void)state;
    note(system, 'r');
    gf_store(system, GF_C64_IRQ_FLAGS, 1);
}

START_TEST(a_timer_interrupts_a_plain_model_once_a_period) {
    rig *bare = rig_new(&gf_c64, "pal");
    gf_on_interrupt(bare->system, on_timer);
    start_timer(bare->system, GF_C64_CIA_1, 499, 0x11);
    gf_system_wait_until(bare->system, 2100);
    ck_assert_str_eq(seen.order, "tttt");
    ck_assert_uint_eq(seen.times[3] - seen.times[0], 1500);
    gf_on_interrupt(bare->system, on_nmi);
    gf_system_wait_until(bare->system, 3000);
    assert_failed(bare, "did not read $DC0D");
    rig_free(bare);
}

START_TEST(a_masked_interrupt_waits) {
    rig *bare = taken_over();
    gf_system *system = bare->system;
    gf_c64_set_vector(system, GF_C64_IRQ_VECTOR, on_timer);
    gf_c64_mask_interrupts(system, true);
    start_timer(system, GF_C64_CIA_1, 100, 0x19);
    ck_assert_uint_eq(gf_c64_next_interrupt(system), GF_NEVER);
    gf_system_wait_until(system, 5000);
    ck_assert_int_eq(seen.count, 0);
    gf_c64_mask_interrupts(system, false);
    ck_assert_uint_eq(gf_c64_next_interrupt(system), 5000);
    gf_spend(system, RIG_COST);
    ck_assert_uint_eq(seen.times[0], 5007);
    ck_assert_uint_eq(gf_now(system), 5000 + 7 + 6 + 1);
    ck_assert_uint_eq(system->interrupt_cycles, 7 + 6);
    ck_assert_uint_eq(gf_c64_cpu_of(system)->stack, 0xF6);
    rig_free(bare);
}

START_TEST(an_interrupt_acknowledged_while_masked_never_comes) {
    rig *bare = taken_over();
    gf_c64_mask_interrupts(bare->system, true);
    start_timer(bare->system, GF_C64_CIA_1, 100, 0x19);
    gf_system_wait_until(bare->system, 5000);
    ck_assert_uint_eq(gf_load(bare->system, 0xDC0D), 0x81);
    gf_c64_mask_interrupts(bare->system, false);
    gf_wait_frame(bare->system);
    ck_assert_uint_eq(bare->system->interrupt_cycles, 0);
    rig_free(bare);
}

START_TEST(an_nmi_ignores_the_mask_and_comes_once_until_it_is_acknowledged) {
    rig *bare = taken_over();
    gf_system *system = bare->system;
    gf_c64_set_vector(system, GF_C64_NMI_VECTOR, on_nmi);
    gf_c64_mask_interrupts(system, true);
    start_timer(system, GF_C64_CIA_2, 100, 0x11);
    gf_wait_frame(system);
    gf_system_hold(system, (gf_controls){.restore = true});
    gf_wait_frame(system);
    ck_assert_int_eq(seen.count, 1);
    gf_load(system, 0xDD0D);
    gf_wait_frame(system);
    ck_assert_int_eq(seen.count, 2);
    rig_free(bare);
}

START_TEST(restore_interrupts_once_for_each_press) {
    rig *bare = taken_over();
    gf_c64_set_vector(bare->system, GF_C64_NMI_VECTOR, on_nmi);
    for (int tick = 0; tick < 8; tick++) {
        gf_system_hold(bare->system, (gf_controls){.restore = tick % 4 >= 2});
        gf_spend_times(bare->system, RIG_COST, 10);
        ck_assert_int_eq(seen.count, (tick + 2) / 4);
    }
    rig_free(bare);
}

static void on_slow_raster(gf_system *system, void *state) {
    on_raster(system, state);
    gf_c64_set_vector(system, GF_C64_IRQ_VECTOR, on_timer);
    start_timer(system, GF_C64_CIA_1, 50, 0x19);
    start_timer(system, GF_C64_CIA_2, 100, 0x19);
    gf_spend_times(system, RIG_COST, 200);
    note(system, 'c');
    gf_c64_mask_interrupts(system, false);
    gf_spend_times(system, RIG_COST, 200);
    note(system, 'e');
}

START_TEST(handlers_nest_when_they_let_others_in) {
    rig *bare = taken_over();
    gf_c64_set_vector(bare->system, GF_C64_NMI_VECTOR, on_nmi);
    gf_c64_set_vector(bare->system, GF_C64_IRQ_VECTOR, on_slow_raster);
    gf_c64_raster_interrupt(bare->system, 100, NULL);
    gf_wait_frame(bare->system);
    ck_assert_str_eq(seen.order, "rncte");
    ck_assert_uint_eq(seen.times[0], 100 * 63 + 2 + 7);
    ck_assert_uint_eq(bare->system->interrupt_cycles, 3 * (7 + 6) + 400);
    ck_assert(!bare->system->failed && !bare->system->in_interrupt);
    rig_free(bare);
}

static void on_careless(gf_system *system, void *state) {
    (void)state;
    gf_c64_mask_interrupts(system, false);
    gf_spend_times(system, RIG_COST, 10);
}

START_TEST(mistakes_fail_the_run_and_say_why) {
    static const struct {
        uint16_t vector;
        gf_routine *handler;
        const char *words;
    } mistakes[] = {
        {GF_C64_IRQ_VECTOR, on_careless, "nested 85 deep"},
        {GF_C64_IRQ_VECTOR, on_nmi, "no time"},
        {GF_C64_NMI_VECTOR, on_nmi, "the vector at $FFFE points to $0000"},
        {GF_C64_KERNAL_IRQ_VECTOR, on_timer, "must end at $EA31"},
    };
    for (size_t i = 0; i < GF_COUNT(mistakes); i++) {
        rig *bare = taken_over();
        gf_system_attach(bare->system, NULL);
        gf_store_bytes(bare->system, GF_C64_IRQ_VECTOR, (const uint8_t[]){0, 0}, 2);
        gf_store(bare->system, GF_C64_PORT, mistakes[i].vector < 0x400 ? 0x37 : 0x35);
        gf_c64_set_vector(bare->system, mistakes[i].vector, mistakes[i].handler);
        start_timer(bare->system, GF_C64_CIA_1, 100, 0x19);
        gf_spend_times(bare->system, RIG_COST, 1000);
        assert_failed(bare, mistakes[i].words);
        rig_free(bare);
    }
    rig *plain = rig_new(&gf_c64, "pal");
    gf_c64_set_vector(plain->system, GF_C64_IRQ_VECTOR, on_timer);
    assert_failed(plain, "call gf_c64_start_as_run first");
    rig_free(plain);
}

static void on_jiffy(gf_system *system, void *state) {
    (void)state;
    note(system, 'j');
    gf_c64_call(system, 0xEA31, NULL);
}

START_TEST(a_model_hooks_the_kernal_and_calls_it) {
    enum { JIFFIES = 0xA2, CHROUT = 0xFFD2, CHRIN = 0xFFCF, LOAD = 0xFFD5, PLOT = 0xFFF0 };
    rig *bare = started("pal");
    gf_system *system = bare->system;
    const uint8_t before = gf_load(system, JIFFIES);
    gf_c64_set_vector(system, GF_C64_KERNAL_IRQ_VECTOR, on_jiffy);
    gf_system_wait_until(system, 985248);
    ck_assert_int_eq(seen.count, 60);
    ck_assert_uint_eq(gf_load(system, JIFFIES), before + 60);

    ck_assert(gf_c64_call(system, PLOT, &(gf_c64_registers){.x = 10, .y = 3}));
    ck_assert(gf_c64_call(system, CHROUT, &(gf_c64_registers){.a = 'A'}));
    gf_c64_registers cursor = {.carry = true};
    ck_assert(gf_c64_call(system, PLOT, &cursor));
    ck_assert(cursor.x == 10 && cursor.y == 4 && gf_load(system, GF_C64_SCREEN + 403) == 1);
    ck_assert(!gf_c64_call(system, CHRIN, NULL));
    ck_assert(!system->failed);
    gf_c64_call(system, LOAD, NULL);
    assert_failed(bare, "$FFD5 (LOAD, which needs a disk)");
    rig_free(bare);
}

/* The usual tutorial: it enables the raster interrupt without acknowledging first. In VICE it is
 * taken at once on PAL, where the flag has been waiting since the KERNAL started. */
START_TEST(the_raster_flag_is_pending_on_pal_only) {
    for (int pal = 0; pal < 2; pal++) {
        rig *bare = started(pal ? "pal" : "ntsc");
        gf_wait_frame(bare->system);
        gf_store(bare->system, GF_C64_RASTER, 100);
        gf_store(bare->system, GF_C64_CONTROL_Y, 0x1B);
        gf_store(bare->system, GF_C64_IRQ_MASK, 1);
        gf_on_interrupt(bare->system, on_raster);
        gf_wait_frame(bare->system);
        ck_assert_int_eq(seen.count, 1 + pal);
        ck_assert(!bare->system->failed);
        rig_free(bare);
    }
}

static void ignore_span(void *context, const gf_span *span) {
    (void)context;
    (void)span;
}

static void on_anything(gf_system *system, void *state) {
    uint64_t *digest = state;
    *digest = *digest * 31 + gf_now(system) + gf_load(system, 0xDC0D) +
              gf_load(system, GF_C64_SPRITE_HITS);
    gf_store(system, GF_C64_IRQ_FLAGS, 15);
    gf_spend_times(system, RIG_COST, 30);
}

/* A probe that wants spans makes the clock walk through every stall. */
static uint64_t digest_of_a_wait(uint64_t seed, bool walks) {
    rig *bare = taken_over();
    gf_system *system = bare->system;
    uint64_t digest = 0;
    system->state = &digest;
    gf_system_attach(system, &(gf_probe){.on_span = walks ? ignore_span : NULL});
    gf_c64_set_vector(system, GF_C64_IRQ_VECTOR, on_anything);
    gf_store(system, GF_C64_CONTROL_Y, 0x1B);
    for (unsigned i = 0; i < 16; i++) {
        gf_store(system, GF_C64_SPRITE_X(0) + i, 60 + random_below(&seed, 60));
    }
    gf_store(system, GF_C64_SPRITE_ENABLE, random_below(&seed, 256));
    gf_store(system, GF_C64_RASTER, random_below(&seed, 256));
    gf_store(system, GF_C64_IRQ_MASK, random_below(&seed, 8));
    start_timer(system, GF_C64_CIA_1, 300 + random_below(&seed, 9000), 0x11);
    gf_system_wait_until(system, 100000);
    ck_assert(digest != 0 && !system->failed);
    rig_free(bare);
    return digest;
}

START_TEST(a_wait_that_jumps_meets_the_same_interrupts) {
    for (uint64_t seed = 1; seed <= 200; seed++) {
        ck_assert_uint_eq(digest_of_a_wait(seed, false), digest_of_a_wait(seed, true));
    }
}

int main(void) {
    return RUN_TESTS(a_timer_interrupts_a_plain_model_once_a_period, a_masked_interrupt_waits,
                     an_interrupt_acknowledged_while_masked_never_comes,
                     an_nmi_ignores_the_mask_and_comes_once_until_it_is_acknowledged,
                     restore_interrupts_once_for_each_press, handlers_nest_when_they_let_others_in,
                     mistakes_fail_the_run_and_say_why, a_model_hooks_the_kernal_and_calls_it,
                     the_raster_flag_is_pending_on_pal_only,
                     a_wait_that_jumps_meets_the_same_interrupts);
}
