/* What a game sounds like between two moments. Only the C64 has a synthesiser. */
#ifndef GF_PREVIEW_SOUND_H
#define GF_PREVIEW_SOUND_H

#include "c64/sid.h"
#include "run/history.h"

enum { GF_SOUND_RATE = 44100 };

/* Zeroed, it is ready. */
typedef struct gf_sound {
    gf_sid sid;
    uint64_t from, until;
    bool jumped;
    gf_system *source; /* during a call */
    size_t count;
    int16_t samples[GF_SID_QUEUE];
} gf_sound;

/* Replaces the samples. Notes carry on if `from` is where the last call ended. */
void gf_sound_play(gf_sound *sound, gf_history *history, uint64_t from, uint64_t until);

#endif
