/* Facts about the VIC-II that hold whatever its state: registers, geometry and chips. */
#ifndef GF_C64_VIC_H
#define GF_C64_VIC_H

#include "machine/machine.h"

#include <goldframe/c64.h>

/* Offsets from $D000. */
typedef enum gf_vic_register {
    VIC_SPRITE_X_HIGH = 0x10,
    VIC_CONTROL_Y = 0x11,
    VIC_RASTER = 0x12,
    VIC_LIGHT_PEN_X = 0x13,
    VIC_LIGHT_PEN_Y = 0x14,
    VIC_SPRITE_ENABLE = 0x15,
    VIC_CONTROL_X = 0x16,
    VIC_EXPAND_Y = 0x17,
    VIC_MEMORY = 0x18,
    VIC_IRQ_FLAGS = 0x19,
    VIC_IRQ_MASK = 0x1A,
    VIC_BEHIND = 0x1B,
    VIC_MULTICOLOUR = 0x1C,
    VIC_EXPAND_X = 0x1D,
    VIC_SPRITE_HITS = 0x1E,
    VIC_GRAPHICS_HITS = 0x1F,
    VIC_BORDER = 0x20,
    VIC_BACKGROUND = 0x21,
    VIC_SPRITE_SHARED = 0x25,
    VIC_SPRITE_COLOUR = 0x27,
    VIC_REGISTERS = 0x2F,
} gf_vic_register;

enum { VIC_SCROLL = 7, VIC_RSEL = 8, VIC_DEN = 0x10, VIC_BMM = 0x20, VIC_ECM = 0x40 }; /* $D011 */
enum { VIC_CSEL = 8, VIC_MCM = 0x10 };                                                 /* $D016 */
enum { VIC_IRQ_RASTER = 1, VIC_IRQ_GRAPHICS_HIT = 2, VIC_IRQ_SPRITE_HIT = 4, VIC_IRQ_ALL = 15 };

/* Measured in x64sc 3.7.1 and 3.10, and the same on every chip. */
enum {
    VIC_FIRST_BAD_LINE = 48,
    VIC_LAST_BAD_LINE = 247,
    VIC_STALL_CYCLE = 11,    /* a bad line stops the CPU from here... */
    VIC_STALL_END = 54,      /* ...until here */
    VIC_CODE_CYCLE = 14,     /* column 0's code and colour are fetched */
    VIC_GRAPHICS_CYCLE = 15, /* and its graphics byte */
};

/* The CPU is stopped three cycles before a fetch, and may use them to finish writing. */
enum { VIC_WARNING_CYCLES = 3 };

/* A colour fetched during that warning comes from the CPU's bus, which no model without a CPU
 * knows. It is drawn in light grey with a flag that follows it into the pixels. Its bit 3 also
 * chooses between hires and multicolour text, so there both guesses are followed. */
enum { VIC_UNKNOWN = 0x10, VIC_BUS_COLOUR = VIC_UNKNOWN | 15, VIC_GUESSES = 2 };

/* The raster has 8 pixels a cycle. A store on cycle c reaches the pixels from 8c + 8 on, plus a
 * delay that depends on the register. */
enum {
    VIC_TEXT_X = 136,
    VIC_TEXT_END = 456,
    VIC_NARROW_X = 143, /* with 38 columns */
    VIC_NARROW_END = 447,
    VIC_SCROLLED_END = 464,  /* with any XSCROLL */
    VIC_AFTER_FETCHES = 88,  /* from here on, every sprite has its row for the line */
    VIC_SPRITE_ORIGIN = 112, /* where a sprite with X = 0 starts */
    VIC_NOWHERE = 1024,      /* beyond the end of any line */
};

/* What differs between chips: a region's `details`. The tests in tests/vice check each figure. */
typedef struct gf_vic_chip {
    uint8_t sprite_start_cycle; /* Y is compared on this cycle and the next */
    uint8_t sprite_show_cycle;
    uint8_t sprite_fetch_cycle; /* of sprite 0; the others follow two cycles apart */
    /* The 8565 and 8562: grey dots, and other delays for a change of mode. As in VICE, they come
     * with the later board's glue logic, CIAs and SID. */
    bool is_hmos;
    unsigned palette;
    const char *vice_model; /* the machine that has it, for x64sc's -model */
} gf_vic_chip;

static inline const gf_vic_chip *gf_vic_chip_of(const gf_region *region) {
    return region->details;
}

/* The screen's address within the bank. */
static inline unsigned gf_vic_matrix(const uint8_t *registers) {
    return (registers[VIC_MEMORY] & 0xF0U) << 6;
}

static inline uint16_t gf_c64_bank(uint8_t port, uint8_t direction) {
    return (uint16_t)((~port & direction & 3) << 14);
}

/* For a set of banks: that of an address. */
static inline unsigned gf_c64_bank_bit(uint16_t address) {
    return 1U << (address >> 14);
}

/* Whether `cycle` is one of from to to - 1. */
static inline bool gf_within(int cycle, int from, int to) {
    return cycle >= from && cycle < to;
}

#endif
