#include "translate/source/assembler.h"

bool gf_starts_assembler(const gf_rewriter *rewriter) {
    return gf_token_among(rewriter->next, rewriter->is_oscar64 ? "__asm" : "asm __asm__");
}

void gf_rewrite_assembler_value(gf_rewriter *rewriter) {
    const gf_spot spot = gf_take(rewriter)->spot;
    gf_take_if(rewriter, "volatile");
    const gf_token *first = rewriter->next + 1;
    gf_skip_brackets(rewriter);
    if (rewriter->next == first + 2 && gf_token_among(first, "sei cli")) {
        gf_put_text(rewriter, spot,
                    gf_token_is(first, "sei") ? "__gf_set_register(3, 4)"
                                              : "__gf_set_register(3, 0)");
    } else {
        gf_put_text(rewriter, spot, "(__gf_refuse(\"inline assembler\"), 0)");
    }
}

void gf_rewrite_assembler_statement(gf_rewriter *rewriter) {
    gf_rewrite_assembler_value(rewriter);
    gf_put_text(rewriter, rewriter->next[-1].spot, ";");
}

void gf_rewrite_assembler_routine(gf_rewriter *rewriter) {
    gf_take(rewriter);
    const gf_token *name = gf_take(rewriter);
    gf_skip_brackets(rewriter);
    gf_declare(rewriter, name->text, GF_NAME_FUNCTION);
    gf_put_text(rewriter, name->spot,
                gf_job_format(rewriter->job, "void %s(void) { __gf_refuse(\"inline assembler\"); }",
                              name->text));
}
