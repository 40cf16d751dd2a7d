/* The tune, and the effects that borrow its third voice. */
#ifndef SHMUP_SOUND_H
#define SHMUP_SOUND_H

#include <goldframe/system.h>

/* A later one outranks an earlier one. */
typedef enum shmup_effect {
    NO_EFFECT,
    EFFECT_SHOT,
    EFFECT_EXPLOSION,
    EFFECT_SHIP_LOST
} shmup_effect;

typedef struct shmup_sound {
    uint16_t tune_step;
    uint8_t since_skip; /* on NTSC */
    shmup_effect asked, playing;
    uint8_t effect_step;
    uint32_t effects_played;
} shmup_sound;

void shmup_ask_for(shmup_sound *sound, shmup_effect effect);
/* Once a frame: stores all of the SID's registers, the last first. */
void shmup_step_sound(gf_system *system, shmup_sound *sound);

#endif
