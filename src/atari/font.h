/* The Atari's screen codes as text. */
#ifndef GF_ATARI_FONT_H
#define GF_ATARI_FONT_H

#include <stdint.h>

/* As gf_machine.character. */
const char *gf_atari_character(uint8_t code);

#endif
