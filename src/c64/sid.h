/* An approximate SID, for listening and never for comparing: three oscillators with their
 * envelopes, sync and ring modulation. There is no filter, and combined waveforms are a plain AND.
 */
#ifndef GF_C64_SID_H
#define GF_C64_SID_H

#include "c64/sid_voice.h"
#include "machine/probe.h"

enum { GF_SID_VOICES = 3, GF_SID_REGISTERS = 25, GF_SID_QUEUE = 16384 };

typedef struct gf_sid {
    uint32_t cycles_per_second, samples_per_second;
    uint64_t time;
    uint8_t registers[GF_SID_REGISTERS];
    gf_sid_voice voices[GF_SID_VOICES];

    /* The sample being averaged, and the slow mean that is taken off it. */
    uint32_t progress;
    int32_t sum, steps, mean;

    size_t queued;
    int16_t queue[GF_SID_QUEUE];
} gf_sid;

/* Silent, at clock time `now`. Call it again after a jump in time. The sample rate is at most an
 * eighth of the clock's. */
void gf_sid_start(gf_sid *sid, uint32_t cycles_per_second, uint32_t samples_per_second,
                  uint64_t now);
/* Takes every store that a probe reports, in order; those that miss the SID are ignored. */
void gf_sid_store(gf_sid *sid, const gf_store_event *store);
/* Plays on to clock time `until`, and moves up to `capacity` mono samples out of the queue. Returns
 * how many. Samples that find the queue full are lost. */
size_t gf_sid_read(gf_sid *sid, uint64_t until, int16_t *samples, size_t capacity);

#endif
