/* What the steps that turn a dialect into standard C share: input, output and the names in scope.
 */
#ifndef GF_TRANSLATE_SOURCE_REWRITER_H
#define GF_TRANSLATE_SOURCE_REWRITER_H

#include "translate/plan.h"
#include "translate/source/literals.h"

typedef enum gf_name_kind {
    GF_NAME_TAG,
    GF_NAME_TYPE,
    GF_NAME_ENUMERATOR,
    GF_NAME_LOCAL,  /* a parameter, or a variable on the stack */
    GF_NAME_STATIC, /* any other variable */
    GF_NAME_FUNCTION,
} gf_name_kind;

typedef GF_LIST(gf_tokens) gf_defaults; /* one for each parameter, empty if it has none */

typedef struct gf_number {
    double value;
    bool is_float;
} gf_number;

typedef enum gf_plain_type { GF_OTHER_TYPE, GF_SIGNED_INT, GF_UNSIGNED_CHAR } gf_plain_type;

typedef struct gf_binding {
    const char *name;
    gf_name_kind kind;
    const char *keyword; /* of a tag: "struct", "union" or "enum" */
    gf_defaults defaults;
    size_t parameter_count;
    bool in_zero_page, striped, is_public;
    bool is_integer;     /* of a type: it is, or an array of them */
    gf_plain_type plain; /* of a type, or of a variable that has a value */
    bool has_value;      /* it is a const int or float, and this is known */
    gf_number value;
    unsigned depth;
    struct gf_binding *hidden; /* the same name in an outer scope */
} gf_binding;

typedef struct gf_rewriter {
    gf_job *job;
    gf_plan *plan;
    bool is_oscar64;
    const gf_token *next;
    gf_tokens output;
    unsigned nesting;

    gf_map names;
    GF_LIST(gf_binding *) bindings; /* innermost last */
    unsigned depth;                 /* of scopes; 0 outside all functions */
    /* Inside a function: an empty token just after its brace, for declarations found later. */
    size_t function_head;
    gf_bodies bodies;
    bool in_static_initialiser;

    /* As the pragmas have left them. */
    gf_charmap charmap;
    const char *data_section, *bss_section;
    bool static_locals, exact;
    gf_map intrinsics;
    gf_map replaced; /* names whose next definition a stand-in replaces */

    struct gf_assembler *assembler; /* its own, made on first use */
} gf_rewriter;

bool gf_next_is(const gf_rewriter *rewriter, const char *text);
/* Moves on, and fails at the end of the file. */
const gf_token *gf_take(gf_rewriter *rewriter);
bool gf_take_if(gf_rewriter *rewriter, const char *text);
void gf_expect(gf_rewriter *rewriter, const char *text);
/* The next token is an opening bracket of any kind: moves past its partner. */
void gf_skip_brackets(gf_rewriter *rewriter);
/* Around anything that nests, so that no input overflows the stack. */
void gf_nest(gf_rewriter *rewriter);
void gf_unnest(gf_rewriter *rewriter);

void gf_put(gf_rewriter *rewriter, const gf_token *token);
/* Standard C, on one line. It is kept, not copied. */
void gf_put_text(gf_rewriter *rewriter, gf_spot spot, const char *text);

/* Whether it is a word such as `int`, or the name of a type. */
bool gf_is_type_word(const gf_rewriter *rewriter, const gf_token *token);
bool gf_is_type_name(const gf_rewriter *rewriter, const gf_token *token);
/* Of the words from `first` up to `end`. */
gf_plain_type gf_plain_type_of(const gf_rewriter *rewriter, const gf_token *first,
                               const gf_token *end);
/* NULL if the name is not declared. */
gf_binding *gf_lookup(const gf_rewriter *rewriter, const gf_token *name);
gf_binding *gf_declare(gf_rewriter *rewriter, const char *name, gf_name_kind kind);
void gf_open_scope(gf_rewriter *rewriter);
void gf_close_scope(gf_rewriter *rewriter);

#endif
