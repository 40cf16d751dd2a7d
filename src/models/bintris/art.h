/* The font and the sprite images, and where they are in memory. */
#ifndef BINTRIS_ART_H
#define BINTRIS_ART_H

#include "bintris.h"

enum { BINTRIS_FONT = 0x2000, BINTRIS_MEMORY_SETUP = 0x18 /* that font, and the usual screen */ };
enum { BINTRIS_LOGO_SPRITES = 4, BINTRIS_NOISE_SPRITES = 3 };

/* Screen codes after the letters and digits. */
typedef enum bintris_glyph {
    BINTRIS_SOLID = 64,
    BINTRIS_BRICK,
    BINTRIS_TOP_LEFT,
    BINTRIS_TOP,
    BINTRIS_TOP_RIGHT,
    BINTRIS_LEFT,
    BINTRIS_RIGHT,
    BINTRIS_BOTTOM_LEFT,
    BINTRIS_BOTTOM,
    BINTRIS_BOTTOM_RIGHT,
    BINTRIS_HOLLOW,
} bintris_glyph;

/* Sprite pointers. */
typedef enum bintris_image {
    BINTRIS_LOGO_IMAGE = 0xA0,
    BINTRIS_BIT_IMAGE = BINTRIS_LOGO_IMAGE + BINTRIS_LOGO_SPRITES,
    BINTRIS_NOISE_IMAGE,
    BINTRIS_DIGIT_IMAGE = BINTRIS_NOISE_IMAGE + BINTRIS_NOISE_SPRITES,
} bintris_image;

void bintris_install_art(gf_system *system);
/* Fills the noise sprites for this frame of a collapse, as wide as the board. */
void bintris_draw_noise(gf_system *system, const bintris_game *game);

#endif
