/* The overlay program's rules: pieces in a fixed order fall straight down until the field is full.
 */
#ifndef OVERLAY_RULES_H
#define OVERLAY_RULES_H

#include <goldframe/playfield.h>

enum { OVERLAY_WIDTH = 10, OVERLAY_HEIGHT = 20, OVERLAY_FIELD_ROW = 2, OVERLAY_FIELD_COLUMN = 10 };
enum { OVERLAY_SHAPES = 7, OVERLAY_MAX_SEQUENCE = 256 };

typedef struct overlay_sequence {
    uint16_t length;
    struct {
        uint8_t shape;
        int8_t x;
    } entries[OVERLAY_MAX_SEQUENCE];
} overlay_sequence;

typedef struct overlay_game {
    gf_playfield field;
    gf_piece piece; /* its tile is its shape + 1 */
    overlay_sequence sequence;
    uint32_t spawned, locked;
    uint8_t gravity, countdown;
    bool over;
} overlay_game;

/* Reads "O0,I2,...": a piece's letter and its x. */
bool overlay_parse_sequence(const char *text, overlay_sequence *sequence, gf_error *error);
char overlay_piece_letter(const gf_piece *piece);

/* Starts the next piece at the top; the game is over if it does not fit. */
void overlay_spawn(gf_system *system, overlay_game *game);
/* One tick of gravity. Returns true if the piece has locked. */
bool overlay_fall(gf_system *system, overlay_game *game);

#endif
