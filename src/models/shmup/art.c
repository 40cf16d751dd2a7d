/* Reads art.txt into the character set and the sprite blocks. That file explains its own form. */
#include "shmup.h"

#include <stdlib.h>
#include <string.h>

enum { GLYPH_SIZE = 8, GLYPHS = 256, ROM_GLYPHS = 64, BLOCK_SIZE = 64 };

extern const char shmup_art[];

static void clear(gf_system *system, unsigned address, unsigned size) {
    for (unsigned i = 0; i < size; i++) {
        gf_store(system, (uint16_t)(address + i), 0);
    }
}

/* Returns the address after the row. */
static unsigned store_row(gf_system *system, unsigned address, const char *row, size_t length) {
    unsigned bits = 1; /* this marker leaves the byte when it is full */
    for (size_t i = 0; i < length; i++) {
        const char pixel = row[i];
        if (pixel == '-' || pixel == '#') {
            bits = bits << 1 | (pixel == '#');
        } else if (strchr(".+o@", pixel) != NULL) {
            bits = bits << 2 | (pixel == '@' ? 3U : pixel == 'o' ? 2U : pixel == '+');
        }
        if (bits > 0xFF) {
            gf_store(system, (uint16_t)address++, (uint8_t)bits);
            bits = 1;
        }
    }
    return address;
}

void shmup_load_art(gf_system *system) {
    clear(system, CHARSET, GLYPHS * GLYPH_SIZE);
    clear(system, SPRITE_ART, (LAST_BLOCK + 1 - SHIP_BLOCK) * BLOCK_SIZE);
    gf_store_bytes(system, CHARSET, gf_c64_character_rom(system), ROM_GLYPHS * GLYPH_SIZE);
    unsigned address = 0;
    for (const char *line = shmup_art; *line != '\0'; line += strspn(line, "\r\n")) {
        const size_t length = strcspn(line, "\r\n");
        if (line[0] == 'G' || line[0] == 'S') {
            const unsigned number = (unsigned)strtoul(line + 1, NULL, 10);
            address = line[0] == 'G' ? CHARSET + number * GLYPH_SIZE
                                     : SPRITE_ART + (number - SHIP_BLOCK) * BLOCK_SIZE;
        } else if (line[0] != ';') {
            address = store_row(system, address, line, length);
        }
        line += length;
    }
}
