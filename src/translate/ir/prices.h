/* What each compiler's code takes for the usual operations. docs/accuracy.md says how the figures
 * were fitted. */
#ifndef GF_TRANSLATE_IR_PRICES_H
#define GF_TRANSLATE_IR_PRICES_H

#include "runtime/request.h"

typedef enum gf_operation {
    GF_LOAD_FIXED,
    GF_LOAD_INDEXED,
    GF_LOAD_POINTED,
    GF_STORE_FIXED,
    GF_STORE_INDEXED,
    GF_STORE_POINTED,
    GF_CONSTANT,  /* that is stored */
    GF_KEEP,      /* a result that is needed later, or more than once */
    GF_FETCH,     /* such a result, or a parameter */
    GF_SET_ASIDE, /* one operand, while the other is computed */
    GF_MERGE,     /* a variable that comes from more than one place */
    GF_OFFSET,    /* adding a term to a pointer */
    GF_COUNT_UP,  /* or down, by one */
    GF_ADD,
    GF_LOGIC,
    GF_SHIFT, /* by one bit */
    GF_WIDEN, /* with the sign */
    GF_COMPARE,
    GF_LOOP_TEST,
    GF_MULTIPLY,
    GF_DIVIDE,
    GF_DIVIDE_BY_BYTE,
    GF_FLOAT_ADD,
    GF_FLOAT_MULTIPLY,
    GF_FLOAT_DIVIDE,
    GF_FLOAT_COMPARE,
    GF_FLOAT_CONVERT,
    GF_BRANCH,
    GF_JUMP,
    GF_CALL,
    GF_ARGUMENT,
    GF_COPY,
    /* Only cc65 has these. */
    GF_LOAD_BY_REGISTER, /* through a pointer that is in zero page already */
    GF_STORE_BY_REGISTER,
    GF_STACK,      /* as GF_SET_ASIDE, where zero page is not safe from what is computed */
    GF_SHIFT_CALL, /* the subroutine, without its shifts */
    GF_SCALE,      /* by a small constant that has a subroutine of its own */
    GF_FRAME,      /* making and dropping a function's variables on the stack */
    GF_SAVE_REGISTER,
    GF_OPERATIONS
} gf_operation;

/* In tenths of a cycle. */
typedef struct gf_price {
    uint16_t first_byte, further_byte;
} gf_price;

gf_price gf_price_of(gf_compiler compiler, gf_operation operation);

#endif
