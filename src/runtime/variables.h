/* A C program's variables, found by name and read from the machine's memory. */
#ifndef GF_RUNTIME_VARIABLES_H
#define GF_RUNTIME_VARIABLES_H

#include "runtime/entry.h"

/* A program, and its memory at one moment. Without `state`, names are only checked. */
typedef struct gf_scope {
    const gf_image *image;
    const gf_game_state *state;
} gf_scope;

/* A variable, or an element or member of one. */
typedef struct gf_variable {
    const gf_image_type *type;
    gf_pointer at;
    uint32_t first_bit, bits; /* of a bit-field; else 0 */
    bool is_constant;
} gf_variable;

/* The symbol whose name begins the text, which is then left with the rest. NULL if there is none.
 */
const gf_image_symbol *gf_symbol_take(const gf_image *image, gf_text *text);
/* Says that the program has no such variable or function, and what may have been meant. Returns
 * false. */
bool gf_symbol_missing(const gf_image *image, gf_text text, bool is_function, gf_error *error);
/* From a name such as "enemies[2].x" or "head->next". */
bool gf_variable_find(gf_variable *found, gf_scope scope, gf_text name, gf_error *error);

gf_variable gf_variable_of(const gf_image *image, const gf_image_symbol *symbol);
/* An array's element, or a struct's or union's member. */
gf_variable gf_variable_part(const gf_image *image, gf_variable whole, uint32_t index);

bool gf_type_has_parts(const gf_image_type *type);
bool gf_type_is_signed(const gf_image *image, const gf_image_type *type);
/* How wide a value is: `bits` for a bit-field, and for 0 the type's own width. */
uint32_t gf_type_bits(const gf_image_type *type, uint32_t bits);
/* What that many low bits of `raw` mean as this type. */
int64_t gf_type_number(const gf_image *image, const gf_image_type *type, uint32_t bits,
                       uint64_t raw);
float gf_float_of(int64_t bits);

/* Of one without parts: an integer, a pointer's address, or a float's bits. */
int64_t gf_variable_read(gf_scope scope, gf_variable variable);
/* With the object that it came from, if that is known. */
gf_pointer gf_variable_pointer(gf_scope scope, gf_variable variable);
/* Takes a value as a function's argument has it. */
void gf_variable_write(gf_system *system, gf_variable variable, uint64_t value);

#endif
