/* Sound effects on the SID's first voice. Each dies away by itself. */
#include "blocks.h"

enum { PITCH = 1, PULSE_WIDTH = 3, CONTROL = 4, DECAY = 5, SUSTAIN = 6, VOLUME = 24 };
enum { GATE = 0x01, TRIANGLE = 0x10, SAW = 0x20, PULSE = 0x40, NOISE = 0x80 };

typedef struct effect {
    uint8_t pitch, decay, wave, unused; /* four bytes are indexed without a multiplication */
} effect;

void blocks_sound_on(gf_system *system) {
    GF_STORE(system, GF_C64_SID + PULSE_WIDTH, 0x08);
    GF_STORE(system, GF_C64_SID + SUSTAIN, 0);
    GF_STORE(system, GF_C64_SID + VOLUME, 15);
}

void blocks_play(gf_system *system, uint8_t sound) {
    static const effect effects[] = {{0x2C, 2, TRIANGLE, 0},
                                     {0x05, 4, NOISE, 0},
                                     {0x22, 9, TRIANGLE, 0},
                                     {0x44, 10, PULSE, 0},
                                     {0x04, 11, SAW, 0}};
    register const effect *chosen = effects + sound;
    GF_STORE(system, GF_C64_SID + CONTROL, 0);
    GF_STORE(system, GF_C64_SID + PITCH, chosen->pitch);
    GF_STORE(system, GF_C64_SID + DECAY, chosen->decay);
    GF_STORE(system, GF_C64_SID + CONTROL, chosen->wave | GATE);
}
