/* Expected values are from the 6581 data sheet, with a clock of 1 MHz as it assumes. */
#include "support/support.h"

#include "base/limits.h"
#include "c64/sid.h"

#include <stdlib.h>

enum { CLOCK = 1000000, RATE = 48000, MS = CLOCK / 1000, A4 = 7382 };
enum { GATE = 1, SYNC = 2, TRIANGLE = 16, SAW = 32, PULSE = 64, NOISE = 128 };

typedef struct bench {
    gf_sid sid;
    uint64_t now;
} bench;

typedef struct heard {
    unsigned samples, rises, positive;
    int peak;
} heard;

static void poke(bench *chip, uint16_t address, uint8_t value) {
    gf_sid_store(&chip->sid,
                 &(gf_store_event){.time = chip->now, .address = address, .value = value});
}

static void play(bench *chip, unsigned voice, unsigned pitch, unsigned envelope, uint8_t control) {
    const uint8_t registers[] = {pitch & 255, pitch >> 8, 0, 4, control, envelope >> 8, envelope};
    for (unsigned i = GF_COUNT(registers); i-- > 0;) {
        poke(chip, 0xD400 + 7 * voice + i, registers[i]);
    }
}

static void switch_on(bench *chip) {
    chip->now = 12345;
    gf_sid_start(&chip->sid, CLOCK, RATE, chip->now);
    poke(chip, 0xD418, 15);
}

static heard hear(bench *chip, unsigned milliseconds) {
    heard result = {0};
    int16_t samples[100];
    int last = 0;
    for (unsigned i = 0; i < milliseconds; i++) {
        chip->now += MS;
        const size_t count = gf_sid_read(&chip->sid, chip->now, samples, GF_COUNT(samples));
        for (size_t j = 0; j < count; last = samples[j++]) {
            result.rises += last < 0 && samples[j] >= 0;
            result.positive += samples[j] > 0;
            result.peak = GF_MAX(result.peak, abs(samples[j]));
        }
        result.samples += count;
    }
    return result;
}

#define ASSERT_NEAR(actual, expected, tolerance) \
    ck_assert_msg(abs((int)(actual) - (int)(expected)) <= (tolerance), "got %d", (int)(actual))

START_TEST(every_voice_and_wave_sounds_at_its_pitch) {
    static const uint8_t waves[] = {TRIANGLE, SAW, PULSE};
    for (unsigned i = 0; i < 9; i++) {
        bench chip;
        switch_on(&chip);
        play(&chip, i / 3, A4 << i / 3, 0x00F0, waves[i % 3] | GATE);
        hear(&chip, 50);
        const heard second = hear(&chip, 1000);
        ASSERT_NEAR(second.rises, 440 << i / 3, 1);
        ck_assert_uint_eq(second.samples, RATE);
        /* A pulse of width $400 is low for a quarter of its period, give or take one sample. */
        ASSERT_NEAR(second.positive * 100 / RATE, waves[i % 3] == PULSE ? 75 : 50, 1 << i / 3);
    }
}
END_TEST

START_TEST(the_gate_starts_and_ends_a_note) {
    bench chip;
    switch_on(&chip);
    play(&chip, 0, A4, 0x00F0, NOISE);
    ck_assert_int_eq(hear(&chip, 100).peak, 0);
    poke(&chip, 0xD404, NOISE | GATE);
    ck_assert_int_gt(hear(&chip, 100).peak, 4000);
    poke(&chip, 0xD424, NOISE); /* through a mirror */
    hear(&chip, 200);
    ck_assert_int_eq(hear(&chip, 100).peak, 0);
    poke(&chip, 0xD804, NOISE | GATE);
    poke(&chip, 0xD3E4, NOISE | GATE);
    ck_assert_int_eq(hear(&chip, 100).peak, 0);
}
END_TEST

/* The next 2 ms, as a percentage of the loudest that one voice can be. */
static int loudness(bench *chip) {
    return hear(chip, 2).peak * 100 / (16000 / 3);
}

START_TEST(the_envelope_attacks_decays_sustains_and_releases) {
    bench chip;
    switch_on(&chip);
    play(&chip, 1, A4 * 2, 0x8859, TRIANGLE | GATE); /* 100 ms, 300 ms, a third, 750 ms */
    hear(&chip, 48);
    ASSERT_NEAR(loudness(&chip), 50, 4);
    hear(&chip, 49);
    ASSERT_NEAR(loudness(&chip), 98, 4);
    hear(&chip, 300);
    poke(&chip, 0xD40B, TRIANGLE | GATE); /* no new attack while the gate stays on */
    hear(&chip, 50);
    ASSERT_NEAR(loudness(&chip), 33, 2);
    poke(&chip, 0xD40B, TRIANGLE);
    hear(&chip, 100);
    ASSERT_NEAR(loudness(&chip), 17, 3);
    hear(&chip, 650);
    ck_assert_int_eq(hear(&chip, 10).peak, 0);
}
END_TEST

START_TEST(volume_scales_and_voice_3_can_be_muted) {
    bench chip;
    switch_on(&chip);
    play(&chip, 2, A4 * 2, 0x00F0, TRIANGLE | GATE);
    poke(&chip, 0xD418, 5);
    hear(&chip, 100);
    ASSERT_NEAR(loudness(&chip), 33, 2);
    poke(&chip, 0xD418, 0x8F);
    hear(&chip, 100);
    ck_assert_int_eq(loudness(&chip), 0);
}
END_TEST

START_TEST(a_synced_voice_takes_the_pitch_of_the_one_before) {
    bench chip;
    switch_on(&chip);
    play(&chip, 0, A4, 0, 0);
    play(&chip, 1, A4 * 5 / 4, 0x00F0, SAW | SYNC | GATE);
    hear(&chip, 100);
    ASSERT_NEAR(hear(&chip, 1000).rises, 440, 1);
}
END_TEST

START_TEST(a_store_sounds_at_its_own_time_and_a_full_queue_drops_samples) {
    bench chip;
    int16_t samples[GF_SID_QUEUE];
    switch_on(&chip);
    chip.now += 10 * MS;
    play(&chip, 0, A4, 0x00F0, SAW | GATE);
    ck_assert_uint_eq(gf_sid_read(&chip.sid, chip.now + CLOCK, samples, 500), 500);
    ck_assert_int_eq(samples[479], 0);
    ck_assert_int_ne(samples[485], 0);
    ck_assert_uint_eq(gf_sid_read(&chip.sid, 0, samples, GF_SID_QUEUE), GF_SID_QUEUE - 500);
}
END_TEST

int main(void) {
    return RUN_TESTS(every_voice_and_wave_sounds_at_its_pitch, the_gate_starts_and_ends_a_note,
                     the_envelope_attacks_decays_sustains_and_releases,
                     volume_scales_and_voice_3_can_be_muted,
                     a_synced_voice_takes_the_pitch_of_the_one_before,
                     a_store_sounds_at_its_own_time_and_a_full_queue_drops_samples);
}
