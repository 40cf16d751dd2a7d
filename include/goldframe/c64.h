/* The Commodore 64 without a CPU: RAM, colour RAM, the VIC-II, both CIAs and the SID. Regions: pal,
 * ntsc, ntsc-old, pal-6569, ntsc-8562, pal-n.
 * A model starts with zeroed RAM, an empty screen and no KERNAL. */
#ifndef GOLDFRAME_C64_H
#define GOLDFRAME_C64_H

#include <goldframe/c64_names.h>
#include <goldframe/model.h>

extern const gf_machine gf_c64;

/* Runs `handler` when the beam next starts `line`, and in every frame until this is called again.
 * It also acknowledges the interrupt in hand, so a handler ends by naming the next line. The clock
 * charges the CPU's 7 cycles of entry; the handler spends the rest. */
void gf_c64_raster_interrupt(gf_system *system, unsigned line, gf_routine *handler);

/* The interrupt flag: true is SEI and false is CLI. It starts clear, and is set in a handler. */
void gf_c64_mask_interrupts(gf_system *system, bool masked);

/* For the start of a boot: makes the machine what a program started by RUN finds. RAM has its
 * power-on pattern, the screen BASIC's greeting, and the KERNAL's interrupt runs 60 times a second.
 * Interrupts then go through the vectors, but for the video chip's while it has a handler. */
void gf_c64_start_as_run(gf_system *system);

/* The rest need gf_c64_start_as_run. */

/* Stores an address that stands for `routine` in the two bytes at `vector`. When a handler returns,
 * the clock charges the RTI. One at GF_C64_KERNAL_IRQ_VECTOR must end by calling $EA31 or $EA81. */
enum { GF_C64_MAX_ROUTINES = 32 };
void gf_c64_set_vector(gf_system *system, uint16_t vector, gf_routine *routine);

typedef struct gf_c64_registers {
    uint8_t a, x, y;
    bool carry;
} gf_c64_registers;

/* Runs a KERNAL routine, or one whose address was read from a vector, and spends its cycles.
 * `registers` go in and come back, and may be NULL. False means that the routine is waiting for a
 * key: call it again in a later tick. */
bool gf_c64_call(gf_system *system, uint16_t address, gf_c64_registers *registers);

/* The 4,096 bytes of the character ROM in use, for programs that copy glyphs from it. */
const uint8_t *gf_c64_character_rom(const gf_system *system);

#endif
