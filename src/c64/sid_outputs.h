/* What a program can read from the SID: voice 3's waveform and envelope, paddles that are not
 * there, and from any other register the last byte that the chip's bus carried. */
#ifndef GF_C64_SID_OUTPUTS_H
#define GF_C64_SID_OUTPUTS_H

#include "c64/sid_voice.h"
#include "machine/system.h"

typedef struct gf_sid_outputs {
    bool is_late_model; /* the 8580 */
    uint8_t registers[SID_VOICE_SIZE];
    gf_sid_voice voice;
    uint64_t time;
    uint64_t noise_shifts;   /* put off until somebody reads the noise */
    uint64_t level_sure_at;  /* by then the real envelope has come to rest as well */
    uint32_t earlier_phase;  /* a cycle before `time` */
    bool has_sounded;        /* a waveform was selected, which lingers when none is */
    bool phase_is_uncertain; /* voice 2 may have reset it */
    uint8_t written[32];     /* the last store to each register, for a listener that comes late */
    uint8_t bus;
    uint64_t bus_fades_at;
} gf_sid_outputs;

void gf_sid_outputs_reset(gf_sid_outputs *sid, bool is_late_model);
/* `index` is the offset from $D400, 0 to 31. */
void gf_sid_outputs_write(gf_sid_outputs *sid, uint64_t now, unsigned index, uint8_t value);
/* Puts the run in doubt if the real chip may give another value. */
uint8_t gf_sid_outputs_read(gf_sid_outputs *sid, gf_system *system, unsigned index);

#endif
