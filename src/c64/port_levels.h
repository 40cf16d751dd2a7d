/* The wiring of the keyboard and the joysticks, which needs no machine. */
#ifndef GF_C64_PORT_LEVELS_H
#define GF_C64_PORT_LEVELS_H

#include "machine/controls.h"

/* Turns the levels that CIA 1 puts on its ports into those that the controls leave there. */
void gf_c64_pull_ports(const gf_controls *controls, uint8_t direction_b, uint8_t ports[2]);

#endif
