#include "blit.h"

#include "costs.h"

/* A tile's bytes on each of its lines, clipped to the screen. Byte 0 of the art is at `origin`. */
typedef struct placement {
    uint8_t tile;
    tilemap_form form;
    int origin;
    bool merges;    /* whether byte 0 is on screen and shared with the tile to the left */
    int first, end; /* the bytes that are the tile's to overwrite */
} placement;

static placement place(uint8_t tile, int x, int row) {
    const int odd = x % 2 != 0;
    const int column = (x - odd) / 2;
    const int end = TILEMAP_TILE_BYTES + odd;
    return (placement){
        .tile = tile,
        .form = odd ? TILEMAP_SHIFTED : TILEMAP_PLAIN,
        .origin = row * TILEMAP_TILE_SIZE * GF_SAM_LINE_BYTES + column,
        .merges = odd && column >= 0,
        .first = column < 0 ? -column : odd,
        .end = column + end > GF_SAM_LINE_BYTES ? GF_SAM_LINE_BYTES - column : end,
    };
}

static uint16_t screen_address(const placement *at, int line, int byte) {
    return (uint16_t)(at->origin + line * GF_SAM_LINE_BYTES + byte);
}

static uint8_t art(gf_system *system, const placement *at, int line, int byte) {
    return gf_load(system, (uint16_t)(tilemap_art_address(at->tile, at->form, line) + byte));
}

/* Keeps the neighbour's last pixel, which is in the high nibble. */
static void merge_left_edge(gf_system *system, const placement *at) {
    for (int line = 0; at->merges && line < TILEMAP_TILE_SIZE; line++) {
        const uint16_t address = screen_address(at, line, 0);
        tilemap_spend(system, TILEMAP_EDGE_ADDRESS);
        tilemap_spend(system, TILEMAP_EDGE_READ);
        const uint8_t kept = gf_load(system, address) & 0xF0;
        tilemap_spend(system, TILEMAP_EDGE_MASK);
        tilemap_spend(system, TILEMAP_EDGE_COMBINE);
        tilemap_spend(system, TILEMAP_EDGE_WRITE);
        gf_store(system, address, kept | art(system, at, line, 0));
    }
}

void tilemap_copy_tile(gf_system *system, uint8_t tile, int x, int row) {
    const placement at = place(tile, x, row);
    merge_left_edge(system, &at);
    for (int line = 0; at.first < at.end && line < TILEMAP_TILE_SIZE; line++) {
        for (int byte = at.first; byte < at.end; byte++) {
            tilemap_spend(system, TILEMAP_COPY_BYTE);
            gf_store(system, screen_address(&at, line, byte), art(system, &at, line, byte));
        }
        tilemap_spend(system, TILEMAP_COPY_REGISTER);
        tilemap_spend(system, TILEMAP_COPY_STEP);
        tilemap_spend(system, TILEMAP_COPY_REGISTER);
        if (line % 2 == 1) {
            tilemap_spend(system, TILEMAP_COPY_REGISTER);
        }
    }
}

/* The low register is the left byte. */
static uint16_t load_pair(gf_system *system, const placement *at, int line, int byte) {
    tilemap_spend(system, TILEMAP_STACK_LOAD);
    return (uint16_t)(art(system, at, line, byte + 1) << 8 | art(system, at, line, byte));
}

static void push(gf_system *system, uint16_t *stack_pointer, uint16_t pair) {
    tilemap_spend(system, TILEMAP_STACK_PUSH);
    gf_store(system, --*stack_pointer, (uint8_t)(pair >> 8));
    gf_store(system, --*stack_pointer, (uint8_t)pair);
}

/* PUSH writes two bytes, and the spare one would land on the line above or below. */
static void store_odd_byte(gf_system *system, const placement *at) {
    for (int line = 0; line < TILEMAP_TILE_SIZE; line++) {
        tilemap_spend(system, TILEMAP_EDGE_ADDRESS);
        tilemap_spend(system, TILEMAP_EDGE_BYTE);
        gf_store(system, screen_address(at, line, at->first), art(system, at, line, at->first));
    }
}

void tilemap_push_tile(gf_system *system, uint8_t tile, int x, int row) {
    placement at = place(tile, x, row);
    merge_left_edge(system, &at);
    if ((at.end - at.first) % 2 == 1) {
        store_odd_byte(system, &at);
        at.first++;
    }
    for (int line = 0; at.first < at.end && line < TILEMAP_TILE_SIZE; line++) {
        tilemap_spend(system, TILEMAP_STACK_POINTER);
        uint16_t stack_pointer = screen_address(&at, line, at.end);
        for (int byte = at.end - 2; byte >= at.first; byte -= 2) {
            push(system, &stack_pointer, load_pair(system, &at, line, byte));
        }
        tilemap_spend(system, TILEMAP_STACK_DOWN);
    }
}

/* At an odd x the run's last byte ends with a spare first pixel, which the next tile replaces. */
void tilemap_push_run(gf_system *system, uint8_t tile, int x, int row, int count) {
    placement at = place(tile, x, row);
    at.form = at.merges ? TILEMAP_IN_RUN : TILEMAP_PLAIN;
    merge_left_edge(system, &at);
    for (int line = 0; line < TILEMAP_TILE_SIZE; line++) {
        tilemap_spend(system, TILEMAP_STACK_POINTER);
        uint16_t stack_pointer = screen_address(&at, line, at.first + count * TILEMAP_TILE_BYTES);
        const uint16_t left = load_pair(system, &at, line, at.first);
        const uint16_t right = load_pair(system, &at, line, at.first + 2);
        tilemap_spend(system, TILEMAP_STACK_LINK);
        tilemap_spend(system, TILEMAP_STACK_ENTER);
        for (int i = 0; i < count; i++) {
            push(system, &stack_pointer, right);
            push(system, &stack_pointer, left);
        }
        tilemap_spend(system, TILEMAP_STACK_RETURN);
        tilemap_spend(system, TILEMAP_STACK_DOWN);
    }
}
