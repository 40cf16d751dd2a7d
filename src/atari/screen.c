#include "atari/screen.h"

#include "base/limits.h"

#include <goldframe/atari.h>

#include <string.h>

/* Where the frame on screen began, or once it is over, where the next will. */
static gf_antic_list top_of_list(const gf_antic *antic) {
    const bool is_over = antic->row.waits || antic->row.list_bytes == 0;
    return is_over ? antic->list : antic->list_at_top;
}

static void add_row(gf_atari_layout *layout, const gf_antic_row *row, unsigned line) {
    const gf_atari_strip strip = {row->address, (uint8_t)line,
                                  (uint8_t)GF_MIN(row->height, GF_ANTIC_VBLANK_LINE - line),
                                  row->mode == GF_ANTIC_MODE_2};
    gf_atari_strip *last = layout->count > 0 ? &layout->strips[layout->count - 1] : NULL;
    if (last != NULL && !last->is_text && !strip.is_text && last->address == strip.address &&
        last->line + last->height == strip.line) {
        last->height++;
    } else {
        layout->strips[layout->count++] = strip;
    }
    layout->bytes = row->bytes;
}

static void update_layout(gf_atari_system *atari) {
    gf_atari_layout *layout = &atari->layout;
    gf_antic_list list = top_of_list(&atari->antic);
    if (layout->valid && layout->dmactl == atari->antic.dmactl &&
        layout->top.counter == list.counter && layout->top.screen == list.screen) {
        return;
    }
    *layout = (gf_atari_layout){.valid = true, .top = list, .dmactl = atari->antic.dmactl};
    gf_antic_row row = {0};
    for (unsigned line = GF_ANTIC_FIRST_LINE; line < GF_ANTIC_VBLANK_LINE && !row.waits;
         line += row.height) {
        layout->list_blocks[list.counter / GF_ANTIC_LIST_BLOCK] = true;
        gf_antic_next_row(&list, atari->memory, layout->dmactl, &row);
        if (row.bytes > 0) {
            add_row(layout, &row, line);
        }
    }
}

static void read_registers(const gf_atari_system *atari, gf_screen *screen) {
    const gf_antic *antic = &atari->antic;
    const uint8_t *colours = atari->gtia.colours;
    const uint16_t list = atari->layout.top.counter;
    const gf_register registers[] = {
        {"DMACTL", antic->dmactl},        {"CHACTL", antic->chactl}, {"DLISTL", (uint8_t)list},
        {"DLISTH", (uint8_t)(list >> 8)}, {"CHBASE", antic->chbase}, {"NMIEN", antic->nmien},
        {"COLPM0", colours[0]},           {"COLPM1", colours[1]},    {"COLPM2", colours[2]},
        {"COLPM3", colours[3]},           {"COLPF0", colours[4]},    {"COLPF1", colours[5]},
        {"COLPF2", colours[6]},           {"COLPF3", colours[7]},    {"COLBK", colours[8]},
        {"PRIOR", atari->gtia.prior},
    };
    screen->register_count = GF_COUNT(registers);
    memcpy(screen->registers, registers, sizeof registers);
}

void gf_atari_read_screen(const gf_system *system, gf_screen *screen) {
    /* The beam may be behind, and only a copy can be brought up to date. */
    gf_atari_system atari = *(const gf_atari_system *)system;
    atari.system.probe = (gf_probe){0};
    gf_antic_catch_up(&atari.system);
    update_layout(&atari);

    const gf_atari_layout *layout = &atari.layout;
    memset(screen, 0, sizeof *screen);
    screen->rows = layout->count;
    screen->columns = layout->bytes;
    uint8_t *code = screen->codes;
    for (int row = 0; row < layout->count; row++) {
        const gf_atari_strip *strip = &layout->strips[row];
        screen->row[row] = (gf_screen_row){.is_text = strip->is_text,
                                           .address = strip->address,
                                           .left = (int16_t)gf_antic_left((unsigned)layout->bytes),
                                           .line = strip->line,
                                           .cell_width = 8,
                                           .height = strip->height};
        for (unsigned column = 0; column < (unsigned)layout->bytes; column++) {
            *code++ = atari.memory[gf_antic_data_address(strip->address, column)];
        }
    }
    read_registers(&atari, screen);
}

/* Codes are fetched on a row's first line, and pixels on each of its lines. */
static uint64_t next_fetch(const gf_atari_system *atari, const gf_atari_strip *strip) {
    const uint64_t now = atari->system.now;
    const uint64_t frame = gf_region_frame_cycles(atari->system.config->region);
    const uint64_t first = now - now % frame + strip->line * GF_ATARI_LINE_CYCLES +
                           gf_antic_fetch_cycle((unsigned)atari->layout.bytes);
    const uint64_t missed = now > first ? (now - first - 1) / GF_ATARI_LINE_CYCLES + 1 : 0;
    const unsigned fetches = strip->is_text ? 1 : strip->height;
    return first + (missed < fetches ? missed * GF_ATARI_LINE_CYCLES : frame);
}

void gf_atari_locate_store(gf_atari_system *atari, gf_store_event *store) {
    update_layout(atari);
    const gf_atari_layout *layout = &atari->layout;
    for (int row = 0; row < layout->count; row++) {
        const gf_atari_strip *strip = &layout->strips[row];
        const int column = (store->address - strip->address) & 0x0FFF;
        if (column < layout->bytes &&
            gf_antic_data_address(strip->address, (unsigned)column) == store->address) {
            const uint64_t fetch = next_fetch(atari, strip);
            if (fetch < store->seen_at) {
                store->seen_at = fetch;
                store->cell = row * layout->bytes + column;
            }
        }
    }
}
