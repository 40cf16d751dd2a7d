#include "art.h"

enum { IMAGE_BYTES = 64, IMAGE_WIDTH = 3, IMAGE_LINES = 21, PIXELS_PER_BYTE = 4 };
enum { DIGIT_ROWS = 9, DIGIT_WIDTH = 8, DIGIT_PITCH = 9, NOISE_IMAGES = 8, CELL_LINES = 8 };

/* The two bits of a multicolour pixel. */
typedef enum ink { CLEAR, SHADE, OWN_COLOUR } ink;

/* From BINTRIS_SOLID on. */
static const uint8_t glyphs[][CELL_LINES] = {
    {0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF},
    {0xFE, 0x8E, 0xBE, 0xBE, 0xFE, 0xFE, 0xFE, 0x00},
    {0x00, 0x00, 0x00, 0x00, 0x00, 0x01, 0x02, 0x04},
    {0x00, 0x00, 0x00, 0x00, 0x00, 0xFF, 0x00, 0x00},
    {0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x40, 0x20},
    {0x04, 0x04, 0x04, 0x04, 0x04, 0x04, 0x04, 0x04},
    {0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x20},
    {0x04, 0x02, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00},
    {0x00, 0x00, 0xFF, 0x00, 0x00, 0x00, 0x00, 0x00},
    {0x20, 0x40, 0x80, 0x00, 0x00, 0x00, 0x00, 0x00},
    {0xFE, 0x82, 0x82, 0x82, 0x82, 0x82, 0xFE, 0x00},
};

/* clang-format off */
/* Four multicolour sprites side by side: '#' is white, '+' grey. */
static const char logo[IMAGE_LINES][BINTRIS_LOGO_SPRITES * IMAGE_WIDTH * PIXELS_PER_BYTE + 1] = {
    "                                                ",
    "#####  #### ##   ## ###### #####  ####  #####   ",
    "###### #### ##   ## ###### ###### #### ######   ",
    "###### #### ###  ## ###### ###### #### ######   ",
    "##  ##  ##  ###  ##   ##   ##  ##  ##  ##       ",
    "##  ##  ##  ###  ##   ##   ##  ##  ##  ##       ",
    "##  ##  ##  #### ##   ##   ##  ##  ##  ##       ",
    "##  ##  ##  #### ##   ##   ##  ##  ##  ##       ",
    "#####   ##  #### ##   ##   ######  ##  #####    ",
    "+++++   ++  ++ + ++   ++   ++++++  ++  ++++++   ",
    "######  ##  ## ####   ##   #####   ##   #####   ",
    "##  ##  ##  ## ####   ##   ## ##   ##      ##   ",
    "++  ++  ++  ++ ++++   ++   ++ ++   ++      ++   ",
    "##  ##  ##  ##  ###   ##   ## ###  ##      ##   ",
    "++  ++  ++  ++  +++   ++   ++  ++  ++      ++   ",
    "++++++ ++++ ++  +++   ++   ++  ++ ++++ ++++++ ##",
    "++++++ ++++ ++   ++   ++   ++  ++ ++++ ++++++ ##",
    "+++++  ++++ ++   ++   ++   ++  ++ ++++ +++++  ##",
    "                                                ",
    "++++ ++ ++++ ++++ ++ ++ ++++ ++ ++++ ++++ ++ +++",
    "                                                ",
};

/* Each row is shown on two lines, with a shadow below and to the right. */
static const char digits[DIGIT_ROWS][10 * DIGIT_PITCH] = {
    " ######     ##     ######   ######  ##   ##  ########  ######  ########  ######   ###### ",
    "########  ####    ######## ######## ##   ##  ######## ######## ######## ######## ########",
    "##    ##  ####    ##    ##       ## ##   ##  ##       ##             ## ##    ## ##    ##",
    "##  # ##    ##         ###   #####  ##   ##  #######  #######       ###  ######  ##    ##",
    "## ## ##    ##      #####    ###### ######## ######## ########     ###  ######## ########",
    "## #  ##    ##     ####          ## ########       ## ##    ##    ###   ##    ##  #######",
    "##    ##    ##    ###      ##    ##      ##  ##    ## ##    ##    ##    ##    ##       ##",
    "########  ######  ######## ########      ##  ######## ########    ##    ######## ########",
    " ######   ######  ########  ######       ##   ######   ######     ##     ######   ###### ",
};
/* clang-format on */

