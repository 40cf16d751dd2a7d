#include "vice/sight.h"

#include <string.h>

enum { BANK = 0xC000 };

gf_c64_source gf_split_source(const gf_splits *splits, unsigned index) {
    const unsigned at = index - GF_SIGHT_SPLIT;
    if (at >= GF_SIGHT_SHAPES) {
        return splits->sprite_source[(at - GF_SIGHT_SHAPES) / GF_SHAPE_SIZE];
    }
    const unsigned cell = at < GF_SIGHT_COLOURS ? at : (at - GF_SIGHT_GLYPHS) / GF_GLYPH_SIZE;
    return splits->row_source[cell / GF_C64_COLUMNS];
}

uint16_t gf_pointer_address(gf_c64_source source, unsigned sprite) {
    return (uint16_t)(source.screen + GF_C64_SPRITE_POINTERS + sprite);
}

uint16_t gf_sight_address(const uint8_t *ram, gf_c64_source source, unsigned index) {
    enum { EXTENDED_COLOUR_LINES = 0x0600 };
    if (index < GF_SIGHT_COLOURS) {
        return (uint16_t)(source.screen + index);
    }
    if (index >= GF_SIGHT_SHAPES) {
        const unsigned at = index - GF_SIGHT_SHAPES;
        const unsigned pointer = ram[gf_pointer_address(source, at / GF_SHAPE_SIZE)];
        return (uint16_t)((source.screen & BANK) | pointer << 6 | at % GF_SHAPE_SIZE);
    }
    const unsigned at = index - GF_SIGHT_GLYPHS;
    const unsigned code = ram[source.screen + at / GF_GLYPH_SIZE];
    const unsigned address =
        source.graphics | (source.mode & VIC_BMM ? at : code << 3 | at % GF_GLYPH_SIZE);
    return (uint16_t)(source.mode & VIC_ECM ? address & ~(unsigned)EXTENDED_COLOUR_LINES : address);
}

typedef struct memory {
    const uint8_t *ram, *chargen;
} memory;

static void fetch(uint8_t *to, memory from, gf_c64_source source, unsigned index, size_t size) {
    const uint16_t address = gf_sight_address(from.ram, source, index);
    const bool in_rom = (address & 0x7000) == 0x1000;
    memcpy(to + index, in_rom ? from.chargen + (address & 0xFFF) : from.ram + address, size);
}

static void fetch_glyphs(uint8_t *to, memory from, gf_c64_source source, unsigned row) {
    for (unsigned cell = row * GF_C64_COLUMNS; cell < (row + 1) * GF_C64_COLUMNS; cell++) {
        fetch(to, from, source, GF_SIGHT_GLYPHS + cell * GF_GLYPH_SIZE, GF_GLYPH_SIZE);
    }
}

static void fetch_shape(uint8_t *to, memory from, gf_c64_source source, unsigned sprite) {
    fetch(to, from, source, GF_SIGHT_SHAPES + sprite * GF_SHAPE_SIZE, GF_SHAPE_SIZE);
}

void gf_sight_from(gf_sight *sight, gf_screen *screen, const gf_c64_memories *memories,
                   const uint8_t *chargen, const gf_heard *heard) {
    const gf_c64_source source = gf_c64_source_of(memories);
    const memory from = {memories->ram, chargen};
    uint8_t *bytes = sight->bytes;
    memset(bytes, 0, GF_SIGHT_SPLIT);
    gf_c64_screen_from(memories, screen);
    memcpy(bytes + GF_SIGHT_CODES, screen->codes, GF_C64_CELLS);
    memcpy(bytes + GF_SIGHT_COLOURS, screen->colours, GF_C64_CELLS);
    for (int i = 0; i < screen->register_count; i++) {
        bytes[GF_SIGHT_REGISTERS + i] = screen->registers[i].value;
    }
    for (unsigned row = 0; row < GF_C64_ROWS; row++) {
        fetch_glyphs(bytes, from, source, row);
    }
    for (unsigned sprite = 0; sprite < GF_C64_SPRITES; sprite++) {
        if (memories->registers[VIC_SPRITE_ENABLE] >> sprite & 1) {
            fetch_shape(bytes, from, source, sprite);
        }
    }
    memcpy(bytes + GF_SIGHT_SID, heard->registers, GF_SID_REGISTERS);
    memcpy(bytes + GF_SIGHT_NOTES, heard->notes, GF_SID_VOICES);
}

void gf_sight_add_splits(gf_sight *sight, const gf_splits *splits, const uint8_t *ram,
                         const uint8_t *chargen) {
    const memory from = {ram, chargen};
    uint8_t *bytes = sight->bytes + GF_SIGHT_SPLIT;
    memset(bytes, 0, GF_SIGHT_SIZE - GF_SIGHT_SPLIT);
    for (unsigned row = 0; row < GF_C64_ROWS; row++) {
        if (splits->rows >> row & 1) {
            fetch(bytes, from, splits->row_source[row], row * GF_C64_COLUMNS, GF_C64_COLUMNS);
            fetch_glyphs(bytes, from, splits->row_source[row], row);
        }
    }
    for (unsigned sprite = 0; sprite < GF_C64_SPRITES; sprite++) {
        if (splits->sprites >> sprite & 1) {
            fetch_shape(bytes, from, splits->sprite_source[sprite], sprite);
        }
    }
}
