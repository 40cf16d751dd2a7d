#include "translate/assembler/operations.h"

#include "base/limits.h"

#include <ctype.h>
#include <string.h>

enum {
    NONE = 1 << GF_ASM_IMPLIED,
    VALUE = 1 << GF_ASM_IMMEDIATE,
    DIRECT = 1 << GF_ASM_DIRECT,
    BY_X = 1 << GF_ASM_BY_X,
    BY_Y = 1 << GF_ASM_BY_Y,
    MEMORY = DIRECT | BY_X | BY_Y | 1 << GF_ASM_INDIRECT_X | 1 << GF_ASM_INDIRECT_Y,
};

#define ADD "$u = $a + $t + $c; $v = (($a ^ $u) & ($t ^ $u)) >> 7 & 1; $c = $u >> 8; $n = $z = $u;"
#define COMPARE(with) "$c = " with " >= $t; $n = $z = " with " - $t;"
#define SET_STATUS(change) "__gf_set_register(__GF_STATUS, " GF_ASM_STATUS change ");"
/* The NMOS chip takes Z from the binary sum, and N and V from before the high digit's carry. */
#define DECIMAL_ADD                                                                          \
    "$z = $a + $t + $c; $u = ($a & 15) + ($t & 15) + $c; if ($u > 9) $u = $u + 6 & 15 | 16;" \
    "$n = $u += ($a & 240) + ($t & 240); $v = (($a ^ $u) & ($t ^ $u)) >> 7 & 1;"             \
    "$c = $u > 159; $a = $u + 96 * $c;"
#define DECIMAL_SUBTRACT                                                                \
    "int low = ($a & 15) - ($t & 15) + $c - 1; if (low < 0) low = (low - 6 & 15) - 16;" \
    "low += ($a & 240) - ($t & 240); $t = ~$t;" ADD "$a = low < 0 ? low - 96 : low;"

const gf_asm_operation gf_asm_label = {"", GF_ASM_LABEL, NONE, "", NULL};
const gf_asm_operation gf_asm_byte = {"byt", GF_ASM_BYTE, VALUE, "", NULL};

