#include "preview/sound.h"

#include "base/limits.h"
#include "c64/bus.h"

#include <goldframe/c64.h>

static void hear(void *context, const gf_store_event *store) {
    gf_sound *sound = context;
    if (store->time < sound->until && (store->time >= sound->from || sound->jumped) &&
        gf_c64_io_visible(sound->source)) {
        gf_store_event heard = *store;
        heard.time = GF_MAX(store->time, sound->from);
        gf_sid_store(&sound->sid, &heard);
    }
}

/* A game may have set the volume and the envelopes once, long ago. */
static void tune_in(gf_sound *sound) {
    gf_sid_start(&sound->sid, sound->source->config->region->cycles_per_second, GF_SOUND_RATE,
                 sound->from);
    for (unsigned index = 0; index < GF_SID_REGISTERS; index++) {
        gf_sid_store(&sound->sid,
                     &(gf_store_event){.time = sound->from,
                                       .address = (uint16_t)(GF_C64_SID + index),
                                       .value = gf_c64_sid_setting(sound->source, index)});
    }
}

void gf_sound_play(gf_sound *sound, gf_history *history, uint64_t from, uint64_t until) {
    sound->count = 0;
    if (history->setup->config.machine != &gf_c64 || until <= from) {
        return;
    }
    /* The tick before may have stored on its very last cycle. */
    gf_run *run = gf_run_copy(gf_history_just_before(history, GF_MAX(from, 1U) - 1));
    if (run == NULL) {
        return;
    }
    sound->jumped = from != sound->until ||
                    sound->sid.cycles_per_second != run->setup->config.region->cycles_per_second;
    sound->source = run->system;
    sound->from = from;
    sound->until = until;
    if (sound->jumped) {
        tune_in(sound);
    }
    gf_system_attach(run->system, &(gf_probe){.context = sound, .on_store = hear});
    while (run->system->now < until && gf_run_step_part(run)) {
    }
    gf_run_free(run);
    sound->count = gf_sid_read(&sound->sid, until, sound->samples, GF_COUNT(sound->samples));
}
