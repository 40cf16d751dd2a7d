/* A C64 program file, and the places in it at which it starts, ticks and waits. */
#ifndef GF_VICE_PROGRAM_H
#define GF_VICE_PROGRAM_H

#include "base/text.h"

enum { GF_NO_ADDRESS = -1, GF_BASIC_START = 0x0801 };

typedef struct gf_program {
    uint16_t load_address;
    const uint8_t *bytes; /* in what was parsed, after the load address */
    size_t size;
    /* Addresses, or GF_NO_ADDRESS. */
    int32_t entry; /* of the SYS in its BASIC lines */
    int32_t boot, tick, idle;
} gf_program;

/* Takes boot, tick and idle from the marks of goldframe/target.h, if it has each exactly once. */
bool gf_program_parse(gf_program *program, const uint8_t *bytes, size_t size, gf_error *error);

/* Looks in a label file of VICE, ACME, KickAssembler or 64tass, or in Oscar64's map. A C name is
 * found with or without the compiler's leading underscore, and any name without its scope. */
bool gf_label_find(const void *bytes, size_t size, const char *name, uint16_t *address,
                   gf_error *error);

#endif
