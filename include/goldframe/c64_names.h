/* Names for the C64's addresses and colours. Compiles for the host and for the C64. */
#ifndef GOLDFRAME_C64_NAMES_H
#define GOLDFRAME_C64_NAMES_H

/* Macros, because an enum on the C64 cannot exceed $7FFF. */
#define GF_C64_PORT_DIRECTION 0x0000U
#define GF_C64_PORT 0x0001U
#define GF_C64_KERNAL_IRQ_VECTOR 0x0314U
#define GF_C64_KERNAL_NMI_VECTOR 0x0318U
#define GF_C64_SCREEN 0x0400U /* at power-on */
#define GF_C64_SPRITE_X(n) (0xD000U + 2U * (n))
#define GF_C64_SPRITE_Y(n) (0xD001U + 2U * (n))
#define GF_C64_SPRITE_X_HIGH 0xD010U
#define GF_C64_CONTROL_Y 0xD011U
#define GF_C64_RASTER 0xD012U
#define GF_C64_SPRITE_ENABLE 0xD015U
#define GF_C64_CONTROL_X 0xD016U
#define GF_C64_SPRITE_EXPAND_Y 0xD017U
#define GF_C64_MEMORY 0xD018U
#define GF_C64_IRQ_FLAGS 0xD019U
#define GF_C64_IRQ_MASK 0xD01AU
#define GF_C64_SPRITE_BEHIND 0xD01BU
#define GF_C64_SPRITE_MULTICOLOUR 0xD01CU
#define GF_C64_SPRITE_EXPAND_X 0xD01DU
#define GF_C64_SPRITE_HITS 0xD01EU
#define GF_C64_GRAPHICS_HITS 0xD01FU
#define GF_C64_BORDER 0xD020U
#define GF_C64_BACKGROUND(n) (0xD021U + (n))
#define GF_C64_SPRITE_SHARED_COLOUR(n) (0xD025U + (n))
#define GF_C64_SPRITE_COLOUR(n) (0xD027U + (n))
#define GF_C64_SID 0xD400U
#define GF_C64_COLOUR_RAM 0xD800U
#define GF_C64_JOYSTICK 0xDC00U /* port 2, active low */
#define GF_C64_CIA_1 0xDC00U
#define GF_C64_CIA_2 0xDD00U
#define GF_C64_BANK 0xDD00U
#define GF_C64_NMI_VECTOR 0xFFFAU
#define GF_C64_IRQ_VECTOR 0xFFFEU

enum { GF_C64_COLUMNS = 40, GF_C64_ROWS = 25, GF_C64_CELLS = 1000 };
enum { GF_C64_SPRITES = 8, GF_C64_SPRITE_POINTERS = 0x3F8 /* from the screen's start */ };

typedef enum gf_c64_colour {
    GF_BLACK,
    GF_WHITE,
    GF_RED,
    GF_CYAN,
    GF_PURPLE,
    GF_GREEN,
    GF_BLUE,
    GF_YELLOW,
    GF_ORANGE,
    GF_BROWN,
    GF_LIGHT_RED,
    GF_DARK_GREY,
    GF_GREY,
    GF_LIGHT_GREEN,
    GF_LIGHT_BLUE,
    GF_LIGHT_GREY
} gf_c64_colour;

/* The screen code of a capital, digit or punctuation mark, in ASCII or PETSCII. */
#define GF_C64_CODE(character) ((uint8_t)((character) >= 0x40 ? (character)&0x1F : (character)))

#endif
