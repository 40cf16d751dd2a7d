#include "translate/assembler/listing.h"

static bool can_set_decimal(const gf_token *token) {
    static const char *const mnemonics[] = {"sed", "SED", "Sed", "plp", "PLP", "Plp", NULL};
    for (const char *const *mnemonic = mnemonics; *mnemonic != NULL; mnemonic++) {
        if (token->kind == GF_TOKEN_STRING ? strstr(token->text, *mnemonic) != NULL
                                           : gf_token_is(token, *mnemonic)) {
            return true;
        }
    }
    return false;
}

gf_assembler *gf_assembler_of(gf_rewriter *rewriter) {
    if (rewriter->assembler == NULL) {
        rewriter->assembler = GF_NEW(rewriter->job, gf_assembler, 1);
        for (const gf_token *token = rewriter->next; token->kind != GF_TOKEN_END; token++) {
            rewriter->assembler->may_be_decimal |= can_set_decimal(token);
        }
    }
    return rewriter->assembler;
}

gf_asm_block *gf_asm_new_block(gf_rewriter *rewriter) {
    gf_assembler *assembler = gf_assembler_of(rewriter);
    gf_asm_block *block = GF_NEW(rewriter->job, gf_asm_block, 1);
    block->number = assembler->blocks_made++;
    GF_PUSH(rewriter->job, assembler->blocks, block);
    return block;
}

void gf_asm_put(gf_rewriter *rewriter, gf_spot spot, const char *text) {
    spot.exact = true;
    gf_put_text(rewriter, spot, text);
}

gf_asm_instruction *gf_asm_add(gf_rewriter *rewriter, gf_asm_block *block, gf_spot spot,
                               const gf_asm_operation *operation) {
    GF_PUSH(rewriter->job, block->instructions,
            (gf_asm_instruction){.operation = operation, .token = rewriter->output.count});
    gf_asm_put(rewriter, spot, "");
    return &block->instructions.items[block->instructions.count - 1];
}

void gf_asm_add_label(gf_rewriter *rewriter, gf_asm_block *block, const gf_token *name) {
    size_t *index = GF_NEW(rewriter->job, size_t, 1);
    if (gf_map_get(&block->labels, name->text) != NULL) {
        gf_job_fail(rewriter->job, name->spot, "the label %s is defined twice", name->text);
    }
    *index = block->instructions.count;
    gf_map_put(rewriter->job, &block->labels, name->text, index);
    gf_asm_add(rewriter, block, name->spot, &gf_asm_label)->operand.name = name->text;
}

void gf_asm_add_refusal(gf_rewriter *rewriter, gf_asm_block *block, gf_spot spot,
                        const char *construct) {
    gf_asm_add(rewriter, block, spot, gf_asm_operation_named("nop"))->refusal = construct;
}

const char *gf_asm_offset(gf_job *job, const gf_asm_value *value) {
    return value->expression != NULL ? value->expression
                                     : gf_job_format(job, "(%dL)", (int)value->number);
}

const char *gf_asm_entry_name(gf_job *job, const char *routine, const char *label) {
    return gf_intern_string(job, gf_job_format(job, "%s__%s", routine, label));
}
