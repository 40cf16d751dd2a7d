/* CHRIN: the user edits on the screen until Return, and the line is then read back from there. */
#ifndef GF_C64_KERNAL_LINE_INPUT_H
#define GF_C64_KERNAL_LINE_INPUT_H

#include "c64/cpu.h"

/* Leaves the line's next character in A, and a Return after its last. */
gf_c64_outcome gf_line_input_read(gf_system *system);

#endif
