/* What the sound and the readable outputs both know of one SID voice. */
#ifndef GF_C64_SID_VOICE_H
#define GF_C64_SID_VOICE_H

#include <stdbool.h>
#include <stdint.h>

/* A voice's registers, and the bits of its control register. */
enum {
    SID_FREQUENCY = 0,
    SID_PULSE_WIDTH = 2,
    SID_CONTROL = 4,
    SID_ATTACK_DECAY,
    SID_SUSTAIN_RELEASE,
    SID_VOICE_SIZE
};
enum { SID_GATE = 1, SID_SYNC = 2, SID_RING = 4, SID_TEST = 8 };
enum { SID_TRIANGLE = 16, SID_SAW = 32, SID_PULSE = 64, SID_NOISE = 128, SID_WAVES = 0xF0 };

enum { SID_PHASE_MASK = 0xFFFFFF, SID_PHASE_TOP = 0x800000, SID_NOISE_CLOCK = 0x80000 };
enum { SID_NOISE_MASK = 0x7FFFFF, SID_WAVE_MAX = 0xFFF, SID_LEVEL_MAX = 255 };

typedef struct gf_sid_voice {
    uint32_t phase; /* 24 bits */
    uint32_t noise; /* a 23-bit shift register */
    bool wrapped;   /* the phase's top bit rose in the last step, which syncs the next voice */
    bool attacking;
    uint8_t level;
    uint32_t level_cycles; /* since the level last had its turn to change */
} gf_sid_voice;

static inline uint32_t gf_sid_word(const uint8_t *registers, unsigned index) {
    return registers[index] | (uint32_t)registers[index + 1] << 8;
}

void gf_sid_shift_noise(gf_sid_voice *voice);
/* The 12 bits of the selected waveforms, ANDed. `ring_phase` is that of the voice before. */
uint32_t gf_sid_wave(const gf_sid_voice *voice, const uint8_t *registers, uint32_t ring_phase);

/* Cycles between the level's turns to change. */
uint32_t gf_sid_level_period(const gf_sid_voice *voice, const uint8_t *registers);
/* Takes one such turn; false if the envelope is at rest. */
bool gf_sid_step_level(gf_sid_voice *voice, const uint8_t *registers);

#endif
