#include "c64/sid_outputs.h"

#include "base/limits.h"

enum { VOICE_3 = 2 * SID_VOICE_SIZE, PADDLE_X = 0x19, PADDLE_Y, WAVE_3, LEVEL_3 };
/* The real envelope's 15-bit rate counter can go the long way round, in the attack and again in the
 * decay. */
enum { LEVEL_LATENESS = 0x10000 };

void gf_sid_outputs_reset(gf_sid_outputs *sid, bool is_late_model) {
    enum { POWER_ON_PHASE = 0x555555 };
    *sid = (gf_sid_outputs){.is_late_model = is_late_model,
                            .earlier_phase = POWER_ON_PHASE,
                            .voice = {.phase = POWER_ON_PHASE, .noise = SID_NOISE_MASK - 1}};
}

static void run_oscillator(gf_sid_outputs *sid, uint64_t cycles) {
    if (sid->registers[SID_CONTROL] & SID_TEST || cycles == 0) {
        return;
    }
    const uint32_t frequency = gf_sid_word(sid->registers, SID_FREQUENCY);
    const uint64_t from = sid->voice.phase;
    const uint64_t to = from + cycles * frequency;
    const uint64_t turn = 2 * (uint64_t)SID_NOISE_CLOCK;
    sid->noise_shifts += (to + SID_NOISE_CLOCK) / turn - (from + SID_NOISE_CLOCK) / turn;
    sid->voice.phase = to & SID_PHASE_MASK;
    sid->earlier_phase = (to - frequency) & SID_PHASE_MASK;
}

static void run_envelope(gf_sid_outputs *sid, uint64_t now) {
    gf_sid_voice *voice = &sid->voice;
    uint64_t time = sid->time - voice->level_cycles;
    for (;;) {
        const uint32_t period = gf_sid_level_period(voice, sid->registers);
        gf_sid_voice next = *voice;
        if (!gf_sid_step_level(&next, sid->registers)) {
            voice->level_cycles = 0;
            return;
        }
        if (time + period > now) {
            voice->level_cycles = (uint32_t)(now - time);
            sid->level_sure_at = time + period + LEVEL_LATENESS;
            return;
        }
        *voice = next;
        time = GF_MAX(time + period, sid->time);
        sid->level_sure_at = time + period + LEVEL_LATENESS;
    }
}

static void catch_up(gf_sid_outputs *sid, uint64_t now) {
    run_oscillator(sid, now - sid->time);
    run_envelope(sid, now);
    sid->time = now;
}

/* How long the byte lasts is VICE's figure for each model. */
static uint8_t drive_bus(gf_sid_outputs *sid, uint64_t now, uint8_t value) {
    sid->bus_fades_at = now + (sid->is_late_model ? 0xA2000 : 0x1D00);
    return sid->bus = value;
}

void gf_sid_outputs_write(gf_sid_outputs *sid, uint64_t now, unsigned index, uint8_t value) {
    drive_bus(sid, now, value);
    sid->written[index] = value;
    if (index < VOICE_3 || index >= VOICE_3 + SID_VOICE_SIZE) {
        return;
    }
    catch_up(sid, now);
    if (index == VOICE_3 + SID_CONTROL) {
        if ((value ^ sid->registers[SID_CONTROL]) & SID_GATE) {
            sid->voice.attacking = value & SID_GATE;
        }
        if (value & SID_TEST) {
            sid->voice.phase = sid->earlier_phase = 0;
            sid->phase_is_uncertain = false;
        }
        sid->has_sounded |= value & SID_WAVES;
        sid->phase_is_uncertain |= value & SID_SYNC;
    }
    sid->registers[index - VOICE_3] = value;
}

static const char *wave_doubt(const gf_sid_outputs *sid) {
    const unsigned control = sid->registers[SID_CONTROL];
    const unsigned waves = control & SID_WAVES;
    if (waves & SID_NOISE) {
        return "a read of the SID's noise";
    }
    if (waves == 0 ? sid->has_sounded : (waves & (waves - 1)) != 0) {
        return "a read of SID voice 3 with no waveform or with several";
    }
    if (sid->phase_is_uncertain || (control & SID_RING && waves == SID_TRIANGLE)) {
        return "a read of SID voice 3 with sync or ring modulation";
    }
    return NULL;
}

static uint8_t read_wave(gf_sid_outputs *sid) {
    const uint8_t control = sid->registers[SID_CONTROL];
    if (!(control & SID_WAVES)) {
        return 0;
    }
    for (sid->noise_shifts %= SID_NOISE_MASK; control & SID_NOISE && sid->noise_shifts > 0;
         sid->noise_shifts--) {
        gf_sid_shift_noise(&sid->voice);
    }
    /* The pulse's comparison takes a cycle, and on the 8580 so do the other waveforms. */
    gf_sid_voice voice = sid->voice;
    if (control & SID_PULSE || sid->is_late_model) {
        voice.phase = sid->earlier_phase;
    }
    return (uint8_t)(gf_sid_wave(&voice, sid->registers, 0) >> 4);
}

uint8_t gf_sid_outputs_read(gf_sid_outputs *sid, gf_system *system, unsigned index) {
    const uint64_t now = system->now;
    catch_up(sid, now);
    switch (index) {
    case PADDLE_X:
    case PADDLE_Y:
        return drive_bus(sid, now, 0xFF);
    case WAVE_3:
        if (wave_doubt(sid) != NULL) {
            gf_system_doubt_run(system, wave_doubt(sid));
        }
        return drive_bus(sid, now, read_wave(sid));
    case LEVEL_3:
        if (now < sid->level_sure_at) {
            gf_system_doubt_run(system, "a read of SID voice 3's envelope while it moves");
        }
        return drive_bus(sid, now, sid->voice.level);
    default:
        return now < sid->bus_fades_at ? sid->bus : 0;
    }
}
