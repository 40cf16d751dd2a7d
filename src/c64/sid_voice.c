#include "c64/sid_voice.h"

#include "base/limits.h"

#include <stddef.h>

void gf_sid_shift_noise(gf_sid_voice *voice) {
    const uint32_t feedback = (voice->noise >> 22 ^ voice->noise >> 17) & 1;
    voice->noise = (voice->noise << 1 | feedback) & SID_NOISE_MASK;
}

static uint32_t noise_wave(uint32_t noise) {
    static const uint8_t taps[] = {20, 18, 14, 11, 9, 5, 2, 0};
    uint32_t wave = 0;
    for (size_t i = 0; i < GF_COUNT(taps); i++) {
        wave = wave << 1 | (noise >> taps[i] & 1);
    }
    return wave << 4;
}

uint32_t gf_sid_wave(const gf_sid_voice *voice, const uint8_t *registers, uint32_t ring_phase) {
    const uint8_t control = registers[SID_CONTROL];
    uint32_t wave = SID_WAVE_MAX;
    if (control & SID_TRIANGLE) {
        const uint32_t fold = voice->phase ^ (control & SID_RING ? ring_phase : 0);
        wave &= (fold & SID_PHASE_TOP ? ~voice->phase : voice->phase) >> 11;
    }
    if (control & SID_SAW) {
        wave &= voice->phase >> 12;
    }
    if (control & SID_PULSE && !(control & SID_TEST) &&
        voice->phase >> 12 < (gf_sid_word(registers, SID_PULSE_WIDTH) & SID_WAVE_MAX)) {
        wave = 0;
    }
    if (control & SID_NOISE) {
        wave &= noise_wave(voice->noise);
    }
    return wave;
}

/* A falling level slows down in stages, which imitates an exponential. */
static uint32_t fall_slowness(uint8_t level) {
    return level > 93 ? 1 : level > 54 ? 2 : level > 26 ? 4 : level > 14 ? 8 : level > 6 ? 16 : 30;
}

uint32_t gf_sid_level_period(const gf_sid_voice *voice, const uint8_t *registers) {
    /* The data sheet's attack times, 2 ms to 8 s, at 1 MHz over 256 levels. */
    static const uint16_t periods[16] = {9,   32,  63,   95,   149,  220,   267,   313,
                                         392, 977, 1954, 3126, 3907, 11720, 19532, 31251};
    const bool gate = registers[SID_CONTROL] & SID_GATE;
    const unsigned fall_rate = registers[gate ? SID_ATTACK_DECAY : SID_SUSTAIN_RELEASE] & 15U;
    return voice->attacking ? periods[registers[SID_ATTACK_DECAY] >> 4]
                            : periods[fall_rate] * fall_slowness(voice->level);
}

bool gf_sid_step_level(gf_sid_voice *voice, const uint8_t *registers) {
    if (voice->attacking) {
        voice->level = (uint8_t)GF_MIN(voice->level + 1, SID_LEVEL_MAX);
        voice->attacking = voice->level < SID_LEVEL_MAX;
        return true;
    }
    /* A level that is already below the sustain falls on to 0. */
    const bool sustained = registers[SID_CONTROL] & SID_GATE &&
                           voice->level == (registers[SID_SUSTAIN_RELEASE] >> 4) * 0x11;
    if (sustained || voice->level == 0) {
        return false;
    }
    voice->level--;
    return true;
}
