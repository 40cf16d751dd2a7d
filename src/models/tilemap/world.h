/* The map and its tiles, and where they are kept in the SAM's memory. */
#ifndef TILEMAP_WORLD_H
#define TILEMAP_WORLD_H

#include <goldframe/sam.h>

enum { TILEMAP_TILES = 128, TILEMAP_TILE_SIZE = 8, TILEMAP_TILE_BYTES = 4 /* a line */ };
enum { TILEMAP_ROWS = 24, TILEMAP_COLUMNS = 128 };

typedef struct tilemap_world {
    uint8_t map[TILEMAP_ROWS][TILEMAP_COLUMNS];
    uint8_t tiles[TILEMAP_TILES][TILEMAP_TILE_SIZE][TILEMAP_TILE_SIZE]; /* CLUT entries */
} tilemap_world;

typedef enum tilemap_paging { TILEMAP_PER_TILE, TILEMAP_PER_FRAME } tilemap_paging;

/* The screen stays in sections A and B. The art takes section C when its page is in. The map is in
 * section D: of its own pair of pages, or beside the art if paging is per frame. */
enum { TILEMAP_MAP_PAGE = 0, TILEMAP_ART_PAGE = 5, TILEMAP_SCREEN_PAGE = 8 };

/* Each line of a tile a..h is prepared three ways. */
typedef enum tilemap_form {
    TILEMAP_PLAIN,   /* ab cd ef gh */
    TILEMAP_SHIFTED, /* -a bc de fg h- */
    TILEMAP_IN_RUN,  /* -a bc de fg ha */
} tilemap_form;

uint16_t tilemap_map_address(int row, int column);
uint16_t tilemap_art_address(uint8_t tile, tilemap_form form, int line);

/* The scene in map.txt and tiles.txt. */
void tilemap_built_in_world(tilemap_world *world);
extern const uint8_t tilemap_colours[GF_SAM_CLUT_SIZE];
/* Takes no time, like loading from disk. It leaves the map's page in. */
void tilemap_load_world(gf_system *system, const tilemap_world *world, tilemap_paging paging);

#endif
