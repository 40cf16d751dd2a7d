/* The VIC-II's way down the screen, in runs of cycles during which nothing unsettles it. */
#ifndef GF_C64_BEAM_H
#define GF_C64_BEAM_H

#include "c64/display_fetch.h"

/* Runs the chip up to the CPU's clock. */
void gf_vic_catch_up(gf_c64_state *c64);
/* Runs it at least past all that it has fetched by now, before a store to memory. */
void gf_vic_pass_fetches(gf_c64_state *c64);
/* To be called after a register has changed. */
void gf_vic_plan_fetch(gf_c64_state *c64);

/* Whether a sprite is being fetched or shown. */
static inline bool gf_vic_sprites_busy(const gf_vic *vic) {
    return (vic->fetching | vic->shown | vic->shown_at_line_start | vic->strips) != 0;
}

static inline bool gf_vic_has_sprites(const gf_vic *vic) {
    return vic->registers[VIC_SPRITE_ENABLE] != 0 || gf_vic_sprites_busy(vic);
}

static inline bool gf_vic_hits_interrupt(const gf_vic *vic) {
    return vic->registers[VIC_IRQ_MASK] & (VIC_IRQ_GRAPHICS_HIT | VIC_IRQ_SPRITE_HIT);
}

/* `by_direction`: the store was to $DD02 and not $DD00. */
void gf_vic_set_bank(gf_vic *vic, uint16_t bank, bool by_direction);

#endif
