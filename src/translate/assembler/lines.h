/* Reads one instruction and its operand, in either compiler's notation. */
#ifndef GF_TRANSLATE_ASSEMBLER_LINES_H
#define GF_TRANSLATE_ASSEMBLER_LINES_H

#include "translate/assembler/listing.h"

typedef struct gf_asm_line {
    gf_rewriter *rewriter;
    gf_asm_block *block;
    const gf_token *next, *end;
    /* The compiler's own: takes a name and whatever qualifies it, and gives its meaning. */
    gf_asm_value (*read_name)(struct gf_asm_line *line);
    const gf_asm_value *arguments; /* of cc65's statement */
    size_t argument_count;
    bool is_bad;
} gf_asm_line;

bool gf_asm_take_if(gf_asm_line *line, const char *words);
/* What a name means that C has declared. */
gf_asm_value gf_asm_value_of(gf_rewriter *rewriter, const gf_binding *binding);
/* Adds the line's labels, and its instruction or its bytes, to the block. */
void gf_asm_read_line(gf_asm_line *line);

#endif
