/* What a program learns from an address or a KERNAL entry. Both the translator and a run use this
 * to tell what a loop is waiting for. */
#ifndef GF_RUNTIME_POLLING_H
#define GF_RUNTIME_POLLING_H

#include <stdbool.h>
#include <stdint.h>

/* The site of a load from which the program learns only when to leave a wait. */
enum { GF_BARE_POLL = 0xFFFFF };

static inline bool gf_address_is_beam(uint16_t address) {
    return address == 0xD011 || address == 0xD012;
}

static inline bool gf_address_is_noise(uint16_t address) {
    return address == 0xD41B;
}

/* CIA 1's ports, and the KERNAL's STOP row, last key, buffer count, current key and shift flags. */
static inline bool gf_address_is_input(uint16_t address) {
    return (address & 0xFF0E) == 0xDC00 || address == 0x91 || address == 0xC5 || address == 0xC6 ||
           address == 0xCB || address == 0x028D;
}

/* GETIN, CHRIN, SCNKEY and STOP, through the jump table and directly. */
static inline bool gf_entry_reads_input(uint16_t address) {
    return address == 0xFFE4 || address == 0xFFCF || address == 0xFF9F || address == 0xFFE1 ||
           address == 0xF13E || address == 0xF157 || address == 0xEA87 || address == 0xF6ED;
}

/* RDTIM. */
static inline bool gf_entry_reads_clock(uint16_t address) {
    return address == 0xFFDE || address == 0xF6DD;
}

#endif
