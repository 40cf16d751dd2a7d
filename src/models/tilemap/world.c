#include "world.h"

#include <string.h>

enum { ART = 0x8000, MAP = 0xC000, TILE_STRIDE = 128, LINE_STRIDE = 16, FORM_STRIDE = 5 };

extern const char tilemap_map[], tilemap_tiles[];

/* Red, green and blue from 0 to 3, and the bright bit. */
#define COLOUR(r, g, b, bright)                                                                 \
    (((g)&2) << 5 | ((r)&2) << 4 | ((b)&2) << 3 | (bright) << 3 | ((g)&1) << 2 | ((r)&1) << 1 | \
     ((b)&1))

const uint8_t tilemap_colours[GF_SAM_CLUT_SIZE] = {
    COLOUR(0, 0, 0, 0), COLOUR(0, 0, 1, 0), COLOUR(1, 0, 2, 0), COLOUR(2, 1, 2, 0),
    COLOUR(3, 1, 1, 1), COLOUR(3, 2, 1, 1), COLOUR(3, 3, 1, 1), COLOUR(3, 3, 3, 1),
    COLOUR(1, 1, 2, 0), COLOUR(2, 2, 3, 0), COLOUR(0, 1, 1, 0), COLOUR(0, 2, 1, 0),
    COLOUR(2, 3, 1, 0), COLOUR(1, 0, 0, 1), COLOUR(2, 1, 0, 1), COLOUR(0, 1, 2, 1),
};

uint16_t tilemap_map_address(int row, int column) {
    return (uint16_t)(MAP + row * TILEMAP_COLUMNS + column % TILEMAP_COLUMNS);
}

uint16_t tilemap_art_address(uint8_t tile, tilemap_form form, int line) {
    return (uint16_t)(ART + tile * TILE_STRIDE + line * LINE_STRIDE + (int)form * FORM_STRIDE);
}

/* Takes the next word, skipping comments from ';' to the end of the line. "" at the end. */
static const char *next_word(const char **text) {
    const char *word = *text + strspn(*text, " \r\n");
    while (*word == ';') {
        word += strcspn(word, "\n");
        word += strspn(word, " \r\n");
    }
    *text = word + strcspn(word, " \r\n");
    return word;
}

static void read_tiles(tilemap_world *world, const char *text) {
    for (const char *names = next_word(&text); *names != '\0'; names = next_word(&text)) {
        const size_t count = (size_t)(text - names);
        for (int y = 0; y < TILEMAP_TILE_SIZE; y++) {
            for (size_t i = 0; i < count; i++) {
                const char *digit = next_word(&text);
                uint8_t *line = world->tiles[(uint8_t)names[i] % TILEMAP_TILES][y];
                for (int x = 0; x < TILEMAP_TILE_SIZE && digit < text; x++, digit++) {
                    line[x] = (*digit <= '9' ? *digit - '0' : *digit - 'A' + 10) & 0x0F;
                }
            }
        }
    }
}

void tilemap_built_in_world(tilemap_world *world) {
    memset(world, 0, sizeof *world);
    read_tiles(world, tilemap_tiles);
    const char *text = tilemap_map;
    for (int row = 0; row < TILEMAP_ROWS; row++) {
        const char *name = next_word(&text);
        for (int column = 0; column < TILEMAP_COLUMNS && name < text; column++) {
            world->map[row][column] = (uint8_t)*name++ % TILEMAP_TILES;
        }
    }
}

static void load_line(gf_system *system, uint8_t tile, int line, const uint8_t *pixels) {
    uint8_t plain[TILEMAP_TILE_BYTES];
    uint8_t shifted[TILEMAP_TILE_BYTES + 1] = {0};
    for (int i = 0; i < TILEMAP_TILE_BYTES; i++) {
        plain[i] = (uint8_t)(pixels[2 * i] << 4 | pixels[2 * i + 1]);
        shifted[i] |= pixels[2 * i];
        shifted[i + 1] = (uint8_t)(pixels[2 * i + 1] << 4);
    }
    gf_store_bytes(system, tilemap_art_address(tile, TILEMAP_PLAIN, line), plain, sizeof plain);
    gf_store_bytes(system, tilemap_art_address(tile, TILEMAP_SHIFTED, line), shifted,
                   sizeof shifted);
    shifted[TILEMAP_TILE_BYTES] |= pixels[0];
    gf_store_bytes(system, tilemap_art_address(tile, TILEMAP_IN_RUN, line), shifted,
                   sizeof shifted);
}

void tilemap_load_world(gf_system *system, const tilemap_world *world, tilemap_paging paging) {
    gf_sam_out(system, GF_SAM_HMPR, TILEMAP_ART_PAGE);
    for (int tile = 0; tile < TILEMAP_TILES; tile++) {
        for (int line = 0; line < TILEMAP_TILE_SIZE; line++) {
            load_line(system, (uint8_t)tile, line, world->tiles[tile][line]);
        }
    }
    if (paging == TILEMAP_PER_TILE) {
        gf_sam_out(system, GF_SAM_HMPR, TILEMAP_MAP_PAGE);
    }
    for (int row = 0; row < TILEMAP_ROWS; row++) {
        gf_store_bytes(system, tilemap_map_address(row, 0), world->map[row], TILEMAP_COLUMNS);
    }
}
