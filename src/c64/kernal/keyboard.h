/* From the keyboard's matrix to its buffer, and out of that. */
#ifndef GF_C64_KERNAL_KEYBOARD_H
#define GF_C64_KERNAL_KEYBOARD_H

#include "c64/cpu.h"

/* Finds the key that is down, and passes it on through the vector at $028F. */
gf_c64_outcome gf_keyboard_scan(gf_system *system);
/* Where that vector leads at first: buffers the key's character if it is new or due to repeat. */
void gf_keyboard_decode(gf_system *system);
/* Notes the keys of STOP's row in $91. */
void gf_keyboard_watch_stop(gf_system *system);
/* Takes the first character out of the buffer, and allows interrupts. */
uint8_t gf_keyboard_take(gf_system *system);

#endif
