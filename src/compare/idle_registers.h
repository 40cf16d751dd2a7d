/* Registers that programs leave as they find them, because nothing uses them. */
#ifndef GF_COMPARE_IDLE_REGISTERS_H
#define GF_COMPARE_IDLE_REGISTERS_H

#include "machine/machine.h"

/* The bits of a register that have an effect, given the screen's other registers. */
uint8_t gf_register_active_bits(const gf_machine *machine, const gf_screen *screen,
                                const char *name);

#endif
