/* The 6502's documented instructions, by mnemonic, and what each does as C. */
#ifndef GF_TRANSLATE_ASSEMBLER_OPERATIONS_H
#define GF_TRANSLATE_ASSEMBLER_OPERATIONS_H

#include <stdbool.h>
#include <stdint.h>

/* Whether a direct or indexed address is in the zero page follows from its operand. */
typedef enum gf_asm_mode {
    GF_ASM_IMPLIED,
    GF_ASM_IMMEDIATE,
    GF_ASM_DIRECT,
    GF_ASM_BY_X,
    GF_ASM_BY_Y,
    GF_ASM_INDIRECT,
    GF_ASM_INDIRECT_X,
    GF_ASM_INDIRECT_Y,
} gf_asm_mode;

typedef enum gf_asm_kind {
    GF_ASM_READ,
    GF_ASM_WRITE,
    GF_ASM_MODIFY,
    GF_ASM_INTERNAL,
    GF_ASM_PUSH,
    GF_ASM_PULL,
    GF_ASM_BRANCH,
    GF_ASM_JMP,
    GF_ASM_JSR,
    GF_ASM_RTS,
    GF_ASM_RTI,
    GF_ASM_REFUSED,
    /* These two are not instructions. */
    GF_ASM_LABEL,
    GF_ASM_BYTE,
} gf_asm_kind;

typedef struct gf_asm_operation {
    const char *mnemonic;
    gf_asm_kind kind;
    uint8_t modes; /* a bit for each */
    /* C in which $ stands for GF_ASM_REGISTERS and a dot. $t holds the byte that was read, and
     * gives the byte that is written back. Of a write or a push it is the value, of a branch the
     * condition, and of what is refused the construct. */
    const char *action;
    const char *decimal_action; /* while the D flag is set, if that differs */
} gf_asm_operation;

/* A local of each function that has assembler, which clang turns into plain values. N is bit 7 of
 * `n`, and Z is set when `z` is 0. The I and D flags and the stack pointer stay in the machine. */
#define GF_ASM_REGISTERS "__gf"
#define GF_ASM_STATUS "__gf_register(__GF_STATUS)"
#define GF_ASM_STACK "__gf_register(__GF_STACK)"
#define GF_ASM_PACKED_FLAGS "(" GF_ASM_STATUS " & 12 | $n & 128 | $v << 6 | !$z << 1 | $c)"
#define GF_ASM_UNPACK_FLAGS "$n = $t; $v = $t >> 6 & 1; $z = ~$t & 2; $c = $t & 1;"

extern const gf_asm_operation gf_asm_label, gf_asm_byte;

/* In either case. NULL if there is none. */
const gf_asm_operation *gf_asm_operation_named(const char *mnemonic);
bool gf_asm_has_zero_page_form(const gf_asm_operation *operation, gf_asm_mode mode);
/* Of a read, a write or a modification, before any crossing of a page. */
unsigned gf_asm_cycles(gf_asm_kind kind, gf_asm_mode mode, bool in_zero_page);

#endif
