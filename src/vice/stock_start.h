/* A C program starts as it does after RUN with Commodore's ROMs, whichever VICE has: from the same
 * screen, at the same place of the beam, and with the same time to the KERNAL's next interrupt. */
#ifndef GF_VICE_STOCK_START_H
#define GF_VICE_STOCK_START_H

#include "run/setup.h"
#include "vice/monitor.h"

/* With VICE at the program's first instruction, where it is again afterwards. */
bool gf_start_as_model(gf_monitor *monitor, gf_setup *setup, gf_error *error);

#endif
