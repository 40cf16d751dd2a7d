/* The whole C64, for this folder only. Lines and cycles count from 0, as in VICE's monitor.
 *
 * The VIC-II runs behind the CPU's clock and catches up only when a store or a question depends on
 * it. Between two stores its registers are constant, so it works in runs of cycles and of pixels.
 * Where a store leaves it unsettled, it takes one cycle at a time.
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
    uint8_t code[VIC_CELLS], colour[VIC_CELLS], graphics[VIC_CELLS], scroll[VIC_CELLS + 1];
} gf_vic_cells;

/* What the graphics sequencer keeps for as long as it is given nothing new. */
typedef struct gf_vic_held {
    uint8_t code, colour, scroll;
} gf_vic_held;

/* The graphics sequencer between two cycles. */
typedef struct gf_vic_sequencer {
    uint8_t mode;
    bool takes_pair;
    uint8_t pixel[VIC_GUESSES];
} gf_vic_sequencer;

/* The graphics of one cycle in which the mode changes, worked out pixel by pixel. */
typedef struct gf_vic_step {
    int x; /* VIC_NOWHERE if the line has had none */
    gf_vic_sequencer before, after;
    uint8_t sources[VIC_GUESSES][8]; /* a colour, or a background register */
    uint8_t foreground[VIC_GUESSES];
} gf_vic_step;

/* A sprite's shift register, and the two toggles that slow it down. */
typedef struct gf_vic_shifter {
    uint32_t bits;
    uint8_t pixel;
    bool shifts, takes_pair;
} gf_vic_shifter;

/* One row of a sprite that the beam has started to show. Bit 63 is the pixel at `x`. */
typedef struct gf_vic_strip {
    uint64_t high, low; /* a pixel's two bits; 10 is the sprite's own colour */
    uint64_t unknown;   /* the pixels that came from the CPU's bus */
    int x, length;
    int to_freeze;          /* pixels from `x` to the sprite's next fetch */
    gf_vic_shifter shifter; /* at `x` */
} gf_vic_strip;

/* Above a row's 24 bits: its last or its first byte came from the CPU's bus. */
enum { VIC_ROW_MASK = 0xFFFFFF, VIC_LAST_UNKNOWN = 1 << 24, VIC_FIRST_UNKNOWN = 1 << 25 };

typedef struct gf_vic_sprite {
    uint8_t counter, base; /* MC and MCBASE */
    uint16_t first_bytes;
    uint32_t fetched_row; /* waits here until the beam passes the end of the fetch */
    uint32_t row;         /* shown when the beam meets X, and then used up */
    uint64_t fetched_at;
    /* A sprite that is off still loads a row in its turn. This is one that was not the usual. */
    uint32_t idle_row;
    uint64_t idle_turn;
    gf_vic_strip strip;
} gf_vic_sprite;

/* Where the latest fetch of a text row came from, for telling what is visible. */
typedef struct gf_vic_row {
    uint16_t matrix, line;
    uint8_t memory, control; /* $D018 and $D011 */
    uint8_t sprites;         /* that were being fetched */
    uint64_t time;           /* 0 if it has had none */
} gf_vic_row;

/* While the same sprites are fetched, every line has the same stalls, and the clock can go on
 * without the beam. Here a line starts on VIC_STALL_CYCLE. */
typedef struct gf_vic_forecast {
    uint64_t until;
    uint64_t line_start;
    int line;
    uint64_t sprite_stalls; /* a bit for each cycle */
} gf_vic_forecast;

/* Room for eight pixels at a time to spill over either end of the line. */
enum { VIC_MARGIN = 16 };

typedef struct gf_vic {
    uint8_t registers[VIC_REGISTERS];
    uint8_t earlier_control; /* $D011 on the cycle before, while `steps` lasts */
    uint16_t bank;
    bool bank_settling; /* so the next cycle fetches from passing_bank */
    uint16_t passing_bank;
    const gf_vic_chip *chip;
    int lines, line_cycles;

    uint64_t time; /* every earlier cycle has been run */
    int line, cycle;
    uint64_t next_fetch;  /* a store to memory at or after this must wait for the beam */
    uint64_t next_codes;  /* the same for the screen and its colours alone */
    uint64_t raster_time; /* when the raster interrupt is next requested */
    gf_vic_forecast forecast;
    uint8_t acknowledged; /* interrupts, since the handler was entered */

    bool bad_lines_enabled, idle;
    uint16_t row_start;    /* VCBASE */
    uint8_t row_line;      /* RC */
    uint8_t column;        /* VMLI, the line buffer's index; VC is row_start + column */
    uint8_t shown_column;  /* the same for the sequencer, which the vertical border holds at 0 */
    uint8_t bus_requested; /* cycles for which this bad line has asked for the bus */
    uint8_t codes[GF_C64_COLUMNS], colours[GF_C64_COLUMNS];
    bool has_bus_colours;  /* on this line, `colours` may hold VIC_BUS_COLOUR */
    uint64_t late_request; /* when the bad line that put it there began */
    gf_vic_held held;
    gf_vic_row rows[GF_C64_ROWS];
    uint32_t split_rows; /* a bit for each row that does not follow from row 0 */

    bool vertical_border, vertical_border_due;
    bool border;              /* the latch that the two side edges set and clear */
    int window_x, window_end; /* where it was clear on this line */

    /* A bit for each sprite. */
    uint8_t fetching, shown, shown_at_line_start, row_advances, strips;
    uint8_t unsure_hits; /* whether these met the graphics depends on the CPU's bus */
    bool sprite_0_late;
    bool shows_bus_row;   /* this line has pixels of a strip's `unknown` */
    uint64_t last_access; /* the end of the cycle on which the CPU last used a register */
    uint8_t idle_byte;    /* at $3FFF, when the beam last moved */
    uint64_t sprite_line; /* no sprite starts on a line that begins before this */
    uint8_t pointers[GF_C64_SPRITES]; /* as last fetched */
    gf_vic_sprite sprites[GF_C64_SPRITES];

    bool drawing;        /* this line is wanted by the probe */
    bool needs_graphics; /* for drawing, or for collisions */
    int painted;
    unsigned steps; /* cycles to go before a change of mode has settled */
    gf_vic_step step;
    gf_vic_cells cells;
    uint8_t canvas[VIC_MARGIN + GF_RASTER_MAX_WIDTH + VIC_MARGIN];
} gf_vic;

static inline uint8_t *gf_vic_pixels(gf_vic *vic) {
    return vic->canvas + VIC_MARGIN;
}

static inline uint64_t gf_vic_line_start(const gf_vic *vic) {
    return vic->time - (uint64_t)vic->cycle;
}

/* A hand-written model's routines need addresses for the vectors to hold. They get the bottom of
 * the stack page, where no program has code; the RAM there is not touched. */
enum { GF_C64_FIRST_ROUTINE = 0x100 };

typedef struct gf_c64_state {
    gf_system system;
    gf_vic vic;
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
