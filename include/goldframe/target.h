/* One source for the host and the C64. On the host these drive the model; on the C64 they are plain
 * stores, and the cost marks vanish. All that is particular to a compiler is in this file. */
#ifndef GOLDFRAME_TARGET_H
#define GOLDFRAME_TARGET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <goldframe/c64_names.h>

#if defined(__CC65__)

typedef struct gf_system gf_system; /* always NULL here */

#define GF_STORE(system, address, value) (*(uint8_t *)(address) = (value))
#define GF_SPEND(system, cost)

#else

#include <goldframe/c64.h>

#define GF_STORE(system, address, value) gf_store(system, (uint16_t)(address), (uint8_t)(value))
#define GF_SPEND(system, cost) gf_spend(system, cost)

#endif

#endif
