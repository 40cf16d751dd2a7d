/* What `lockstep` and `calibrate` share: their flags, and a run beside the real program. */
#ifndef GF_CLI_EMULATOR_H
#define GF_CLI_EMULATOR_H

#include "cli/command.h"
#include "vice/lockstep.h"

/* clang-format off */
#define GF_EMULATOR_FLAGS                                                                      \
    {"sync", "PLACE", "where a tick begins: a hex address or a label (default: found)", 0},    \
    {"labels", "FILE", "its symbols (default: GAME.lbl, .vs, .sym, .labels or .map)", 0},      \
    {"start", "PLACE", "start the program there with SYS, instead of with RUN", 0},            \
    {"vice", "PROGRAM", "VICE's C64 emulator (default: x64sc)", 0},                            \
    {"roms", "DIR", "kernal, basic and chargen (default: VICE's own, or else open-roms)", 0},  \
    {"timeout", "SECONDS", "how long VICE or one tick may keep us waiting (default: 30)", 0}
/* clang-format on */

/* Runs the model and the program named by the second operand. A difference is printed. */
gf_lockstep *gf_args_lockstep(const gf_args *args, gf_setup *setup, uint32_t last_tick, bool timed,
                              gf_error *error);

#endif
