#include "c64/colours.h"

#include "base/limits.h"

#include <string.h>

const char *const gf_c64_colour_names[GF_C64_COLOURS] = {
    "black", "white",       "red",        "cyan",      "purple",    "green",
    "blue",  "yellow",      "orange",     "brown",     "light red", "dark grey",
    "grey",  "light green", "light blue", "light grey"};

const uint8_t gf_c64_power_on_colours[15] = {14, 6, 1, 2, 3, 4, 0, 1, 2, 3, 4, 5, 6, 7, 12};

/* Read off x64sc's screenshots: its default (an 8565), -model pal (a 6569), ntsc and oldntsc. */
static const gf_c64_palette palettes[] = {
    {"vice-3.10",
     {0x000000, 0xFFFFFF, 0xAF3C58, 0x7EF3D6, 0xAA40F5, 0x62D532, 0x2C3DEC, 0xFFFF46, 0xB7631E,
      0x775300, 0xEE7B95, 0x626262, 0x949494, 0xB7FF86, 0x7385FF, 0xCDCDCD}},
    {"vice-3.10-6569",
     {0x000000, 0xFFFFFF, 0xAB3C65, 0x87F0CB, 0xB23DEF, 0x5ED638, 0x3A31FF, 0xFFFF3B, 0xB76418,
      0x814C00, 0xEA79A3, 0x626262, 0x949494, 0xB2FF8D, 0x8178FF, 0xCDCDCD}},
    {"vice-3.10-ntsc",
     {0x000000, 0xFFFFFF, 0xA94764, 0x8AE6CB, 0x9A58B9, 0x72BD67, 0x1949B4, 0xFFF88D, 0xC46241,
      0x974000, 0xE686A3, 0x626262, 0x949494, 0xC6FFBA, 0x6291FB, 0xCDCDCD}},
    {"vice-3.10-ntsc-old",
     {0x000000, 0xFFFFFF, 0x92314E, 0xB2FFF3, 0xC683E5, 0x72BD67, 0x1949B4, 0xFFF88D, 0xF08D6D,
      0x974000, 0xE686A3, 0x4C4C4C, 0xA0A0A0, 0xC6FFBA, 0x6E9EFF, 0xF4F4F4}},
    {"vice-3.7.1",
     {0x000000, 0xFFFFFF, 0xBD516C, 0x91F5DC, 0xB855F6, 0x77DC46, 0x3E51F0, 0xFFFF5C, 0xC4792D,
      0x8A6700, 0xF08FA6, 0x777777, 0xA5A5A5, 0xC3FF99, 0x8898FF, 0xD5D5D5}},
    {"vice-3.7.1-6569",
     {0x000000, 0xFFFFFF, 0xBA507A, 0x99F3D3, 0xBF51F2, 0x72DD4D, 0x4D44FF, 0xFFFF4F, 0xC37A25,
      0x956200, 0xEE8EB2, 0x777777, 0xA5A5A5, 0xBEFF9F, 0x958DFF, 0xD5D5D5}},
    {"vice-3.7.1-ntsc",
     {0x000000, 0xFFFFFF, 0xA74764, 0x89E4CA, 0x9957B9, 0x71BC65, 0x1948B4, 0xFFF78C, 0xC36041,
      0x973F00, 0xE684A1, 0x616161, 0x939393, 0xC5FFB9, 0x608FFB, 0xCBCBCB}},
    {"vice-3.7.1-ntsc-old",
     {0x000000, 0xFFFFFF, 0x91304D, 0xB0FFF2, 0xC583E4, 0x71BC65, 0x1948B4, 0xFFF78C, 0xEE8C6C,
      0x973F00, 0xE684A1, 0x4B4B4B, 0xA0A0A0, 0xC5FFB9, 0x6C9CFF, 0xF3F3F3}},
};

bool gf_c64_palette_at(const gf_c64_palette *table, size_t count, unsigned index,
                       gf_palette *palette) {
    if (index >= count) {
        return false;
    }
    *palette = (gf_palette){.name = table[index].name, .count = GF_C64_COLOURS};
    memcpy(palette->rgb, table[index].rgb, sizeof table[index].rgb);
    return true;
}

bool gf_c64_builtin_palette(unsigned index, gf_palette *palette) {
    return gf_c64_palette_at(palettes, GF_COUNT(palettes), index, palette);
}
