/* The C64's colours, as VICE shows them. */
#ifndef GF_C64_COLOURS_H
#define GF_C64_COLOURS_H

#include "machine/picture.h"

#include <stddef.h>

enum { GF_C64_COLOURS = 16 };
/* Each version of VICE has these built-in palettes, in this order. The first version's are the
 * defaults. The 6572 has the 6569's. */
enum {
    GF_C64_PALETTE_8565,
    GF_C64_PALETTE_6569,
    GF_C64_PALETTE_6567R8,
    GF_C64_PALETTE_6567R56A,
    GF_C64_PALETTE_8562,
    GF_C64_PALETTES_A_VERSION
};

extern const char *const gf_c64_colour_names[GF_C64_COLOURS];
/* The registers from $D020 on, as Commodore's KERNAL leaves them. */
extern const uint8_t gf_c64_power_on_colours[15];

typedef struct gf_c64_palette {
    const char *name;
    uint32_t rgb[GF_C64_COLOURS];
} gf_c64_palette;

/* One of a table's `count` palettes. False past the last. */
bool gf_c64_palette_at(const gf_c64_palette *table, size_t count, unsigned index,
                       gf_palette *palette);

/* VICE's built-in palettes, by version and machine. False past the last. */
bool gf_c64_builtin_palette(unsigned index, gf_palette *palette);

#endif
