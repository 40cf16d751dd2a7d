/* Declarations, parsed just far enough to know what each name is. */
#ifndef GF_TRANSLATE_SOURCE_DECLARATIONS_H
#define GF_TRANSLATE_SOURCE_DECLARATIONS_H

#include "translate/source/rewriter.h"

typedef enum gf_declaration_place { GF_IN_FILE, GF_IN_BLOCK, GF_IN_STRUCT } gf_declaration_place;

typedef struct gf_function_head {
    const gf_token *name;
    gf_names parameters;
    bool has_result;
} gf_function_head;

bool gf_starts_declaration(const gf_rewriter *rewriter, const gf_token *token);
/* Up to and with its semicolon; or up to a function's body, and then the result has a name. */
gf_function_head gf_rewrite_declaration(gf_rewriter *rewriter, gf_declaration_place where);
/* One variable with its value, up to a closing bracket, as a statement. Returns its name. */
const gf_token *gf_rewrite_single_variable(gf_rewriter *rewriter);

#endif