static const gf_asm_operation operations[] = {
    {"lda", GF_ASM_READ, VALUE | MEMORY, "$n = $z = $a = $t;", NULL},
    {"ldx", GF_ASM_READ, VALUE | DIRECT | BY_Y, "$n = $z = $x = $t;", NULL},
    {"ldy", GF_ASM_READ, VALUE | DIRECT | BY_X, "$n = $z = $y = $t;", NULL},
    {"and", GF_ASM_READ, VALUE | MEMORY, "$n = $z = $a &= $t;", NULL},
    {"ora", GF_ASM_READ, VALUE | MEMORY, "$n = $z = $a |= $t;", NULL},
    {"eor", GF_ASM_READ, VALUE | MEMORY, "$n = $z = $a ^= $t;", NULL},
    {"adc", GF_ASM_READ, VALUE | MEMORY, ADD "$a = $u;", DECIMAL_ADD},
    {"sbc", GF_ASM_READ, VALUE | MEMORY, "$t = ~$t;" ADD "$a = $u;", DECIMAL_SUBTRACT},
    {"cmp", GF_ASM_READ, VALUE | MEMORY, COMPARE("$a"), NULL},
    {"cpx", GF_ASM_READ, VALUE | DIRECT, COMPARE("$x"), NULL},
    {"cpy", GF_ASM_READ, VALUE | DIRECT, COMPARE("$y"), NULL},
    {"bit", GF_ASM_READ, DIRECT, "$n = $t; $v = $t >> 6 & 1; $z = $a & $t;", NULL},

    {"sta", GF_ASM_WRITE, MEMORY, "$a", NULL},
    {"stx", GF_ASM_WRITE, DIRECT | BY_Y, "$x", NULL},
    {"sty", GF_ASM_WRITE, DIRECT | BY_X, "$y", NULL},

    {"asl", GF_ASM_MODIFY, NONE | DIRECT | BY_X, "$c = $t >> 7; $t <<= 1;", NULL},
    {"lsr", GF_ASM_MODIFY, NONE | DIRECT | BY_X, "$c = $t & 1; $t >>= 1;", NULL},
    {"rol", GF_ASM_MODIFY, NONE | DIRECT | BY_X, "$t = $u = $t << 1 | $c; $c = $u >> 8;", NULL},
    {"ror", GF_ASM_MODIFY, NONE | DIRECT | BY_X, "$u = $c; $c = $t & 1; $t = $t >> 1 | $u << 7;",
     NULL},
    {"inc", GF_ASM_MODIFY, DIRECT | BY_X, "$t++;", NULL},
    {"dec", GF_ASM_MODIFY, DIRECT | BY_X, "$t--;", NULL},

    {"inx", GF_ASM_INTERNAL, NONE, "$n = $z = ++$x;", NULL},
    {"iny", GF_ASM_INTERNAL, NONE, "$n = $z = ++$y;", NULL},
    {"dex", GF_ASM_INTERNAL, NONE, "$n = $z = --$x;", NULL},
    {"dey", GF_ASM_INTERNAL, NONE, "$n = $z = --$y;", NULL},
    {"tax", GF_ASM_INTERNAL, NONE, "$n = $z = $x = $a;", NULL},
    {"tay", GF_ASM_INTERNAL, NONE, "$n = $z = $y = $a;", NULL},
    {"txa", GF_ASM_INTERNAL, NONE, "$n = $z = $a = $x;", NULL},
    {"tya", GF_ASM_INTERNAL, NONE, "$n = $z = $a = $y;", NULL},
    {"tsx", GF_ASM_INTERNAL, NONE,
     "$n = $z = $x = " GF_ASM_STACK ";"
     "__gf_doubt(\"tsx, as the real build has return addresses on the stack\");",
     NULL},
    {"clc", GF_ASM_INTERNAL, NONE, "$c = 0;", NULL},
    {"sec", GF_ASM_INTERNAL, NONE, "$c = 1;", NULL},
    {"clv", GF_ASM_INTERNAL, NONE, "$v = 0;", NULL},
    {"cli", GF_ASM_INTERNAL, NONE, SET_STATUS(" & ~4"), NULL},
    {"sei", GF_ASM_INTERNAL, NONE, SET_STATUS(" | 4"), NULL},
    {"cld", GF_ASM_INTERNAL, NONE, SET_STATUS(" & ~8"), NULL},
    {"sed", GF_ASM_INTERNAL, NONE, SET_STATUS(" | 8"), NULL},
    {"nop", GF_ASM_INTERNAL, NONE, "", NULL},

    {"pha", GF_ASM_PUSH, NONE, "$a", NULL},
    {"php", GF_ASM_PUSH, NONE, GF_ASM_PACKED_FLAGS " | 48", NULL},
    {"pla", GF_ASM_PULL, NONE, "$n = $z = $a = $t;", NULL},
    {"plp", GF_ASM_PULL, NONE, GF_ASM_UNPACK_FLAGS "__gf_set_register(__GF_STATUS, $t & ~48);",
     NULL},

    {"bpl", GF_ASM_BRANCH, DIRECT, "$n < 128", NULL},
    {"bmi", GF_ASM_BRANCH, DIRECT, "$n > 127", NULL},
    {"bvc", GF_ASM_BRANCH, DIRECT, "!$v", NULL},
    {"bvs", GF_ASM_BRANCH, DIRECT, "$v", NULL},
    {"bcc", GF_ASM_BRANCH, DIRECT, "!$c", NULL},
    {"bcs", GF_ASM_BRANCH, DIRECT, "$c", NULL},
    {"bne", GF_ASM_BRANCH, DIRECT, "$z", NULL},
    {"beq", GF_ASM_BRANCH, DIRECT, "!$z", NULL},
    {"jmp", GF_ASM_JMP, DIRECT | 1 << GF_ASM_INDIRECT, "", NULL},
    {"jsr", GF_ASM_JSR, DIRECT, "", NULL},
    {"rts", GF_ASM_RTS, NONE, "", NULL},
    {"rti", GF_ASM_RTI, NONE, "", NULL},

    {"brk", GF_ASM_REFUSED, NONE, "brk", NULL},
    {"txs", GF_ASM_REFUSED, NONE, "txs, which moves the stack,", NULL},
};

const gf_asm_operation *gf_asm_operation_named(const char *mnemonic) {
    char lower[4] = {0};
    if (strlen(mnemonic) != 3) {
        return NULL;
    }
    for (size_t i = 0; i < 3; i++) {
        lower[i] = (char)tolower((unsigned char)mnemonic[i]);
    }
    for (size_t i = 0; i < GF_COUNT(operations); i++) {
        if (strcmp(lower, operations[i].mnemonic) == 0) {
            return &operations[i];
        }
    }
    return strcmp(lower, gf_asm_byte.mnemonic) == 0 ? &gf_asm_byte : NULL;
}

bool gf_asm_has_zero_page_form(const gf_asm_operation *operation, gf_asm_mode mode) {
    return operation->kind <= GF_ASM_MODIFY && (mode != GF_ASM_BY_Y || !(operation->modes & BY_X));
}

unsigned gf_asm_cycles(gf_asm_kind kind, gf_asm_mode mode, bool in_zero_page) {
    /* Only a read can save the cycle in which the high byte of its address is put right. */
    const unsigned carry = kind != GF_ASM_READ;
    const unsigned writing_back = kind == GF_ASM_MODIFY ? 2 : 0;
    switch (mode) {
    case GF_ASM_DIRECT:
        return (in_zero_page ? 3 : 4) + writing_back;
    case GF_ASM_BY_X:
    case GF_ASM_BY_Y:
        return (in_zero_page ? 4 : 4 + carry) + writing_back;
    case GF_ASM_INDIRECT_X:
        return 6;
    case GF_ASM_INDIRECT_Y:
        return 5 + carry;
    default:
        return 2;
    }
}
