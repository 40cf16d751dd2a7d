/* A value as a unit test writes it: "-3", "0.5", "PLAYING", "lives" or "&enemies[2]". */
#ifndef GF_RUNTIME_VALUE_H
#define GF_RUNTIME_VALUE_H

#include "runtime/variables.h"

typedef enum gf_value_kind {
    GF_VALUE_INTEGER,
    GF_VALUE_REAL,
    GF_VALUE_POINTER,
    GF_VALUE_WHOLE, /* an array, struct or union */
} gf_value_kind;

typedef struct gf_value {
    gf_value_kind kind;
    int64_t integer; /* also a pointer's address */
    double real;     /* also an integer's value */
    /* Of a pointer or a whole: where it is, and what is there. */
    gf_pointer pointer;
    const gf_image_type *type;
} gf_value;

bool gf_value_parse(gf_value *value, gf_scope scope, gf_text text, gf_error *error);
/* As a function's argument of this type, or of a bit-field of it. Refuses what would not fit. */
bool gf_value_convert(uint64_t *raw, const gf_image *image, gf_value value,
                      const gf_image_type *type, uint32_t bits, gf_error *error);
/* The other way, for a type without parts. */
gf_value gf_value_of(const gf_image *image, const gf_image_type *type, uint32_t bits, uint64_t raw);

#endif
