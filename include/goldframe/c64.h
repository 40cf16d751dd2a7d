/* The Commodore 64 without a CPU: RAM, colour RAM, the VIC-II, and SID registers that keep what is
 * stored. Regions: pal, ntsc, ntsc-old. ROMs other than the character ROM do not exist. */
#ifndef GOLDFRAME_C64_H
#define GOLDFRAME_C64_H

#include <goldframe/c64_names.h>
#include <goldframe/model.h>

extern const gf_machine gf_c64;

/* Runs `handler` when the beam next starts `line`, and in every frame until this is called again.
 * It also acknowledges the interrupt in hand, so a handler ends by naming the next line. The clock
 * charges the CPU's 7 cycles of entry; the handler spends the rest. */
void gf_c64_raster_interrupt(gf_system *system, unsigned line, gf_routine *handler);

/* The 4,096 bytes of the character ROM in use, for programs that copy glyphs from it. */
const uint8_t *gf_c64_character_rom(const gf_system *system);

#endif
