/* The C64's keys: their places in the matrix, their names, and the characters that they give. */
#ifndef GF_C64_KERNAL_KEYS_H
#define GF_C64_KERNAL_KEYS_H

#include "base/text.h"

/* A key is its bit in gf_controls.keys, which is also what $CB holds. */
enum {
    GF_KEY_LEFT_SHIFT = 15,
    GF_KEY_RIGHT_SHIFT = 52,
    GF_KEY_CONTROL = 58,
    GF_KEY_COMMODORE = 61,
    GF_KEY_STOP = 63,
    GF_KEY_COUNT = 64,
};

typedef enum gf_key_layer {
    GF_LAYER_PLAIN,
    GF_LAYER_SHIFT,
    GF_LAYER_COMMODORE,
    GF_LAYER_CONTROL,
} gf_key_layer;

enum { GF_NO_CHARACTER = 0xFF };

const char *gf_key_name(unsigned key);
/* In PETSCII. A modifier gives its bit in $028D. */
uint8_t gf_key_character(unsigned key, gf_key_layer layer);
/* The keys to hold for one UTF-8 character, or 0. A letter of either case is its key alone. */
uint64_t gf_keys_for(gf_text character);

#endif
