/* The whole C64, for this folder only. Lines and cycles count from 0, as in VICE's monitor.
 *
 * The VIC-II runs behind the CPU's clock and catches up only when a store or a question depends on
 * it. Between two stores its registers are constant, so it works in runs of cycles and of pixels.
 */
#ifndef GF_C64_STATE_H
#define GF_C64_STATE_H

#include "c64/cia.h"
#include "c64/cpu_types.h"
#include "c64/sid_outputs.h"
#include "c64/vic.h"
#include "machine/system.h"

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

/* A hand-written model's routines need addresses for the vectors to hold. They get the bottom of
 * the stack page, where no program has code; the RAM there is not touched. */
enum { GF_C64_FIRST_ROUTINE = 0x100 };

typedef struct gf_c64_state {
    gf_system system;
    gf_vic vic;
    uint64_t unwatched_until;     /* the VIC-II's next_fetch, or 0 if a probe wants every store */
    uint64_t frame_start;         /* of some frame: saves a division when the raster is polled */
    uint8_t port, port_direction; /* as stored to $01 and $00 */
    uint8_t port_lines;           /* what $01 reads as, and what selects the banks */
    gf_cia cias[2];
    gf_sid_outputs sid;

    gf_c64_cpu cpu;
    gf_c64_outcome (*run_rom)(gf_system *system, uint16_t address);
    bool (*hook)(gf_system *system, void *state, uint16_t address);
    gf_routine *routines[GF_C64_MAX_ROUTINES];
    unsigned nesting;
    uint64_t busy_until; /* the CPU takes no interrupt before this */
    uint32_t nmis_taken; /* of CIA 2's requests */
    bool restore_held, restore_pending;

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

#endif
