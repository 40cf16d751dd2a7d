#include "scroller.h"

#include "blit.h"
#include "costs.h"

/* A run of two already takes less time than its tiles one by one. */
enum { SHORTEST_RUN = 2 };

void tilemap_move(tilemap_scroller *scroller, uint8_t buttons) {
    const int steered = ((buttons & GF_RIGHT) != 0) - ((buttons & GF_LEFT) != 0);
    if (steered != 0) {
        scroller->direction = steered;
    }
    if (!(buttons & GF_FIRE)) {
        scroller->position =
            (scroller->position + scroller->direction + TILEMAP_POSITIONS) % TILEMAP_POSITIONS;
    }
}

static void page_in(gf_system *system, uint8_t page) {
    tilemap_spend(system, TILEMAP_PAGING_LOAD);
    tilemap_spend(system, TILEMAP_PAGING_OUT);
    gf_sam_out(system, GF_SAM_HMPR, page);
}

static bool is_whole(int x) {
    return x >= 0 && x + TILEMAP_TILE_SIZE <= GF_SAM_WIDTH;
}

/* How many whole tiles from this one on are the same. */
static int measure_run(gf_system *system, uint8_t tile, int row, int column, int x) {
    int count = 1;
    for (; is_whole(x) && is_whole(x + count * TILEMAP_TILE_SIZE); count++) {
        tilemap_spend(system, TILEMAP_MAP_COMPARE);
        tilemap_spend(system, TILEMAP_MAP_BRANCH);
        if (gf_load(system, tilemap_map_address(row, column + count)) != tile) {
            break;
        }
        tilemap_spend(system, TILEMAP_MAP_NEXT);
        tilemap_spend(system, TILEMAP_MAP_LOOP);
    }
    return count;
}

/* Finds the tile's routine or data in a table, and its place on screen. */
static void enter_tile(gf_system *system) {
    static const tilemap_cost instructions[] = {
        TILEMAP_TILE_REGISTER, TILEMAP_TILE_REGISTER, TILEMAP_TILE_LOOKUP, TILEMAP_TILE_REGISTER,
        TILEMAP_TILE_LOOKUP,   TILEMAP_TILE_ADDRESS,  TILEMAP_TILE_JUMP};
    for (size_t i = 0; i < sizeof instructions / sizeof instructions[0]; i++) {
        tilemap_spend(system, instructions[i]);
    }
}

static void draw_tiles(gf_system *system, const tilemap_scroller *scroller, uint8_t tile, int x,
                       int row, int count) {
    if (scroller->paging == TILEMAP_PER_TILE) {
        page_in(system, TILEMAP_ART_PAGE);
    }
    enter_tile(system);
    if (count >= SHORTEST_RUN) {
        tilemap_push_run(system, tile, x, row, count);
    } else if (scroller->method == TILEMAP_COPY) {
        tilemap_copy_tile(system, tile, x, row);
    } else {
        tilemap_push_tile(system, tile, x, row);
    }
    tilemap_spend(system, TILEMAP_TILE_JUMP);
    tilemap_spend(system, TILEMAP_TILE_REGISTER);
    if (scroller->paging == TILEMAP_PER_TILE) {
        page_in(system, TILEMAP_MAP_PAGE);
    }
}

static void draw_row(gf_system *system, const tilemap_scroller *scroller, int row) {
    for (int pointer = 0; pointer < 3; pointer++) {
        tilemap_spend(system, TILEMAP_MAP_ROW);
    }
    int column = scroller->position / TILEMAP_TILE_SIZE;
    for (int x = -(scroller->position % TILEMAP_TILE_SIZE); x < GF_SAM_WIDTH;) {
        tilemap_spend(system, TILEMAP_MAP_READ);
        tilemap_spend(system, TILEMAP_MAP_NEXT);
        const uint8_t tile = gf_load(system, tilemap_map_address(row, column));
        const int count =
            scroller->method == TILEMAP_RUNS ? measure_run(system, tile, row, column, x) : 1;
        draw_tiles(system, scroller, tile, x, row, count);
        tilemap_spend(system, TILEMAP_MAP_LOOP);
        column += count;
        x += count * TILEMAP_TILE_SIZE;
    }
}

void tilemap_draw(gf_system *system, tilemap_scroller *scroller) {
    if (scroller->paging == TILEMAP_PER_FRAME) {
        page_in(system, TILEMAP_ART_PAGE);
    }
    for (int row = 0; row < scroller->rows; row++) {
        draw_row(system, scroller, row);
        /* A row that the beam has reached may not show whole until the next frame. */
        const unsigned first_line = (unsigned)(GF_SAM_FIRST_LINE + row * TILEMAP_TILE_SIZE);
        const uint32_t frame = gf_frame(system) + (gf_raster_line(system) >= first_line);
        if (frame > scroller->shown_frame) {
            scroller->shown_frame = frame;
        }
    }
}
