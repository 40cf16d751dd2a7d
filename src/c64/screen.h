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

/* Where a row's codes and its font or bitmap lie. */
typedef struct gf_c64_source {
    uint16_t screen, graphics;
    uint8_t mode; /* BMM and ECM */
} gf_c64_source;
gf_c64_source gf_c64_source_of(const gf_c64_memories *memories);
/* In the screen, with its sprite pointers, or in the font or bitmap. */
bool gf_c64_source_holds(gf_c64_source source, uint16_t address);

typedef struct gf_c64_fetch {
    gf_c64_source source;
    uint8_t sprites; /* a bit for each that the beam was within */
} gf_c64_fetch;
/* For a system that is being drawn. False if the beam's last sweep did not fetch that row. */
bool gf_c64_last_fetch(const gf_system *system, int row, gf_c64_fetch *fetch);

/* For gf_machine.character. Reversed letters are written in lower case. */
const char *gf_c64_character(uint8_t code);

#endif
