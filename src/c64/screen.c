#include "c64/screen.h"

#include "c64/registers.h"

#include <string.h>

static bool is_ever_changing(unsigned index) {
    return index == VIC_RASTER || index == VIC_LIGHT_PEN_X || index == VIC_LIGHT_PEN_Y ||
           index == VIC_IRQ_FLAGS || index == VIC_SPRITE_HITS || index == VIC_GRAPHICS_HITS;
}

static void read_registers(const gf_c64_memories *memories, gf_screen *screen) {
    static const char hex[] = "0123456789abcdef";
    screen->register_count = 0;
    for (unsigned index = 0; index < VIC_REGISTERS; index++) {
        /* Bit 7 of $D011 belongs to the raster line. */
        const unsigned ignored = index == VIC_CONTROL_Y ? 0x80 : gf_vic_unused_bits(index);
        if (!is_ever_changing(index)) {
            screen->registers[screen->register_count++] =
                (gf_register){{'d', '0', hex[index >> 4], hex[index & 15]},
                              (uint8_t)(memories->registers[index] & ~ignored)};
        }
    }
    screen->registers[screen->register_count++] =
        (gf_register){"bank", (uint8_t)(gf_c64_screen_address(memories) >> 14)};
}

uint16_t gf_c64_screen_address(const gf_c64_memories *memories) {
    return (uint16_t)(gf_c64_bank(memories->bank_port, memories->bank_direction) |
                      gf_vic_matrix(memories->registers));
}

void gf_c64_screen_from(const gf_c64_memories *memories, gf_screen *screen) {
    const uint8_t control_y = memories->registers[VIC_CONTROL_Y];
    const uint8_t control_x = memories->registers[VIC_CONTROL_X];
    const uint16_t address = gf_c64_screen_address(memories);
    screen->rows = GF_C64_ROWS;
    screen->columns = GF_C64_COLUMNS;
    for (int row = 0; row < GF_C64_ROWS; row++) {
        screen->row[row] = (gf_screen_row){
            .is_text = !(control_y & VIC_BMM),
            .address = (uint32_t)(address + row * GF_C64_COLUMNS),
            .left = (int16_t)(VIC_TEXT_X + (control_x & VIC_SCROLL)),
            .line = (int16_t)(VIC_FIRST_BAD_LINE + (control_y & VIC_SCROLL) + 8 * row),
            .cell_width = 8,
            .height = 8,
        };
    }
    memcpy(screen->codes, memories->ram + address, GF_C64_CELLS);
    screen->has_colours = true;
    for (int cell = 0; cell < GF_C64_CELLS; cell++) {
        screen->colours[cell] = memories->colour_ram[cell] & 15;
    }
    read_registers(memories, screen);
}

gf_c64_memories gf_c64_memories_of(const gf_system *system) {
    const gf_c64_state *c64 = gf_c64_of_const(system);
    return (gf_c64_memories){c64->vic.registers, c64->cias[1].port[0], c64->cias[1].direction[0],
                             c64->ram, c64->colour_ram};
}

void gf_c64_read_screen(const gf_system *system, gf_screen *screen) {
    const gf_c64_memories memories = gf_c64_memories_of(system);
    gf_c64_screen_from(&memories, screen);
}

static gf_c64_source source_of(uint16_t screen, unsigned memory, unsigned control) {
    const unsigned graphics = (memory & (control & VIC_BMM ? 0x08U : 0x0EU)) << 10;
    return (gf_c64_source){screen, (uint16_t)((screen & 0xC000U) | graphics),
                           (uint8_t)(control & (VIC_BMM | VIC_ECM))};
}

gf_c64_source gf_c64_source_of(const gf_c64_memories *memories) {
    return source_of(gf_c64_screen_address(memories), memories->registers[VIC_MEMORY],
                     memories->registers[VIC_CONTROL_Y]);
}

bool gf_c64_source_holds(gf_c64_source source, uint16_t address) {
    enum { SCREEN = 0xFC00, FONT = 0xF800, BITMAP = 0xE000 };
    return (address & SCREEN) == source.screen ||
           (address & (source.mode & VIC_BMM ? BITMAP : FONT)) == source.graphics;
}

bool gf_c64_last_fetch(const gf_system *system, int row, gf_c64_fetch *fetch) {
    const gf_vic *vic = &gf_c64_of_const(system)->vic;
    const gf_vic_row *last = &vic->rows[row];
    *fetch = (gf_c64_fetch){source_of(last->matrix, last->memory, last->control), last->sprites};
    return last->time != 0 &&
           vic->time - last->time <= gf_region_frame_cycles(system->config->region);
}

/* Goldens store these, so an entry must never change, and none may be added. */
const char *gf_c64_character(uint8_t code) {
    /* clang-format off */
    static const char *const characters[256] = {
        "@", "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O",
        "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z", "[", "£", "]", "↑", "←",
        " ", "!", "\"", "#", "$", "%", "&", "'", "(", ")", "*", "+", ",", "-", ".", "/",
        "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", ":", ";", "<", "=", ">", "?",
        [0x40] = "─", "♠", "┃", "━",
        [0x49] = "╮", "╰", "╯", [0x4D] = "╲", "╱",
        [0x51] = "●", [0x53] = "♥", [0x55] = "╭", "╳", "○", "♣", [0x5A] = "♦", "┼",
        [0x5D] = "│", "π", "◥",
        [0x61] = "▌", "▄", "▔", "▁", "▏", "▒", "▕", [0x69] = "◤",
        [0x6B] = "├", "▗", "└", "┐", "▂", "┌", "┴", "┬", "┤", "▎", "▍",
        [0x79] = "▃", [0x7B] = "▖", "▝", "┘", "▘", "▚",
        [0x81] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o",
        "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
        [0xA0] = "█", [0xD1] = "◘", [0xD7] = "◙", [0xDF] = "◣",
        [0xE1] = "▐", "▀", "▇", [0xE6] = "▓", "▉", [0xE9] = "◢", "▊", [0xEC] = "▛",
        [0xF7] = "▆", "▅", [0xFB] = "▜", "▙", [0xFE] = "▟", "▞",
    };
    /* clang-format on */
    return characters[code];
}
