#include "c64/sid.h"

#include "base/limits.h"

#include <goldframe/c64_names.h>

#include <string.h>

/* A voice's registers, and the bits of its control register. */
enum { FREQUENCY = 0, PULSE_WIDTH = 2, CONTROL = 4, ATTACK_DECAY, SUSTAIN_RELEASE, VOICE_SIZE };
enum { GATE = 1, SYNC = 2, RING = 4, TEST = 8, TRIANGLE = 16, SAW = 32, PULSE = 64, NOISE = 128 };
enum { ROUTING = 23, FILTER_VOICE_3 = 4, VOLUME = 24, MUTE_VOICE_3 = 128 };
enum { MIRROR_SIZE = 32, MAPPED_SIZE = 0x400 };

/* Shorter than the fastest envelope period, and too short to skip a clock of the noise. */
enum { STEP_CYCLES = 8 };
enum { PHASE_MASK = 0xFFFFFF, PHASE_TOP = 0x800000, NOISE_CLOCK = 0x80000, NOISE_MASK = 0x7FFFFF };
enum { WAVE_MAX = 0xFFF, WAVE_MIDDLE = 0x800, LEVEL_MAX = 255 };

/* Cycles for each level: the data sheet's attack times, 2 ms to 8 s, at 1 MHz over 256 levels. */
static const uint16_t level_periods[16] = {9,   32,  63,   95,   149,  220,   267,   313,
                                           392, 977, 1954, 3126, 3907, 11720, 19532, 31251};

static const uint8_t *voice_registers(const gf_sid *sid, unsigned voice) {
    return &sid->registers[voice * VOICE_SIZE];
}

static uint32_t word_at(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8;
}

/* The voice that syncs and ring-modulates this one. */
static const gf_sid_voice *modulator(const gf_sid *sid, unsigned voice) {
    return &sid->voices[(voice + GF_SID_VOICES - 1) % GF_SID_VOICES];
}

static void step_oscillator(gf_sid_voice *voice, const uint8_t *registers) {
    const uint32_t before = voice->phase;
    voice->phase = (before + word_at(registers + FREQUENCY) * STEP_CYCLES) & PHASE_MASK;
    if (registers[CONTROL] & TEST) {
        voice->phase = 0;
    }
    const uint32_t risen = ~before & voice->phase;
    voice->wrapped = risen & PHASE_TOP;
    if (risen & NOISE_CLOCK) {
        const uint32_t feedback = (voice->noise >> 22 ^ voice->noise >> 17) & 1;
        voice->noise = (voice->noise << 1 | feedback) & NOISE_MASK;
    }
}

/* A falling level slows down in stages, which imitates an exponential. */
static uint32_t fall_slowness(uint8_t level) {
    return level > 93 ? 1 : level > 54 ? 2 : level > 26 ? 4 : level > 14 ? 8 : level > 6 ? 16 : 30;
}

static void step_envelope(gf_sid_voice *voice, const uint8_t *registers) {
    const bool gate = registers[CONTROL] & GATE;
    const unsigned fall_rate = registers[gate ? ATTACK_DECAY : SUSTAIN_RELEASE] & 15U;
    const uint32_t period = voice->attacking
                                ? level_periods[registers[ATTACK_DECAY] >> 4]
                                : level_periods[fall_rate] * fall_slowness(voice->level);
    voice->level_cycles += STEP_CYCLES;
    if (voice->level_cycles < period) {
        return;
    }
    voice->level_cycles %= period;
    if (voice->attacking) {
        voice->level = (uint8_t)GF_MIN(voice->level + 1, LEVEL_MAX);
        voice->attacking = voice->level < LEVEL_MAX;
    } else if (voice->level > (gate ? (registers[SUSTAIN_RELEASE] >> 4) * 0x11 : 0)) {
        voice->level--;
    }
}

static uint32_t noise_wave(uint32_t noise) {
    static const uint8_t taps[] = {20, 18, 14, 11, 9, 5, 2, 0};
    uint32_t wave = 0;
    for (size_t i = 0; i < GF_COUNT(taps); i++) {
        wave = wave << 1 | (noise >> taps[i] & 1);
    }
    return wave << 4;
}

