#include "vice/sight.h"

#include <string.h>

enum { BANK = 0xC000, POINTERS = 0x3F8 };

uint16_t gf_pointer_address(const gf_c64_memories *memories, unsigned sprite) {
    return (uint16_t)(gf_c64_screen_address(memories) + POINTERS + sprite);
}

uint16_t gf_sight_address(const gf_c64_memories *memories, unsigned index) {
    enum { EXTENDED_COLOUR_LINES = 0x0600 };
    const uint16_t screen = gf_c64_screen_address(memories);
    if (index >= GF_SIGHT_SHAPES) {
        const unsigned at = index - GF_SIGHT_SHAPES;
        const unsigned pointer = memories->ram[gf_pointer_address(memories, at / GF_SHAPE_SIZE)];
        return (uint16_t)((screen & BANK) | pointer << 6 | at % GF_SHAPE_SIZE);
    }
    const unsigned at = index - GF_SIGHT_GLYPHS;
    const unsigned control = memories->registers[VIC_CONTROL_Y];
    const unsigned base = (memories->registers[VIC_MEMORY] & 0x0EU) << 10;
    const unsigned code = memories->ram[screen + at / GF_GLYPH_SIZE];
    const unsigned address =
        control & VIC_BMM ? (base & 0x2000) | at : base | code << 3 | at % GF_GLYPH_SIZE;
    return (uint16_t)((screen & BANK) |
                      (control & VIC_ECM ? address & ~(unsigned)EXTENDED_COLOUR_LINES : address));
}

static void fetch(uint8_t *to, const gf_c64_memories *memories, const uint8_t *chargen,
                  unsigned index, size_t size) {
    const uint16_t address = gf_sight_address(memories, index);
    const bool in_rom = (address & 0x7000) == 0x1000;
    memcpy(to + index, in_rom ? chargen + (address & 0xFFF) : memories->ram + address, size);
}

void gf_sight_from(gf_sight *sight, gf_screen *screen, const gf_c64_memories *memories,
                   const uint8_t *chargen, const gf_heard *heard) {
    uint8_t *bytes = sight->bytes;
    memset(sight, 0, sizeof *sight);
    gf_c64_screen_from(memories, screen);
    memcpy(bytes + GF_SIGHT_CODES, screen->codes, GF_C64_CELLS);
    memcpy(bytes + GF_SIGHT_COLOURS, screen->colours, GF_C64_CELLS);
    for (int i = 0; i < screen->register_count; i++) {
        bytes[GF_SIGHT_REGISTERS + i] = screen->registers[i].value;
    }
    for (unsigned index = GF_SIGHT_GLYPHS; index < GF_SIGHT_SHAPES; index += GF_GLYPH_SIZE) {
        fetch(bytes, memories, chargen, index, GF_GLYPH_SIZE);
    }
    for (unsigned sprite = 0; sprite < GF_C64_SPRITES; sprite++) {
        sight->pointers[sprite] = memories->ram[gf_pointer_address(memories, sprite)];
        if (memories->registers[VIC_SPRITE_ENABLE] >> sprite & 1) {
            fetch(bytes, memories, chargen, GF_SIGHT_SHAPES + sprite * GF_SHAPE_SIZE,
                  GF_SHAPE_SIZE);
        }
    }
    memcpy(bytes + GF_SIGHT_SID, heard->registers, GF_SID_REGISTERS);
    memcpy(bytes + GF_SIGHT_NOTES, heard->notes, GF_SID_VOICES);
}
