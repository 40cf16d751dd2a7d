#include "c64/sid.h"

#include "base/limits.h"

#include <goldframe/c64_names.h>

#include <string.h>

enum { ROUTING = 23, FILTER_VOICE_3 = 4, VOLUME = 24, MUTE_VOICE_3 = 128 };
enum { MIRROR_SIZE = 32, MAPPED_SIZE = 0x400 };

/* Shorter than the fastest envelope period, and too short to skip a clock of the noise. */
enum { STEP_CYCLES = 8 };
enum { WAVE_MIDDLE = 0x800 };

static const uint8_t *voice_registers(const gf_sid *sid, unsigned voice) {
    return &sid->registers[voice * SID_VOICE_SIZE];
}

/* The voice that syncs and ring-modulates this one. */
static const gf_sid_voice *modulator(const gf_sid *sid, unsigned voice) {
    return &sid->voices[(voice + GF_SID_VOICES - 1) % GF_SID_VOICES];
}

static void step_oscillator(gf_sid_voice *voice, const uint8_t *registers) {
    const uint32_t before = voice->phase;
    voice->phase = (before + gf_sid_word(registers, SID_FREQUENCY) * STEP_CYCLES) & SID_PHASE_MASK;
    if (registers[SID_CONTROL] & SID_TEST) {
        voice->phase = 0;
    }
    const uint32_t risen = ~before & voice->phase;
    voice->wrapped = risen & SID_PHASE_TOP;
    if (risen & SID_NOISE_CLOCK) {
        gf_sid_shift_noise(voice);
    }
}

static void step_envelope(gf_sid_voice *voice, const uint8_t *registers) {
    const uint32_t period = gf_sid_level_period(voice, registers);
    voice->level_cycles += STEP_CYCLES;
    if (voice->level_cycles >= period) {
        voice->level_cycles %= period;
        gf_sid_step_level(voice, registers);
    }
}

static int32_t voice_output(const gf_sid *sid, unsigned index) {
    const gf_sid_voice *voice = &sid->voices[index];
    const uint8_t *registers = voice_registers(sid, index);
    if (!(registers[SID_CONTROL] & SID_WAVES)) {
        return 0;
    }
    const uint32_t wave = gf_sid_wave(voice, registers, modulator(sid, index)->phase);
    return ((int32_t)wave - WAVE_MIDDLE) * voice->level;
}

/* At most half the range of a sample, so that taking off the mean cannot overflow one. */
static int32_t mix(const gf_sid *sid) {
    enum { SCALE = GF_SID_VOICES * WAVE_MIDDLE * SID_LEVEL_MAX * 15 / 16000 };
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
        if (voice_registers(sid, i)[SID_CONTROL] & SID_SYNC && modulator(sid, i)->wrapped) {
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
        sid->voices[i].noise = SID_NOISE_MASK;
    }
}

void gf_sid_store(gf_sid *sid, const gf_store_event *store) {
    const unsigned offset = store->address - GF_C64_SID;
    const unsigned index = offset % MIRROR_SIZE;
    if (offset >= MAPPED_SIZE || index >= GF_SID_REGISTERS) {
        return;
    }
    play_until(sid, store->time);
    if (index % SID_VOICE_SIZE == SID_CONTROL &&
        (store->value ^ sid->registers[index]) & SID_GATE) {
        sid->voices[index / SID_VOICE_SIZE].attacking = store->value & SID_GATE;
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
