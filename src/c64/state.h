/* The whole C64. Lines and cycles count from 0, as in VICE's monitor.
 *
 * The VIC-II runs behind the CPU's clock and catches up only when a store or a question depends on
 * it. Between two stores its registers are constant, so it works in runs of cycles and of pixels.
 */
#ifndef GF_C64_STATE_H
#define GF_C64_STATE_H

#include "machine/system.h"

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

/* The raster has 8 pixels a cycle. A store on cycle c reaches the pixels from 8c + 8 on, plus a
 * delay that depends on the register. */
enum {
    VIC_TEXT_X = 136,
    VIC_TEXT_END = 456,
    VIC_NARROW_X = 143, /* with 38 columns */
    VIC_NARROW_END = 447,
    VIC_SPRITE_ORIGIN = 112, /* where a sprite with X = 0 starts */
};

/* What differs between chips: a region's `details`. The tests in tests/vice check each figure. */
typedef struct gf_vic_chip {
    uint8_t sprite_start_cycle; /* Y is compared on this cycle and the next */
    uint8_t sprite_show_cycle;
    uint8_t sprite_fetch_cycle; /* of sprite 0; the others follow two cycles apart */
    bool grey_dots;
    bool slow_bank_switch; /* the later board's glue logic, which VICE pairs with the 8565 */
    unsigned palette;
} gf_vic_chip;

/* The line being drawn: the last column shown before it, its own 40, and an empty one. */
enum { VIC_CELLS = GF_C64_COLUMNS + 2 };
typedef struct gf_vic_cells {
    uint8_t code[VIC_CELLS], colour[VIC_CELLS], graphics[VIC_CELLS], scroll[VIC_CELLS];
} gf_vic_cells;

/* One row of a sprite that the beam has started to show. Bit 63 is the pixel at `x`. */
typedef struct gf_vic_strip {
    uint64_t high, low; /* a pixel's two bits; 10 is the sprite's own colour */
    int x;
} gf_vic_strip;

typedef struct gf_vic_sprite {
    uint8_t counter, base; /* MC and MCBASE */
    uint8_t pointer, first_byte;
    uint32_t fetched_row; /* waits here until the beam passes the end of the fetch */
    uint32_t row;         /* shown when the beam meets X, and then used up */
    gf_vic_strip strip;
} gf_vic_sprite;

/* Where the latest fetch of a text row came from, for telling which stores are visible. */
typedef struct gf_vic_row {
    uint16_t matrix, line;
} gf_vic_row;

typedef struct gf_vic {
    uint8_t registers[VIC_REGISTERS];
    uint16_t bank;
    bool bank_settling; /* so the next cycle fetches from passing_bank */
    uint16_t passing_bank;
    const gf_vic_chip *chip;
    int lines, line_cycles;

    uint64_t time; /* every earlier cycle has been run */
    int line, cycle;
    uint64_t next_fetch;  /* a store to memory at or after this must wait for the beam */
    uint64_t raster_time; /* when the raster interrupt is next requested */
    uint8_t acknowledged; /* interrupts, since the handler was entered */

    bool bad_lines_enabled, idle;
    uint16_t row_start;       /* VCBASE */
    uint8_t row_line;         /* RC */
    uint8_t columns_advanced; /* how far VC has moved on this line */
    uint8_t codes[GF_C64_COLUMNS], colours[GF_C64_COLUMNS];
    gf_vic_row rows[GF_C64_ROWS];
    uint32_t split_rows; /* a bit for each row that does not follow from row 0 */

    bool vertical_border, vertical_border_due;
    bool window_open; /* on this line, from window_x to window_end */
    int window_x, window_end;

    /* A bit for each sprite. */
    uint8_t fetching, shown, shown_at_line_start, row_advances, strips;
    gf_vic_sprite sprites[GF_C64_SPRITES];

    bool drawing;        /* this line is wanted by the probe */
    bool needs_graphics; /* for drawing, or for collisions */
    int painted;
    gf_vic_cells cells;
    uint8_t pixels[GF_RASTER_MAX_WIDTH + 8];
    gf_doubt doubt;
    uint64_t doubt_until;
} gf_vic;

typedef struct gf_c64_state {
    gf_system system;
    gf_vic vic;
    uint8_t port; /* $01 */
    uint8_t bank_port, bank_direction;
    uint8_t colour_ram[1024];
    uint8_t ram[0x10000];
} gf_c64_state;

static inline gf_c64_state *gf_c64_of(gf_system *system) {
    return (gf_c64_state *)system;
}

static inline const gf_c64_state *gf_c64_of_const(const gf_system *system) {
    return (const gf_c64_state *)system;
}

/* What the VIC-II sees at a 14-bit address; valid to the end of that 4 KB. */
static inline const uint8_t *gf_vic_memory(const gf_c64_state *c64, unsigned address) {
    const unsigned absolute = c64->vic.bank | address;
    return (absolute & 0x7000) == 0x1000 ? c64->system.config->chargen + (address & 0xFFF)
                                         : c64->ram + absolute;
}

/* The screen's address within the bank. */
static inline unsigned gf_vic_matrix(const uint8_t *registers) {
    return (registers[VIC_MEMORY] & 0xF0U) << 6;
}

static inline uint16_t gf_c64_bank(uint8_t port, uint8_t direction) {
    return (uint16_t)((~port & direction & 3) << 14);
}

/* Whether `cycle` is one of from to to - 1. */
static inline bool gf_within(int cycle, int from, int to) {
    return cycle >= from && cycle < to;
}

#endif
