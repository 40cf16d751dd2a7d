#include "sound.h"

#include "costs.h"

#include <goldframe/c64_names.h>

enum { VOICES = 3, REGISTERS = 25, VOLUME = 24, EFFECT_VOICE = 2 };
enum { GATE = 0x01, SAWTOOTH = 0x20, PULSE = 0x40, NOISE = 0x80 };
enum { RELEASE_STEPS = 2, TUNE_STEPS = 384, NTSC_SKIP = 5, PAL_LINES = 312 };

/* A note is an octave in its high four bits and a semitone in its low four; 0 is a rest. */
enum { C2 = 0x20, D2 = 0x22, F2 = 0x25, A2 = 0x29, Bb2, C3 = 0x30, D3 = 0x32 };
enum { Bb1 = 0x1A, A1 = 0x19, E3 = 0x34 };
enum { E4 = 0x44, F4, G4 = 0x47, A4 = 0x49, Bb4 };
enum { C5 = 0x50, Cs5, D5, E5 = 0x54, F5, G5 = 0x57, A5 = 0x59 };
enum { REST = 0, KICK = 0x20, SNARE = 0x62, HAT = 0x79 };

/* "Upstream", in D minor. Each half of the lead goes over D minor, B flat, C and A. */
/* clang-format off */
static const uint8_t bass[] = {
    D2, D3, D2, A2,   Bb1, Bb2, Bb1, F2,   C2, C3, C2, E3,   A1, A2, A1, A2,
};
static const uint8_t lead[] = {
    D5,  REST, A4,  D5,   F5,  REST, E5, D5,
    F5,  REST, D5,  Bb4,  F4,  Bb4,  D5, F5,
    E5,  REST, C5,  G4,   E5,  REST, G5, E5,
    Cs5, REST, A4,  REST, E4,  A4,   Cs5, E5,
    A5,  REST, F5,  D5,   A5,  REST, G5, F5,
    D5,  F5,   D5,  Bb4,  D5,  REST, F5, REST,
    G5,  E5,   C5,  E5,   G5,  F5,   E5, D5,
    Cs5, REST, E5,  REST, A4,  REST, REST, REST,
};
/* clang-format on */
static const uint8_t drums[] = {KICK, HAT, SNARE, HAT, KICK, KICK, SNARE, HAT};

/* What one voice's registers hold. */
typedef struct tone {
    uint16_t frequency, pulse_width;
    uint8_t control, attack_decay, sustain_release;
} tone;

typedef struct track {
    const uint8_t *notes;
    uint8_t length, steps_per_note;
    tone instrument;
} track;

static const track tracks[VOICES] = {
    {bass, sizeof bass, 12, {0, 0x500, PULSE, 0x08, 0x83}},
    {lead, sizeof lead, 6, {0, 0, SAWTOOTH, 0x07, 0x78}},
    {drums, sizeof drums, 12, {0, 0, NOISE, 0x04, 0x02}},
};

/* An effect starts with `first_steps` of one wave and ends in noise, falling all the way. */
static const struct {
    uint8_t steps, first_steps, first_wave;
    uint16_t frequency, fall;
} effects[] = {
    [EFFECT_SHOT] = {5, 5, PULSE, 0x5800, 0x0E00},
    [EFFECT_EXPLOSION] = {10, 0, NOISE, 0x2000, 0x0300},
    [EFFECT_SHIP_LOST] = {18, 4, SAWTOOTH, 0x2800, 0x0220},
};

static bool is_pal(const gf_system *system) {
    return gf_lines_per_frame(system) == PAL_LINES;
}

/* Octave 7 for each clock, as hertz * 2^24 / clock with A4 at 440 Hz. */
static uint16_t frequency_of(const gf_system *system, uint8_t note) {
    static const uint32_t pal[] = {35641, 37760, 40005, 42384, 44904, 47574,
                                   50403, 53401, 56576, 59940, 63504, 67280};
    static const uint32_t ntsc[] = {34334, 36376, 38539, 40831, 43259, 45831,
                                    48556, 51444, 54503, 57743, 61177, 64815};
    return (uint16_t)((is_pal(system) ? pal : ntsc)[note & 15] >> (7 - (note >> 4)));
}

