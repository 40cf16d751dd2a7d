#include <goldframe/playfield.h>

#include <string.h>

bool gf_playfield_init(gf_playfield *field, uint8_t width, uint8_t height) {
    memset(field, 0, sizeof *field);
    if ((uint16_t)width * height > GF_C64_CELLS) {
        return false;
    }
    field->width = width;
    field->height = height;
    return true;
}

uint8_t gf_playfield_get(const gf_playfield *field, uint8_t x, uint8_t y) {
    return field->tiles[y * field->width + x];
}

void gf_playfield_set(gf_playfield *field, uint8_t x, uint8_t y, uint8_t tile) {
    field->tiles[y * field->width + x] = tile;
}

gf_fit gf_playfield_fit(const gf_playfield *field, const gf_piece *piece, uint8_t *passed) {
    for (*passed = 0; *passed < piece->count; ++*passed) {
        /* A place left of or above the field wraps to a large number. */
        const uint8_t x = (uint8_t)(piece->x + piece->cells[*passed].x);
        const uint8_t y = (uint8_t)(piece->y + piece->cells[*passed].y);
        if (x >= field->width || y >= field->height) {
            return GF_OUTSIDE;
        }
        if (gf_playfield_get(field, x, y) != GF_EMPTY_TILE) {
            return GF_BLOCKED;
        }
    }
    return GF_FITS;
}

void gf_playfield_lock(gf_playfield *field, const gf_piece *piece) {
    uint8_t i;
    for (i = 0; i < piece->count; i++) {
        const uint8_t x = (uint8_t)(piece->x + piece->cells[i].x);
        const uint8_t y = (uint8_t)(piece->y + piece->cells[i].y);
        if (x < field->width && y < field->height) {
            gf_playfield_set(field, x, y, piece->tile);
        }
    }
}
