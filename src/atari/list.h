/* Reading a display list, one instruction at a time. */
#ifndef GF_ATARI_LIST_H
#define GF_ATARI_LIST_H

#include <stdbool.h>
#include <stdint.h>

enum { GF_ATARI_RAM_END = 0xC000, GF_ANTIC_LIST_BLOCK = 0x400, GF_ANTIC_MAX_BYTES = 48 };
enum { GF_ANTIC_FIRST_LINE = 8, GF_ANTIC_VBLANK_LINE = 248 };

typedef struct gf_antic_list {
    uint16_t counter; /* of the next instruction */
    uint16_t screen;  /* of the next row's data */
} gf_antic_list;

/* The lines that one instruction makes. */
typedef struct gf_antic_row {
    uint8_t mode; /* 0 for blank lines and jumps */
    uint8_t height;
    uint8_t list_bytes;
    uint8_t bytes; /* of data; 0 if there are none or the mode is not modelled */
    uint16_t address;
    bool interrupts; /* on its last line; on every line if it waits */
    bool waits;      /* lasts until vertical blank */
    const char *doubt;
} gf_antic_row;

/* `memory` is all 64K. */
void gf_antic_next_row(gf_antic_list *list, const uint8_t *memory, uint8_t dmactl,
                       gf_antic_row *row);
/* The screen counter wraps within 4K. */
uint16_t gf_antic_data_address(uint16_t start, unsigned offset);
/* The raster pixel at which a row of that many bytes begins. */
int gf_antic_left(unsigned bytes);

#endif
