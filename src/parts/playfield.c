/* Written for cc65 too: `register` pointers, GF_LOCAL and byte indices keep its code fast. */
#include <goldframe/playfield.h>

#include <string.h>

#define ROW(field, y) ((field)->tiles + (field)->row_starts[y])
/* A place left of or above the field wraps to a large number. */
#define PLACE(across, down, left, top, cell)                                             \
    ((across) = (uint8_t)((cell)->x), (across) += (left), (down) = (uint8_t)((cell)->y), \
     (down) += (top))

bool gf_playfield_init(gf_playfield *field, uint8_t width, uint8_t height) {
    uint8_t y;
    memset(field, 0, sizeof(*field));
    if ((uint16_t)width * height > GF_C64_CELLS) {
        return false;
    }
    field->width = width;
    field->height = height;
    for (y = 1; y < height; ++y) {
        field->row_starts[y] = (uint16_t)(field->row_starts[y - 1] + width);
    }
    return true;
}

uint8_t gf_playfield_get(register const gf_playfield *field, uint8_t x, uint8_t y) {
    return ROW(field, y)[x];
}

void gf_playfield_set(register gf_playfield *field, uint8_t x, uint8_t y, uint8_t tile) {
    ROW(field, y)[x] = tile;
}

gf_fit gf_playfield_fit(register const gf_playfield *field, const gf_piece *piece,
                        uint8_t *passed) {
    register const gf_offset *cell = piece->cells;
    register const uint16_t *row_starts = field->row_starts;
    GF_LOCAL uint16_t index;
    GF_LOCAL uint8_t width, height, left, top, count, i, x, y, fit;
    width = field->width;
    height = field->height;
    left = (uint8_t)piece->x;
    top = (uint8_t)piece->y;
    count = piece->count;
    fit = GF_FITS;
    for (i = 0; i != count; ++i, ++cell) {
        PLACE(x, y, left, top, cell);
        if (x >= width || y >= height) {
            fit = GF_OUTSIDE;
            break;
        }
        index = row_starts[y];
        index += x;
        if (field->tiles[index] != GF_EMPTY_TILE) {
            fit = GF_BLOCKED;
            break;
        }
    }
    *passed = i;
    return (gf_fit)fit;
}

uint8_t gf_playfield_drop(register const gf_playfield *field, const gf_piece *piece,
                          uint16_t *probes) {
    register const gf_offset *cell = piece->cells;
    register const uint8_t *tile;
    GF_LOCAL uint16_t index, read;
    GF_LOCAL uint8_t width, height, left, top, distance, i, x, y, fallen;
    width = field->width;
    distance = height = field->height;
    left = (uint8_t)piece->x;
    top = (uint8_t)piece->y;
    *probes = read = 0;
    for (i = piece->count; i != 0; --i, ++cell) {
        PLACE(x, y, left, top, cell);
        if (x >= width || y >= height) {
            return 0;
        }
        index = field->row_starts[y];
        index += x;
        tile = field->tiles + index;
        fallen = height;
        fallen -= y;
        if (--fallen < distance) {
            distance = fallen;
        }
        for (fallen = 0; fallen != distance; ++fallen) {
            tile += width;
            if (*tile != GF_EMPTY_TILE) {
                ++read;
                break;
            }
        }
        read += fallen;
        distance = fallen;
    }
    *probes = read;
    return distance;
}

void gf_playfield_lock(register gf_playfield *field, register const gf_piece *piece) {
    register const gf_offset *cell = piece->cells;
    GF_LOCAL uint8_t i, x, y;
    for (i = piece->count; i != 0; --i, ++cell) {
        PLACE(x, y, (uint8_t)piece->x, (uint8_t)piece->y, cell);
        if (x < field->width && y < field->height) {
            ROW(field, y)[x] = piece->tile;
        }
    }
}

uint8_t gf_playfield_filled(register const gf_playfield *field, uint8_t y) {
    register const uint8_t *row = ROW(field, y);
    GF_LOCAL uint8_t width, x;
    width = field->width;
    x = 0;
    while (x != width && row[x] != GF_EMPTY_TILE) {
        ++x;
    }
    return x;
}

void gf_playfield_fill_row(register gf_playfield *field, uint8_t y, uint8_t tile) {
    memset(ROW(field, y), tile, field->width);
}

void gf_playfield_copy_row(register gf_playfield *field, uint8_t to, uint8_t from) {
    if (to != from) {
        memcpy(ROW(field, to), ROW(field, from), field->width);
    }
}
