/* A tune on voices 1 and 2, and effects on voice 3. */
#include "bintris.h"

enum { FREQUENCY = 0, PULSE_HIGH = 3, CONTROL = 4, ATTACK_DECAY = 5, SUSTAIN_RELEASE = 6 };
enum { VOICE_REGISTERS = 7, VOLUME = 24, LEAD = 0, BASS = 1, EFFECTS = 2 };
enum { GATE = 0x01, TRIANGLE = 0x10, SAWTOOTH = 0x20, PULSE = 0x40, NOISE = 0x80 };
enum { STEP_FRAMES = 8, RELEASE_FRAME = 6, BAR = 8, STEPS = 8 * BAR };

/* Semitones above the lowest C; 0 is a rest. */
enum { E2 = 28, F2, G2 = 31, A2 = 33, C3 = 36, D3 = 38 };
enum { E4 = 52, F4, G4 = 55, GS4, A4, B4 = 59, C5, D5 = 62, E5 = 64, F5, G5 = 67, A5 = 69 };

/* clang-format off */
static const uint8_t melody[STEPS] = {
    A4, 0,  E5, A4, 0,  C5, B4, A4,    F4, 0,  C5, F4, 0,   A4, C5, D5,
    E5, 0,  G5, E5, 0,  C5, D5, E5,    D5, B4, G4, B4, D5,  0,  0,  0,
    A4, 0,  E5, A4, 0,  A5, G5, E5,    F5, 0,  D5, F5, 0,   E5, D5, A4,
    C5, A4, F4, A4, C5, D5, C5, A4,    B4, 0,  E4, 0,  GS4, B4, E5, 0,
};
/* clang-format on */
static const uint8_t roots[STEPS / BAR] = {A2, F2, C3, G2, A2, D3, F2, E2};

/* A note that glides by `step` semitones every second frame. */
static const struct {
    uint8_t waveform, note, frames;
    int8_t step;
} effects[] = {
    [BINTRIS_LOCK_EFFECT] = {TRIANGLE, 45, 4, -7},
    [BINTRIS_MATCH_EFFECT] = {NOISE, 84, BINTRIS_COLLAPSE_FRAMES, -2},
    [BINTRIS_LEVEL_EFFECT] = {PULSE, 45, BINTRIS_WARP_FRAMES, 3},
    [BINTRIS_LOST_EFFECT] = {SAWTOOTH, 57, 60, -1},
};

static void set(gf_system *system, unsigned voice, unsigned offset, unsigned value) {
    gf_spend_and_store(system, BINTRIS_SOUND_STORE,
                       (uint16_t)(GF_C64_SID + voice * VOICE_REGISTERS + offset), (uint8_t)value);
}

static void sound_note(gf_system *system, unsigned voice, unsigned note, unsigned waveform) {
    /* Octave 6 at the PAL clock, with A at 440 Hz: hertz x 2^24 / 985,248. */
    static const uint16_t octave_6[] = {17820, 18880, 20003, 21192, 22452, 23787,
                                        25202, 26700, 28288, 29970, 31752, 33640};
    const unsigned frequency = (unsigned)octave_6[note % 12] << note / 12 >> 6;
    set(system, voice, FREQUENCY, frequency);
    set(system, voice, FREQUENCY + 1, frequency >> 8);
    set(system, voice, CONTROL, waveform | GATE);
}

static void play_tune(gf_system *system, unsigned frame) {
    const unsigned step = frame / STEP_FRAMES;
    if (frame % STEP_FRAMES == 0) {
        if (melody[step] != 0) {
            sound_note(system, LEAD, melody[step], PULSE);
        }
        sound_note(system, BASS, roots[step / BAR] + step % 2 * 12, SAWTOOTH);
    } else if (frame % STEP_FRAMES == RELEASE_FRAME) {
        set(system, LEAD, CONTROL, PULSE);
        set(system, BASS, CONTROL, SAWTOOTH);
    }
}

static void play_effect(gf_system *system, bintris_sound *sound) {
    const unsigned waveform = effects[sound->effect].waveform;
    const int frame = sound->effect_frame++;
    if (frame == effects[sound->effect].frames) {
        set(system, EFFECTS, CONTROL, waveform);
        sound->effect = BINTRIS_NO_EFFECT;
    } else if (frame % 2 == 0) {
        const int note = effects[sound->effect].note + frame / 2 * effects[sound->effect].step;
        sound_note(system, EFFECTS, (unsigned)note, waveform);
    }
}

void bintris_start_sound(gf_system *system) {
    static const uint8_t sustain_release[] = {[LEAD] = 0x68, [BASS] = 0x54, [EFFECTS] = 0xA6};
    for (unsigned voice = LEAD; voice <= EFFECTS; voice++) {
        set(system, voice, PULSE_HIGH, 0x06);
        set(system, voice, ATTACK_DECAY, 0x07);
        set(system, voice, SUSTAIN_RELEASE, sustain_release[voice]);
    }
    set(system, 0, VOLUME, 0x0F);
}

void bintris_start_effect(bintris_sound *sound, bintris_effect effect) {
    sound->effect = effect;
    sound->effect_frame = 0;
}

void bintris_play_sound(gf_system *system, bintris_sound *sound) {
    gf_spend(system, BINTRIS_SOUND_FRAME);
    play_tune(system, sound->tune_frame);
    sound->tune_frame = (uint16_t)((sound->tune_frame + 1) % (STEPS * STEP_FRAMES));
    if (sound->effect != BINTRIS_NO_EFFECT) {
        play_effect(system, sound);
    }
}