static int32_t voice_output(const gf_sid *sid, unsigned index) {
    const gf_sid_voice *voice = &sid->voices[index];
    const uint8_t *registers = voice_registers(sid, index);
    const uint8_t control = registers[CONTROL];
    if (!(control & (TRIANGLE | SAW | PULSE | NOISE))) {
        return 0;
    }
    uint32_t wave = WAVE_MAX;
    if (control & TRIANGLE) {
        const uint32_t fold = voice->phase ^ (control & RING ? modulator(sid, index)->phase : 0);
        wave &= (fold & PHASE_TOP ? ~voice->phase : voice->phase) >> 11;
    }
    if (control & SAW) {
        wave &= voice->phase >> 12;
    }
    if (control & PULSE && voice->phase >> 12 < (word_at(registers + PULSE_WIDTH) & WAVE_MAX)) {
        wave = 0;
    }
    if (control & NOISE) {
        wave &= noise_wave(voice->noise);
    }
    return ((int32_t)wave - WAVE_MIDDLE) * voice->level;
}

/* At most half the range of a sample, so that taking off the mean cannot overflow one. */
static int32_t mix(const gf_sid *sid) {
    enum { SCALE = GF_SID_VOICES * WAVE_MIDDLE * LEVEL_MAX * 15 / 16000 };
    const bool third_muted =
        sid->registers[VOLUME] & MUTE_VOICE_3 && !(sid->registers[ROUTING] & FILTER_VOICE_3);
    const int32_t sum =
        voice_output(sid, 0) + voice_output(sid, 1) + (third_muted ? 0 : voice_output(sid, 2));
    return sum * (sid->registers[VOLUME] & 15) / SCALE;
}

/* The C64's output is coupled through a capacitor, so a steady level fades to silence. */
static void finish_sample(gf_sid *sid) {
    enum { MEAN_SAMPLES = 512 };
    const int32_t sample = sid->sum / sid->steps - sid->mean / MEAN_SAMPLES;
    sid->mean += sample;
    sid->sum = sid->steps = 0;
    if (sid->queued < GF_SID_QUEUE) {
        sid->queue[sid->queued++] = (int16_t)sample;
    }
}

static void step(gf_sid *sid) {
    for (unsigned i = 0; i < GF_SID_VOICES; i++) {
        step_oscillator(&sid->voices[i], voice_registers(sid, i));
        step_envelope(&sid->voices[i], voice_registers(sid, i));
    }
    for (unsigned i = 0; i < GF_SID_VOICES; i++) {
        if (voice_registers(sid, i)[CONTROL] & SYNC && modulator(sid, i)->wrapped) {
            sid->voices[i].phase = 0;
        }
    }
    sid->sum += mix(sid);
    sid->steps++;
    sid->progress += sid->samples_per_second * STEP_CYCLES;
    if (sid->progress >= sid->cycles_per_second) {
        sid->progress %= sid->cycles_per_second;
        finish_sample(sid);
    }
}

static void play_until(gf_sid *sid, uint64_t time) {
    for (; sid->time + STEP_CYCLES <= time; sid->time += STEP_CYCLES) {
        step(sid);
    }
}

void gf_sid_start(gf_sid *sid, uint32_t cycles_per_second, uint32_t samples_per_second,
                  uint64_t now) {
    memset(sid, 0, sizeof *sid);
    sid->cycles_per_second = cycles_per_second;
    sid->samples_per_second = samples_per_second;
    sid->time = now;
    for (unsigned i = 0; i < GF_SID_VOICES; i++) {
        sid->voices[i].noise = NOISE_MASK;
    }
}

void gf_sid_store(gf_sid *sid, const gf_store_event *store) {
    const unsigned offset = store->address - GF_C64_SID;
    const unsigned index = offset % MIRROR_SIZE;
    if (offset >= MAPPED_SIZE || index >= GF_SID_REGISTERS) {
        return;
    }
    play_until(sid, store->time);
    if (index % VOICE_SIZE == CONTROL && (store->value ^ sid->registers[index]) & GATE) {
        sid->voices[index / VOICE_SIZE].attacking = store->value & GATE;
    }
    sid->registers[index] = store->value;
}

size_t gf_sid_read(gf_sid *sid, uint64_t until, int16_t *samples, size_t capacity) {
    play_until(sid, until);
    const size_t count = GF_MIN(capacity, sid->queued);
    memcpy(samples, sid->queue, count * sizeof *samples);
    sid->queued -= count;
    memmove(sid->queue, sid->queue + count, sid->queued * sizeof *samples);
    return count;
}
