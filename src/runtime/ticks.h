/* Decides when a translated program's work and its waits end. See gf_services, and "Ticks" in
 * docs/programs.md. */
#ifndef GF_RUNTIME_TICKS_H
#define GF_RUNTIME_TICKS_H

#include "runtime/entry.h"

void gf_begin_tick(gf_system *system, gf_game_state *state);
/* For a program that has ended. */
void gf_sit_out_frame(gf_system *system);

bool gf_serve_begin_wait(gf_context *context);
bool gf_serve_idle(gf_context *context, gf_wait_kind kind, gf_site site);
bool gf_serve_end_wait(gf_context *context);
bool gf_serve_review(gf_context *context, gf_site site);

/* Tell a wait what it is waiting for. */
void gf_note_reading(gf_entry *entry, uint16_t address);
void gf_note_input(gf_entry *entry);
/* Before a load. A wait in C spends nothing, but its first look takes time, which can miss a line.
 */
void gf_prepare_reading(gf_entry *entry);

#endif
