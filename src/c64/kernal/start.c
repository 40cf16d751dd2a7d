/* BASIC's two appearances: what it leaves for a program that it runs, and what it does afterwards.
 * Measured in VICE 3.10 with Commodore's ROMs and -autostartprgmode 1, at the program's first
 * instruction. */
#include "c64/kernal/kernal.h"

#include "base/limits.h"
#include "c64/kernal/editor.h"
#include "c64/kernal/resets.h"
#include "c64/kernal/rows.h"

#include <string.h>

const gf_start gf_kernal_starts[] = {
    {"pal", 2970597},
    {"ntsc", 3083252},
    {"ntsc-old", 3083295},
    {"pal-6569", 2970597},
    {"ntsc-8562", 3083252},
    {"pal-n", 3085144},
    {NULL, 0},
};

typedef struct setting {
    uint16_t address, value; /* a value above 255 takes two bytes */
} setting;

static const setting kernal_settings[] = {
    {STOP_COLUMN, 0xFF},
    {OUTPUT_DEVICE, SCREEN_DEVICE},
    {0xAC, 0x0801},
    {0xAE, 0x080F}, /* what was loaded */
    {TAPE_BUFFER, 0x033C},
    {0xC2, 0xA0},
    {VECTOR_POINTER, 0xFD30},
    {LAST_KEY, 64},
    {INPUT_END, 3},
    {INPUT_ROW, 3},
    {INPUT_COLUMN, 3},
    {KEY_DOWN, 64},
    {CURSOR_HIDDEN, 1},
    {BLINK_COUNT, 2},
    {CODE_UNDER_CURSOR, ' '},
    {LINE_POINTER, 0x0518},
    {LAST_COLUMN, SHORT_LINE_END},
    {ROW, 7},
    {LAST_CHARACTER, RETURN_KEY},
    {COLOUR_POINTER, 0xD918},
    {MEMORY_BOTTOM, 0x0800},
    {MEMORY_TOP, 0xA000},
    {TEXT_COLOUR, GF_LIGHT_BLUE},
    {COLOUR_UNDER_CURSOR, GF_LIGHT_BLUE},
    {SCREEN_PAGE, GF_C64_SCREEN >> 8},
    {KEY_BUFFER_SIZE, 10},
    {REPEAT_COUNT, 4},
    {REPEAT_DELAY, 10},
    {DECODE_VECTOR, 0xEB48},
};

/* For a program that is the line 10 SYS 2061. BASIC's own code at $73 to $8A is left out. */
static const setting basic_settings[] = {
    /* Its conversion routines, and the address given to SYS. */
    {0x03, 0xB1AA},
    {0x05, 0xB391},
    {0x07, '"'},
    {0x0B, 0x4C},
    {0x0F, 4},
    {0x14, 0x080D},
    /* Strings. */
    {0x16, 0x19},
    {0x17, 0x16},
    {0x19, 10},
    {0x1A, 0xA376},
    {0x22, 0xA340},
    {0x24, 0xBDB3},
    /* The program, its variables, and the place in it. */
    {0x2B, 0x0801},
    {0x2D, 0x080F},
    {0x2F, 0x080F},
    {0x31, 0x080F},
    {0x33, 0xA000},
    {0x37, 0xA000},
    {0x39, 10},
    {0x3D, 0x0800},
    {0x41, 0x0800},
    {0x47, 0x24},
    {0x7A, 0x080A},
    /* Arithmetic, and the seed of RND. */
    {0x53, 3},
    {0x54, 0x4C},
    {0x61, 0x8C},
    {0x64, 0x0D08},
    {0x69, 0x808C},
    {0x6B, 0xC0},
    {0x71, 0xA305},
    {0x8B, 0x4F80},
    {0x8D, 0x52C7},
    {0x8F, 0x58},
    {0xFF, ' '},
    /* The line that was typed, and the vectors. */
    {0x200, 0x8A},
    {0x202, 0x4E},
    {0x300, 0xE38B},
    {0x302, 0xA483},
    {0x304, 0xA57C},
    {0x306, 0xA71A},
    {0x308, 0xA7E4},
    {0x30A, 0xAE86},
    {0x310, 0x4C},
    {0x311, 0xB248},
};

static const char *const first_rows[] = {
    "",    "    **** COMMODORE 64 BASIC V2 ****",
    "",    " 64K RAM SYSTEM  38911 BASIC BYTES FREE",
    "",    "READY.",
    "RUN",
};

static void apply(gf_system *system, const setting *settings, size_t count) {
    for (size_t i = 0; i < count; i++) {
        poke(system, settings[i].address, settings[i].value);
        if (settings[i].value > 0xFF) {
            poke(system, settings[i].address + 1U, settings[i].value >> 8);
        }
    }
}

static void fill(gf_system *system, unsigned from, unsigned end, uint8_t value) {
    for (unsigned address = from; address < end; address++) {
        poke(system, address, value);
    }
}

static void draw_screen(gf_system *system) {
    fill(system, GF_C64_SCREEN, GF_C64_SCREEN + GF_C64_CELLS, ' ');
    fill(system, GF_C64_COLOUR_RAM, GF_C64_COLOUR_RAM + GF_C64_CELLS, GF_LIGHT_BLUE);
    for (unsigned row = 0; row <= GF_C64_ROWS; row++) {
        const unsigned address = GF_C64_SCREEN + row * GF_C64_COLUMNS;
        const char *text = row < GF_COUNT(first_rows) ? first_rows[row] : "";
        for (unsigned column = 0; text[column] != '\0'; column++) {
            poke(system, address + column, GF_C64_CODE(text[column]));
        }
        poke(system, ROW_LINKS + row, STARTS_LINE | address >> 8);
    }
}

void gf_kernal_start(gf_system *system) {
    const gf_region *region = system->config->region;
    const bool pal = region->lines > 311;
    fill(system, 2, 0x100, 0);
    fill(system, 0x200, GF_C64_SCREEN, 0);
    apply(system, kernal_settings, GF_COUNT(kernal_settings));
    apply(system, basic_settings, GF_COUNT(basic_settings));
    static const char last_number_printed[] = "38911\0"
                                              "0000";
    gf_store_bytes(system, 0x100, (const uint8_t *)last_number_printed,
                   sizeof last_number_printed - 1);
    for (unsigned i = 0; i < GF_KERNAL_VECTOR_COUNT; i++) {
        poke_word(system, IRQ_VECTOR + 2 * i, gf_kernal_vectors[i]);
    }
    poke(system, IS_PAL, pal);
    poke(system, JIFFIES + 2, strcmp(region->name, "pal-n") == 0 ? 64 : pal ? 56 : 61);
    draw_screen(system);
}

void gf_kernal_ready(gf_system *system) {
    enum { DIRECT_MODE = 0x80 };
    for (const char *text = "\rREADY.\r\n"; *text != '\0'; text++) {
        gf_editor_print(system, (uint8_t)*text);
    }
    poke(system, MESSAGE_MODE, DIRECT_MODE);
    poke(system, INPUT_COLUMN, peek(system, COLUMN));
    poke(system, INPUT_ROW, peek(system, ROW));
    poke(system, CURSOR_HIDDEN, 0);
}