static tone tune_tone(gf_system *system, const track *part, unsigned step) {
    const unsigned into_note = step % part->steps_per_note;
    unsigned index = step / part->steps_per_note % part->length;
    tone result = part->instrument;
    gf_spend(system, COST_SOUND_VOICE);
    gf_spend_times(system, COST_SOUND_NOTE, into_note == 0);
    if (part->notes[index] != REST && into_note + RELEASE_STEPS < part->steps_per_note) {
        result.control |= GATE;
    }
    /* The note before a rest fades at its own pitch. No track begins with one. */
    while (part->notes[index] == REST) {
        index--;
    }
    result.frequency = frequency_of(system, part->notes[index]);
    return result;
}

/* Step 0 has the gate off, so that the envelope starts again on step 1. */
static tone effect_tone(shmup_effect effect, unsigned step) {
    const unsigned fallen = step > 0 ? step - 1 : 0;
    const uint8_t wave = fallen < effects[effect].first_steps ? effects[effect].first_wave : NOISE;
    return (tone){
        .frequency = (uint16_t)(effects[effect].frequency - fallen * effects[effect].fall),
        .pulse_width = 0x800,
        .control = (uint8_t)(wave | (step > 0 ? GATE : 0)),
        .attack_decay = 0x09,
        .sustain_release = 0x90,
    };
}

static void step_effect(gf_system *system, shmup_sound *sound, tone *voice) {
    if (sound->asked != NO_EFFECT && sound->asked >= sound->playing) {
        sound->playing = sound->asked;
        sound->effect_step = 0;
        sound->effects_played++;
    }
    sound->asked = NO_EFFECT;
    if (sound->playing != NO_EFFECT) {
        gf_spend(system, COST_SOUND_EFFECT);
        *voice = effect_tone(sound->playing, sound->effect_step);
        if (sound->effect_step++ == effects[sound->playing].steps) {
            sound->playing = NO_EFFECT;
        }
    }
}

/* Backwards, so that each voice has its envelope before its gate. */
static void store_registers(gf_system *system, const tone *voices) {
    uint8_t shadow[REGISTERS] = {[VOLUME] = 15};
    uint8_t *next = shadow;
    for (const tone *voice = voices; voice < voices + VOICES; voice++) {
        *next++ = (uint8_t)voice->frequency;
        *next++ = (uint8_t)(voice->frequency >> 8);
        *next++ = (uint8_t)voice->pulse_width;
        *next++ = (uint8_t)(voice->pulse_width >> 8);
        *next++ = voice->control;
        *next++ = voice->attack_decay;
        *next++ = voice->sustain_release;
    }
    for (unsigned i = REGISTERS; i-- > 0;) {
        gf_spend_and_store(system, COST_SOUND_COPY, (uint16_t)(GF_C64_SID + i), shadow[i]);
    }
}

void shmup_ask_for(shmup_sound *sound, shmup_effect effect) {
    if (effect > sound->asked) {
        sound->asked = effect;
    }
}

void shmup_step_sound(gf_system *system, shmup_sound *sound) {
    gf_spend(system, COST_SOUND_STEP);
    /* NTSC's frames come faster; leaving steps out keeps the tempo near PAL's. */
    if (!is_pal(system) && ++sound->since_skip == NTSC_SKIP) {
        sound->since_skip = 0;
        return;
    }
    tone voices[VOICES];
    for (unsigned i = 0; i < VOICES; i++) {
        voices[i] = tune_tone(system, &tracks[i], sound->tune_step);
    }
    sound->tune_step = (uint16_t)((sound->tune_step + 1) % TUNE_STEPS);
    step_effect(system, sound, &voices[EFFECT_VOICE]);
    store_registers(system, voices);
}
