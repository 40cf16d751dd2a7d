/* ANTIC: the beam that runs the display list, takes cycles from the CPU and raises NMIs. */
#ifndef GF_ATARI_ANTIC_H
#define GF_ATARI_ANTIC_H

#include "atari/gtia.h"
#include "machine/system.h"

enum { GF_ATARI_LINE_CYCLES = 114 };

typedef enum gf_antic_stage { GF_ANTIC_BEGIN, GF_ANTIC_FETCH, GF_ANTIC_FINISH } gf_antic_stage;

typedef struct gf_antic {
    uint8_t dmactl, chactl, chbase, nmien, nmist;
    gf_antic_list list;
    gf_antic_list list_at_top; /* as this frame began it */
    gf_antic_row row;
    uint8_t lines_begun; /* of the row */
    uint8_t data[GF_ANTIC_MAX_BYTES];

    uint64_t line_start;
    unsigned line;
    gf_antic_stage stage; /* the next on this line */
    uint64_t due;         /* the cycle of that stage */
    /* The CPU is halted before list_until, and from halt_from to halt_until. */
    uint8_t list_until, halt_from, halt_until;
    uint64_t nmi_at; /* the latest that has not been taken, or GF_NEVER */
    uint32_t stolen, stolen_last_frame;
    gf_doubt line_doubt, frame_doubt;
    gf_gtia_line fetched;
} gf_antic;

/* A place on the screen that display memory fills. Lines that repeat the same data are one. */
typedef struct gf_atari_strip {
    uint16_t address;
    uint8_t line, height;
    bool is_text;
} gf_atari_strip;

typedef struct gf_atari_layout {
    bool valid;
    gf_antic_list top; /* what it was read from, with these */
    uint8_t dmactl;
    bool list_blocks[0x10000 / GF_ANTIC_LIST_BLOCK];
    int count, bytes;
    gf_atari_strip strips[GF_SCREEN_MAX_ROWS];
} gf_atari_layout;

typedef struct gf_atari_system {
    gf_system system;
    gf_antic antic;
    gf_gtia gtia;
    uint8_t player_shapes;  /* a bit for each of GRAFP0 to GRAFM that is not 0 */
    gf_atari_layout layout; /* a cache, for probes */
    uint8_t memory[0x10000];
} gf_atari_system;

/* Runs every stage that is due before the clock's time. */
void gf_antic_catch_up(gf_system *system);
gf_slice gf_antic_next_slice(gf_system *system);
uint64_t gf_antic_next_interrupt(gf_system *system);
void gf_antic_take_interrupt(gf_system *system);
/* The cycle on which a line of that many bytes is fetched and takes its colours. */
unsigned gf_antic_fetch_cycle(unsigned bytes);

/* These need the beam to have caught up. */
void gf_antic_set_dmactl(gf_atari_system *atari, uint8_t value);
/* For the registers that a line takes once, when it is fetched. */
void gf_antic_set_for_line(gf_atari_system *atari, uint8_t *target, uint8_t value);
void gf_antic_wait_for_sync(gf_atari_system *atari);

#endif
