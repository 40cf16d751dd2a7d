/* The SAM Coupe's memory and the registers of its ASIC. */
#ifndef GF_SAM_STATE_H
#define GF_SAM_STATE_H

#include "machine/system.h"

#include <goldframe/sam.h>

enum { GF_SAM_LINE_CYCLES = 384, GF_SAM_LINES = 312 };
enum { GF_SAM_FRAME_CYCLES = GF_SAM_LINE_CYCLES * GF_SAM_LINES };
/* A pixel lasts one T-state, and the picture ends each line. */
enum { GF_SAM_LEFT = GF_SAM_LINE_CYCLES - GF_SAM_WIDTH };

/* Cycles during which the CPU's turns at the RAM come equally often. */
typedef struct gf_sam_stretch {
    uint64_t start;
    uint32_t length, slots;
} gf_sam_stretch;

typedef struct gf_sam_system {
    gf_system system;
    uint8_t lmpr, hmpr, vmpr, border;
    uint8_t clut[GF_SAM_CLUT_SIZE];
    uint64_t next_interrupt; /* none that begins before this is taken */
    gf_sam_stretch stretch;  /* of the latest access */

    uint64_t drawn_until;
    uint8_t line[GF_SAM_LINE_CYCLES]; /* the one that the beam is on */
    gf_doubt line_doubt;

    uint8_t memory[GF_SAM_PAGES * GF_SAM_PAGE_SIZE];
} gf_sam_system;

static inline bool gf_sam_is_picture_line(unsigned line) {
    return line >= GF_SAM_FIRST_LINE && line < GF_SAM_FIRST_LINE + GF_SAM_HEIGHT;
}

#endif
