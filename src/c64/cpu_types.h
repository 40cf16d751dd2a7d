/* The types of cpu.h, which the machine's state holds too. */
#ifndef GF_C64_CPU_TYPES_H
#define GF_C64_CPU_TYPES_H

#include <stdint.h>

/* Translated assembler and KERNAL routines pass values in these. */
typedef struct gf_c64_cpu {
    uint8_t a, x, y, status, stack;
} gf_c64_cpu;

enum { GF_C64_STATUS_CARRY = 0x01, GF_C64_STATUS_MASKED = 0x04 /* the I bit */ };

typedef enum gf_c64_outcome {
    GF_C64_RETURNED,
    GF_C64_BLOCKED, /* waits for keys: call again later */
    GF_C64_NO_CODE
} gf_c64_outcome;

#endif
