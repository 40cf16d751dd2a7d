#include "rules.h"

#include "costs.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { PIECE_CELLS = 4 };

static const char letters[OVERLAY_SHAPES + 1] = "IOTLJSZ";
static const gf_offset shapes[OVERLAY_SHAPES][PIECE_CELLS] = {
    {{0, 1}, {1, 1}, {2, 1}, {3, 1}}, {{1, 0}, {2, 0}, {1, 1}, {2, 1}},
    {{1, 0}, {0, 1}, {1, 1}, {2, 1}}, {{2, 0}, {0, 1}, {1, 1}, {2, 1}},
    {{0, 0}, {0, 1}, {1, 1}, {2, 1}}, {{1, 0}, {2, 0}, {0, 1}, {1, 1}},
    {{0, 0}, {1, 0}, {1, 1}, {2, 1}},
};

static bool is_inside(ptrdiff_t shape, long x) {
    for (int i = 0; i < PIECE_CELLS; i++) {
        if (x < -shapes[shape][i].x || x >= OVERLAY_WIDTH - shapes[shape][i].x) {
            return false;
        }
    }
    return true;
}

bool overlay_parse_sequence(const char *text, overlay_sequence *sequence, gf_error *error) {
    sequence->length = 0;
    for (text += strspn(text, ", "); *text != '\0'; text += strspn(text, ", ")) {
        const int length = (int)strcspn(text, ", ");
        const char *letter = strchr(letters, toupper((unsigned char)text[0]));
        char *end;
        const long x = strtol(text + 1, &end, 10);
        if (letter == NULL || length < 2 || end != text + length) {
            return gf_error_set(error, "'%.*s' is not one of the letters %s and an x, such as T6",
                                length, text, letters);
        }
        if (!is_inside(letter - letters, x)) {
            return gf_error_set(error, "'%.*s' is outside the field, which is %d wide", length,
                                text, OVERLAY_WIDTH);
        }
        if (sequence->length == OVERLAY_MAX_SEQUENCE) {
            return gf_error_set(error, "more than %d pieces", OVERLAY_MAX_SEQUENCE);
        }
        sequence->entries[sequence->length].shape = (uint8_t)(letter - letters);
        sequence->entries[sequence->length++].x = (int8_t)x;
        text = end;
    }
    return sequence->length > 0 || gf_error_set(error, "it needs a piece, such as T6");
}

char overlay_piece_letter(const gf_piece *piece) {
    return piece->tile > 0 ? letters[piece->tile - 1] : '-';
}

static bool fits(gf_system *system, const gf_playfield *field, const gf_piece *piece) {
    uint8_t passed;
    const gf_fit fit = gf_playfield_fit(field, piece, &passed);
    overlay_spend_fit(system, fit, passed);
    return fit == GF_FITS;
}

void overlay_spawn(gf_system *system, overlay_game *game) {
    const uint32_t next = game->spawned++ % game->sequence.length;
    const uint8_t shape = game->sequence.entries[next].shape;
    game->piece = (gf_piece){.cells = shapes[shape],
                             .count = PIECE_CELLS,
                             .tile = (uint8_t)(shape + 1),
                             .x = game->sequence.entries[next].x};
    game->countdown = game->gravity;
    gf_spend(system, COST_SPAWN_START);
    game->over = !fits(system, &game->field, &game->piece);
}

bool overlay_fall(gf_system *system, overlay_game *game) {
    if (--game->countdown > 0) {
        gf_spend(system, COST_GRAVITY_WAITING);
        return false;
    }
    game->countdown = game->gravity;
    gf_spend(system, COST_GRAVITY_DUE);
    gf_piece lower = game->piece;
    lower.y++;
    if (fits(system, &game->field, &lower)) {
        gf_spend(system, COST_GRAVITY_MOVE);
        game->piece = lower;
        return false;
    }
    gf_spend(system, COST_GRAVITY_LOCK);
    gf_playfield_lock(&game->field, &game->piece);
    game->locked++;
    return true;
}