static ink logo_ink(unsigned sprite, unsigned x, unsigned line) {
    const char pixel = logo[line][sprite * IMAGE_WIDTH * PIXELS_PER_BYTE + x];
    return pixel == '#' ? OWN_COLOUR : pixel == '+' ? SHADE : CLEAR;
}

/* A place left of or above the digit wraps to a large number. */
static bool digit_covers(unsigned digit, unsigned x, unsigned line) {
    return x < DIGIT_WIDTH && line / 2 < DIGIT_ROWS &&
           digits[line / 2][digit * DIGIT_PITCH + x] == '#';
}

static ink digit_ink(unsigned digit, unsigned x, unsigned line) {
    if (digit_covers(digit, x, line)) {
        return OWN_COLOUR;
    }
    return digit_covers(digit, x - 1, line - 2) ? SHADE : CLEAR;
}

static uint16_t image_address(unsigned image, unsigned line, unsigned byte) {
    return (uint16_t)(image * IMAGE_BYTES + line * IMAGE_WIDTH + byte);
}

static void install_images(gf_system *system, bintris_image first, unsigned count,
                           ink (*ink_at)(unsigned image, unsigned x, unsigned line)) {
    for (unsigned image = 0; image < count; image++) {
        for (unsigned at = 0; at < IMAGE_LINES * IMAGE_WIDTH; at++) {
            const unsigned line = at / IMAGE_WIDTH, byte = at % IMAGE_WIDTH;
            unsigned bits = 0;
            for (unsigned pixel = 0; pixel < PIXELS_PER_BYTE; pixel++) {
                bits = bits << 2 | ink_at(image, byte * PIXELS_PER_BYTE + pixel, line);
            }
            gf_spend_and_store(system, BINTRIS_BOOT_BYTE, image_address(first + image, line, byte),
                               (uint8_t)bits);
        }
    }
}

static void install_glyphs(gf_system *system, unsigned code, const uint8_t *bytes, uint32_t size) {
    gf_spend_times(system, BINTRIS_BOOT_BYTE, size);
    gf_store_bytes(system, (uint16_t)(BINTRIS_FONT + code * CELL_LINES), bytes, size);
}

void bintris_install_art(gf_system *system) {
    install_glyphs(system, 0, gf_c64_character_rom(system), BINTRIS_SOLID * CELL_LINES);
    install_glyphs(system, BINTRIS_SOLID, (const uint8_t *)glyphs, sizeof glyphs);
    install_images(system, BINTRIS_LOGO_IMAGE, BINTRIS_LOGO_SPRITES, logo_ink);
    install_images(system, BINTRIS_DIGIT_IMAGE, 10, digit_ink);
    for (unsigned line = 0; line < CELL_LINES; line++) {
        gf_spend_and_store(system, BINTRIS_BOOT_BYTE, image_address(BINTRIS_BIT_IMAGE, line, 0),
                           0xFF);
    }
}

/* The eight images of static are a hash of the place. */
static uint8_t noise(unsigned image, unsigned line, unsigned byte) {
    const uint32_t mixed = (image_address(image, line, byte) + 1U) * 0x9E3779B1U;
    return (uint8_t)((mixed ^ mixed >> 15) * 0x85EBCA6BU >> 24);
}

void bintris_draw_noise(gf_system *system, const bintris_game *game) {
    const unsigned first = (unsigned)(BINTRIS_COLLAPSE_FRAMES - game->collapse_left) / 2;
    /* A byte of a sprite is as wide as a cell of the board. */
    for (unsigned column = 0; column < BINTRIS_NOISE_SPRITES * IMAGE_WIDTH; column++) {
        const unsigned sprite = column / IMAGE_WIDTH, byte = column % IMAGE_WIDTH;
        for (unsigned line = 0; line < CELL_LINES; line++) {
            const uint8_t bits = noise((first + sprite) % NOISE_IMAGES, line, byte);
            gf_spend_and_store(system, BINTRIS_NOISE_BYTE,
                               image_address(BINTRIS_NOISE_IMAGE + sprite, line, byte),
                               column < game->width ? bits : 0);
        }
    }
}
