/* The sound, as the SID's registers receive it. */
#include "models/shmup/staging.h"

#include <string.h>

enum {
    REGISTERS = 25,
    VOICE_3 = 14,
    CONTROL = 4,
    GATE = 1,
    SAW = 0x20,
    PULSE = 0x40,
    NOISE = 0x80
};

typedef struct sid_step {
    unsigned stores;
    uint8_t registers[REGISTERS];
} sid_step;

static void record(void *context, const gf_store_event *store) {
    sid_step *step = context;
    if ((store->address & 0xFC00) == GF_C64_SID) {
        ck_assert_uint_eq(store->address, 0xD418 - step->stores++);
        step->registers[store->address - GF_C64_SID] = store->value;
    }
}

static sid_step next_step(gf_run *run, uint8_t buttons) {
    sid_step step = {0};
    gf_system_attach(run->system, &(gf_probe){.context = &step, .on_store = record});
    hold(run, buttons, 1);
    gf_system_attach(run->system, NULL);
    return step;
}

static unsigned frequency(const sid_step *step, unsigned voice) {
    return step->registers[7 * voice] | step->registers[7 * voice + 1] << 8;
}

static gf_run *start_tune(const char *region) {
    gf_run *run = start_shmup(region, "off");
    game_of(run)->sound = (shmup_sound){0};
    return run;
}

START_TEST(the_tune_keeps_its_waves_and_gates_and_loops) {
    static const struct {
        unsigned wave, steps, notes;
    } voices[] = {{PULSE, 12, 16}, {SAW, 6, 64}, {NOISE, 12, 8}};
    static sid_step steps[2 * 384];
    gf_run *run = start_tune("pal");
    for (unsigned i = 0; i < GF_COUNT(steps); i++) {
        steps[i] = next_step(run, 0);
        ck_assert_uint_eq(steps[i].stores, REGISTERS);
        ck_assert_mem_eq(steps[i].registers + 21, "\0\0\0\x0F", 4);
        for (unsigned v = 0; v < 3; v++) {
            const unsigned into = i % voices[v].steps;
            const bool sounds = steps[i - into].registers[7 * v + CONTROL] & GATE;
            ck_assert(sounds || v == 1); /* only the lead rests */
            ck_assert_uint_eq(steps[i].registers[7 * v + CONTROL],
                              voices[v].wave | (sounds && into < voices[v].steps - 2));
            const sid_step *first_time = &steps[i % (voices[v].steps * voices[v].notes)];
            ck_assert_mem_eq(steps[i].registers + 7 * v, first_time->registers + 7 * v, 7);
        }
    }
    ck_assert(!(steps[6].registers[7 + CONTROL] & GATE)); /* its second note is a rest */
    gf_run_free(run);
}
END_TEST

START_TEST(ntsc_skips_every_fifth_step_and_has_the_same_pitch) {
    gf_run *pal = start_tune("pal");
    gf_run *ntsc = start_tune("ntsc");
    for (unsigned frame = 1, step = 0; frame <= 480; frame++) {
        const sid_step theirs = next_step(ntsc, 0);
        ck_assert_uint_eq(theirs.stores, frame % 5 == 0 ? 0 : REGISTERS);
        if (theirs.stores != 0) {
            const sid_step ours = next_step(pal, 0);
            const double hertz = frequency(&ours, 1) * 985248.0 / (1 << 24);
            ck_assert_double_eq_tol(frequency(&theirs, 1) * 1022727.0 / (1 << 24), hertz, 0.1);
            if (step++ == 12) { /* the lead's third note is A4 */
                ck_assert_double_eq_tol(hertz, 440, 0.1);
            }
        }
    }
    gf_run_free(pal);
    gf_run_free(ntsc);
}
END_TEST

START_TEST(an_effect_borrows_voice_3_and_hands_it_back) {
    static const char *const waves[] = {[EFFECT_SHOT] = "PPPPP",
                                        [EFFECT_EXPLOSION] = "NNNNNNNNNN",
                                        [EFFECT_SHIP_LOST] = "SSSSNNNNNNNNNNNNNN"};
    for (int i = 0; i < 3 * 12; i++) {
        const shmup_effect effect = EFFECT_SHOT + i / 12;
        gf_run *run = start_tune("pal");
        hold(run, 0, i % 12); /* anywhere in a drum's note */
        gf_run *plain = gf_run_copy(run);
        unsigned pitch = 0x10000;
        shmup_ask_for(&game_of(run)->sound, effect);
        for (size_t step = 0; step < 24; step++) {
            const sid_step with = next_step(run, 0);
            const sid_step without = next_step(plain, 0);
            const uint8_t control = with.registers[VOICE_3 + CONTROL];
            ck_assert_mem_eq(with.registers, without.registers, VOICE_3);
            if (step == 0) {
                ck_assert(!(control & GATE));
            } else if (step <= strlen(waves[effect])) {
                const char wave = waves[effect][step - 1];
                ck_assert_uint_eq(control, GATE | (wave == 'P'   ? PULSE
                                                   : wave == 'S' ? SAW
                                                                 : NOISE));
                ck_assert_uint_lt(frequency(&with, 2), pitch);
                pitch = frequency(&with, 2);
            } else {
                ck_assert_mem_eq(with.registers, without.registers, REGISTERS);
            }
        }
        gf_run_free(plain);
        gf_run_free(run);
    }
}
END_TEST

START_TEST(the_game_asks_for_effects_and_the_highest_wins) {
    gf_run *run = start_playing("pal");
    shmup_sound *sound = &game_of(run)->sound;
    hold(run, GF_FIRE, 1);
    ck_assert_int_eq(sound->playing, EFFECT_SHOT);
    hover(run, 0, BUG, 84, 140);
    game_of(run)->ship.cooldown = 0;
    hold(run, GF_FIRE, 1); /* a kill, then a shot, in one frame */
    ck_assert_int_eq(sound->playing, EFFECT_EXPLOSION);
    lose_a_life(run);
    hold(run, GF_FIRE, 1);
    ck_assert_int_eq(sound->playing, EFFECT_SHIP_LOST);
    hold(run, 0, 30);
    ck_assert_uint_eq(sound->effects_played, 3); /* the last shot was dropped, not put off */
    gf_run_free(run);
}
END_TEST

int main(void) {
    return RUN_TESTS(the_tune_keeps_its_waves_and_gates_and_loops,
                     ntsc_skips_every_fifth_step_and_has_the_same_pitch,
                     an_effect_borrows_voice_3_and_hands_it_back,
                     the_game_asks_for_effects_and_the_highest_wins);
}
