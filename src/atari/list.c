#include "atari/list.h"

#include <goldframe/atari.h>

enum { MODE_BITS = 0x0F, SCROLL_BITS = 0x30, WIDTH_BITS = 0x03, CENTRE_PIXEL = 256 };

/* The modes that are not drawn still take their lines and data, so the rest stays in place. */
static const uint8_t mode_height[16] = {0, 0, 8, 10, 8, 16, 8, 16, 8, 4, 4, 2, 1, 2, 1, 1};
static const uint8_t mode_byte_width[16] = {0, 0, 1, 1, 1, 1, 2, 2, 4, 4, 2, 2, 2, 1, 1, 1};
static const uint8_t playfield_bytes[4] = {0, 32, 40, 48};

uint16_t gf_antic_data_address(uint16_t start, unsigned offset) {
    return (uint16_t)((start & 0xF000) | ((start + offset) & 0x0FFF));
}

int gf_antic_left(unsigned bytes) {
    return CENTRE_PIXEL - (int)bytes * 4;
}

/* The list counter wraps within 1K. */
static uint8_t fetch(gf_antic_list *list, const uint8_t *memory, gf_antic_row *row) {
    const uint16_t address = list->counter;
    if (address >= GF_ATARI_RAM_END) {
        row->doubt = "a display list outside RAM is not modelled";
    }
    list->counter = (uint16_t)((address & 0xFC00) | ((address + 1) & 0x03FF));
    row->list_bytes++;
    return memory[address];
}

static uint16_t fetch_address(gf_antic_list *list, const uint8_t *memory, gf_antic_row *row) {
    const uint8_t low = fetch(list, memory, row);
    return (uint16_t)(fetch(list, memory, row) << 8 | low);
}

static void place_data(gf_antic_list *list, uint8_t instruction, uint8_t dmactl,
                       gf_antic_row *row) {
    row->mode = instruction & MODE_BITS;
    row->height = mode_height[row->mode];
    row->address = list->screen;
    row->bytes = playfield_bytes[dmactl & WIDTH_BITS] / mode_byte_width[row->mode];
    list->screen = gf_antic_data_address(list->screen, row->bytes);
    if (row->mode != GF_ANTIC_MODE_2 && row->mode != GF_ANTIC_MODE_F) {
        row->bytes = 0;
        row->doubt = "ANTIC modes other than 2 and F are not modelled";
    } else if (instruction & SCROLL_BITS) {
        row->doubt = "fine scrolling is not modelled";
    } else if (row->bytes > 0 && row->address >= GF_ATARI_RAM_END) {
        row->doubt = "screen data outside RAM is not modelled";
    }
}

void gf_antic_next_row(gf_antic_list *list, const uint8_t *memory, uint8_t dmactl,
                       gf_antic_row *row) {
    *row = (gf_antic_row){.height = 1};
    if (!(dmactl & GF_ATARI_LIST_ON)) {
        return;
    }
    const uint8_t instruction = fetch(list, memory, row);
    row->interrupts = instruction & GF_ANTIC_DLI;
    if ((instruction & MODE_BITS) == 0) {
        row->height = (uint8_t)((instruction >> 4 & 7) + 1);
    } else if ((instruction & MODE_BITS) == GF_ANTIC_JUMP) {
        list->counter = fetch_address(list, memory, row);
        row->waits = (instruction & GF_ANTIC_JUMP_AND_WAIT) == GF_ANTIC_JUMP_AND_WAIT;
    } else {
        if (instruction & GF_ANTIC_LMS) {
            list->screen = fetch_address(list, memory, row);
        }
        place_data(list, instruction, dmactl, row);
    }
}
