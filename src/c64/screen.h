/* A C64's screen, from the model or from the memory of a real one. */
#ifndef GF_C64_SCREEN_H
#define GF_C64_SCREEN_H

#include "machine/screen.h"

#include <goldframe/system.h>

/* As the CPU would read them: bits that are not connected may hold anything. */
typedef struct gf_c64_memories {
    const uint8_t *registers;          /* $D000 to $D02E */
    uint8_t bank_port, bank_direction; /* $DD00 and $DD02 */
    const uint8_t *ram;                /* 64 KB */
    const uint8_t *colour_ram;         /* 1,000 bytes */
} gf_c64_memories;

/* The model's own, in which colour RAM has all 1,024 bytes. */
gf_c64_memories gf_c64_memories_of(const gf_system *system);
void gf_c64_screen_from(const gf_c64_memories *memories, gf_screen *screen);
/* Where the screen is, by the registers and the bank alone. */
uint16_t gf_c64_screen_address(const gf_c64_memories *memories);
void gf_c64_read_screen(const gf_system *system, gf_screen *screen);

/* For gf_machine.character. Reversed letters are written in lower case. */
const char *gf_c64_character(uint8_t code);

#endif
