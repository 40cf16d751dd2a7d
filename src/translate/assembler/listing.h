/* Assembler once it has been read. It becomes C at the end of its function, when all its labels
 * are known; until then each instruction holds an empty token in the output. */
#ifndef GF_TRANSLATE_ASSEMBLER_LISTING_H
#define GF_TRANSLATE_ASSEMBLER_LISTING_H

#include "translate/assembler/operations.h"
#include "translate/source/rewriter.h"

typedef enum gf_asm_base {
    GF_ASM_NUMBER, /* no base */
    GF_ASM_STATIC,
    GF_ASM_LOCAL,
    GF_ASM_FUNCTION,
    GF_ASM_ROUTINE,      /* or one of its entry points */
    GF_ASM_NAME,         /* a label, or else unknown */
    GF_ASM_HERE,         /* the instruction's own address */
    GF_ASM_C_LABEL,      /* cc65's %g */
    GF_ASM_STACK_OFFSET, /* cc65's %o */
    GF_ASM_C_STACK,      /* cc65's sp */
} gf_asm_base;

typedef enum gf_asm_part { GF_ASM_WHOLE, GF_ASM_LOW, GF_ASM_HIGH } gf_asm_part;

/* A base and an offset, of which one byte may be wanted. */
typedef struct gf_asm_value {
    gf_asm_base base;
    const char *name;
    bool in_zero_page, is_striped;
    bool is_copy;           /* Oscar64 hands a block only a copy of a local variable */
    size_t parameter_count; /* of a function */
    /* The offset, which is `number` unless only clang can work it out, as with an enumerator. */
    int32_t number;
    const char *expression;
    gf_asm_part part;
} gf_asm_value;

typedef struct gf_asm_instruction {
    const gf_asm_operation *operation;
    gf_asm_mode mode;
    gf_asm_value operand;
    const char *refusal; /* the construct, if it cannot be translated */
    size_t token;        /* its index in the output */

    /* What gf_asm_resolve finds. */
    size_t target; /* the index of the instruction that a GF_ASM_HERE operand lies in */
    bool is_target;
    const char *entry; /* the function that starts here */
    const char *store; /* the array that holds this byte of a table, or this patched operand */
    int32_t store_index;
} gf_asm_instruction;

/* The scope of labels: one `__asm {}` of Oscar64, or all of a function's statements for cc65. */
typedef struct gf_asm_block {
    GF_LIST(gf_asm_instruction) instructions;
    gf_map labels;       /* to a size_t, the index of a GF_ASM_LABEL */
    const char *routine; /* its name, if it stands outside any function */
    unsigned number;
    size_t first_token;
    bool has_subroutines, uses_stack;
    bool returns; /* by rts, or by a jump to code outside it */
} gf_asm_block;

enum { GF_ASM_A = 1, GF_ASM_X = 2, GF_ASM_Y = 4 };

typedef struct gf_assembler {
    GF_LIST(gf_asm_block *) blocks; /* of the present function */
    unsigned used, loaded;          /* registers, by that function */
    unsigned blocks_made;
    bool may_be_decimal; /* something in the file can set the D flag */
    gf_map entries;      /* from the C name of each routine and entry point to its gf_asm_base */
    GF_LIST(const gf_token *) qualified; /* each name before a dot, after the first routine */
} gf_assembler;

gf_assembler *gf_assembler_of(gf_rewriter *rewriter);
gf_asm_block *gf_asm_new_block(gf_rewriter *rewriter);
/* The result lasts until the next is added. */
gf_asm_instruction *gf_asm_add(gf_rewriter *rewriter, gf_asm_block *block, gf_spot spot,
                               const gf_asm_operation *operation);
void gf_asm_add_label(gf_rewriter *rewriter, gf_asm_block *block, const gf_token *name);
void gf_asm_add_refusal(gf_rewriter *rewriter, gf_asm_block *block, gf_spot spot,
                        const char *construct);
/* Like gf_put_text, for C that costs only what it says. */
void gf_asm_put(gf_rewriter *rewriter, gf_spot spot, const char *text);

/* As C of type long. */
const char *gf_asm_offset(gf_job *job, const gf_asm_value *value);
/* What C calls `routine.label`. */
const char *gf_asm_entry_name(gf_job *job, const char *routine, const char *label);

#endif
