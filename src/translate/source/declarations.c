#include "translate/source/declarations.h"

#include "translate/source/bit_fields.h"
#include "translate/source/expressions.h"
#include "translate/source/mathematics.h"
#include "translate/source/pragmas.h"

#define OTHER_SPECIFIERS "const volatile static extern typedef auto __attribute__"

typedef struct striped_array {
    const gf_token *name;
    size_t placement;
} striped_array;

typedef struct specifiers {
    size_t first;                       /* index in the output */
    size_t void_at, auto_at, static_at; /* likewise, or 0 */
    bool has_type, is_typedef, is_static, is_extern, is_inline, is_const, is_float, is_integer;
    bool striped, exported, in_zero_page, is_register;
    gf_plain_type plain;
    bool has_initialiser; /* so far */
    GF_LIST(striped_array) striped_arrays;
} specifiers;

typedef struct declarator {
    const gf_token *name; /* NULL in a parameter without one */
    bool is_function, is_pointer, is_array;
    /* Of a function's parameters. */
    gf_names parameters; /* those that have names */
    size_t parameter_count;
    gf_defaults defaults;
} declarator;

static void read_specifiers(gf_rewriter *rewriter, specifiers *found);
static void read_declarator(gf_rewriter *rewriter, specifiers *found, declarator *declared);

bool gf_starts_declaration(const gf_rewriter *rewriter, const gf_token *token) {
    return gf_is_type_word(rewriter, token) || gf_is_type_name(rewriter, token) ||
           gf_token_among(token, "struct union enum " OTHER_SPECIFIERS) ||
           gf_is_extra_qualifier(rewriter, token);
}

static void enumerators(gf_rewriter *rewriter) {
    while (!gf_copy_if(rewriter, "}")) {
        gf_declare(rewriter, rewriter->next->text, GF_NAME_ENUMERATOR);
        gf_rewrite_token(rewriter);
        gf_rewrite_expression(rewriter, ", ;");
        if (!gf_next_is(rewriter, "}")) {
            gf_copy(rewriter, ",");
        }
    }
}

static void tagged_type(gf_rewriter *rewriter) {
    const gf_token *keyword = rewriter->next;
    gf_rewrite_token(rewriter);
    if (rewriter->next->kind == GF_TOKEN_NAME) {
        const gf_binding *known = gf_lookup(rewriter, rewriter->next);
        const bool defines = gf_token_is(rewriter->next + 1, "{");
        if (rewriter->is_oscar64 &&
            (known == NULL || (defines && known->depth < rewriter->depth))) {
            gf_declare(rewriter, rewriter->next->text, GF_NAME_TAG)->keyword = keyword->text;
        }
        gf_rewrite_token(rewriter);
    }
    if (!gf_copy_if(rewriter, "{")) {
        return;
    }
    if (gf_token_is(keyword, "enum")) {
        enumerators(rewriter);
        return;
    }
    for (unsigned bits = 0; !gf_copy_if(rewriter, "}");) {
        const size_t first = rewriter->output.count;
        gf_rewrite_declaration(rewriter, GF_IN_STRUCT);
        if (!rewriter->is_oscar64) {
            bits = gf_token_is(keyword, "union") ? 0 : bits;
            gf_make_bit_fields_unsigned(rewriter, first);
            gf_pad_bit_fields(rewriter, first, &bits);
        }
    }
}

static void read_qualifier(gf_rewriter *rewriter, specifiers *found) {
    const gf_token *word = rewriter->next;
    found->is_typedef |= gf_token_is(word, "typedef");
    found->is_const |= gf_token_is(word, "const");
    found->is_static |= gf_token_is(word, "static");
    found->is_extern |= gf_token_is(word, "extern");
    found->is_inline |= gf_token_among(word, "inline __forceinline");
    found->is_register |= gf_token_is(word, "register");
    found->striped |= gf_token_is(word, "__striped");
    found->exported |= gf_token_is(word, "__export");
    found->in_zero_page |= gf_token_is(word, "__zeropage");
    found->static_at = gf_token_is(word, "static") ? rewriter->output.count : found->static_at;
    found->auto_at = gf_token_is(word, "auto") ? rewriter->output.count : found->auto_at;
    gf_rewrite_token(rewriter);
    if (gf_token_is(word, "__attribute__")) {
        gf_rewrite_brackets(rewriter);
    }
}

static void read_specifiers(gf_rewriter *rewriter, specifiers *found) {
    gf_nest(rewriter);
    const gf_token *first_word = rewriter->next;
    found->first = rewriter->output.count;
    gf_put_text(rewriter, rewriter->next->spot, "");
    for (;; gf_obey_pragmas(rewriter)) {
        const gf_token *word = rewriter->next;
        if (gf_token_among(word, OTHER_SPECIFIERS) || gf_is_extra_qualifier(rewriter, word)) {
            read_qualifier(rewriter, found);
            continue;
        }
        if (gf_token_among(word, "struct union enum")) {
            tagged_type(rewriter);
        } else if (gf_is_type_word(rewriter, word)) {
            found->is_float |= gf_token_among(word, "float double");
            found->is_integer |= !gf_token_among(word, "void float double bool _Bool");
            found->void_at = gf_token_is(word, "void") ? rewriter->output.count : 0;
            gf_rewrite_token(rewriter);
        } else if (!found->has_type && gf_is_type_name(rewriter, word)) {
            const gf_binding *type = gf_lookup(rewriter, word);
            found->is_integer = type->is_integer;
            gf_put_text(rewriter, word->spot, type->kind == GF_NAME_TAG ? type->keyword : "");
            gf_rewrite_token(rewriter);
        } else {
            break;
        }
        found->has_type = true;
    }
    found->plain = gf_plain_type_of(rewriter, first_word, rewriter->next);
    if (found->auto_at != 0 && !found->has_type && rewriter->is_oscar64) {
        rewriter->output.items[found->auto_at].text = "__auto_type";
    }
    gf_unnest(rewriter);
}

static gf_tokens default_argument(gf_rewriter *rewriter) {
    const size_t first = rewriter->output.count;
    gf_tokens value = {0};
    if (rewriter->is_oscar64 && gf_take_if(rewriter, "=")) {
        gf_rewrite_expression(rewriter, ",");
    }
    for (size_t i = first; i < rewriter->output.count; i++) {
        GF_PUSH(rewriter->job, value, rewriter->output.items[i]);
    }
    rewriter->output.count = first;
    return value;
}

static void note_register(gf_rewriter *rewriter, const specifiers *found,
                          const declarator *variable) {
    if (found->is_register && variable->name != NULL) {
        GF_PUSH(rewriter->job, rewriter->plan->registers,
                (gf_register_variable){variable->name->spot, variable->is_pointer});
    }
}

static void parameter_list(gf_rewriter *rewriter, declarator *function) {
    bool any_default = false;
    gf_copy(rewriter, "(");
    for (bool more = !gf_next_is(rewriter, ")"); more; more = gf_copy_if(rewriter, ",")) {
        specifiers found = {0};
        declarator parameter = {0};
        if (gf_copy_if(rewriter, "...")) {
            break;
        }
        read_specifiers(rewriter, &found);
        read_declarator(rewriter, &found, &parameter);
        note_register(rewriter, &found, &parameter);
        if (parameter.name != NULL) {
            GF_PUSH(rewriter->job, function->parameters, parameter.name->text);
        }
        function->parameter_count += found.void_at == 0 || parameter.is_pointer;
        const gf_tokens value = default_argument(rewriter);
        any_default |= value.count > 0;
        GF_PUSH(rewriter->job, function->defaults, value);
    }
    gf_copy(rewriter, ")");
    function->defaults.count = any_default ? function->defaults.count : 0;
}

/* For Oscar64 a const variable is a constant, and so it makes no array of variable length. */
static void array_size(gf_rewriter *rewriter) {
    const size_t first = rewriter->output.count;
    gf_rewrite_brackets(rewriter);
    for (size_t i = first + 1; i < rewriter->output.count; i++) {
        gf_token *token = &rewriter->output.items[i];
        const gf_binding *variable = gf_lookup(rewriter, token);
        if (variable != NULL && variable->has_value && !variable->value.is_float &&
            !gf_token_among(token - 1, ". ->")) {
            token->text = gf_job_format(rewriter->job, "((__typeof__(%s))%.0f)", token->text,
                                        variable->value.value);
        }
    }
}

static bool opens_inner_declarator(const gf_rewriter *rewriter) {
    const gf_token *after = rewriter->next + 1;
    return gf_next_is(rewriter, "(") && !gf_token_among(after, ") ...") &&
           (gf_is_extra_qualifier(rewriter, after) || !gf_starts_declaration(rewriter, after));
}

static void read_declarator(gf_rewriter *rewriter, specifiers *found, declarator *declared) {
    bool has_star = false;
    gf_nest(rewriter);
    while (gf_token_among(rewriter->next, "* const volatile") ||
           gf_is_extra_qualifier(rewriter, rewriter->next)) {
        has_star |= gf_next_is(rewriter, "*");
        read_qualifier(rewriter, found);
    }
    if (opens_inner_declarator(rewriter)) {
        gf_copy(rewriter, "(");
        read_declarator(rewriter, found, declared);
        gf_copy(rewriter, ")");
    } else if (rewriter->next->kind == GF_TOKEN_NAME) {
        declared->name = rewriter->next;
        gf_rewrite_token(rewriter);
    }
    while (gf_token_among(rewriter->next, "( [ __attribute__")) {
        const bool decided = declared->is_function || declared->is_pointer || declared->is_array;
        if (gf_next_is(rewriter, "__attribute__")) {
            read_qualifier(rewriter, found);
        } else if (gf_next_is(rewriter, "[")) {
            declared->is_array |= !decided;
            array_size(rewriter);
        } else {
            declared->is_function |= !decided;
            parameter_list(rewriter, decided ? &(declarator){0} : declared);
        }
    }
    declared->is_pointer |= has_star;
    gf_unnest(rewriter);
}

static void place_variable(gf_rewriter *rewriter, const specifiers *found, const gf_token *name) {
    const char *section =
        gf_next_is(rewriter, "=") ? rewriter->data_section : rewriter->bss_section;
    gf_put_text(rewriter, name->spot,
                gf_job_format(rewriter->job, "__attribute__((section(\"%zu\")))",
                              rewriter->plan->placements.count));
    GF_PUSH(
        rewriter->job, rewriter->plan->placements,
        (gf_placement){found->in_zero_page ? gf_intern_string(rewriter->job, "zeropage") : section,
                       gf_next_is(rewriter, "="), found->striped, found->exported, name->spot});
}

/* For this variable, or a later one of its declaration. */
static bool initialiser_follows(const gf_rewriter *rewriter) {
    const gf_token *token = rewriter->next;
    while (token->kind != GF_TOKEN_END && !gf_token_among(token, "= ;")) {
        token++;
    }
    return gf_token_is(token, "=");
}

static void declare_variable(gf_rewriter *rewriter, gf_declaration_place where, specifiers *found,
                             const declarator *variable) {
    gf_token *output = rewriter->output.items;
    /* Both compilers have variables of type void, as names for addresses. */
    if (found->void_at != 0 && !variable->is_pointer) {
        output[found->void_at].text = "char";
    }
    if (where == GF_IN_BLOCK && rewriter->static_locals && !found->is_extern && !found->is_static &&
        !found->has_initialiser && !initialiser_follows(rewriter)) {
        output[found->first].text = "static";
        found->is_static = true;
    }
    const bool is_static = where == GF_IN_FILE || found->is_static || found->is_extern;
    gf_binding *binding =
        gf_declare(rewriter, variable->name->text, is_static ? GF_NAME_STATIC : GF_NAME_LOCAL);
    binding->in_zero_page |= found->in_zero_page;
    binding->striped |= found->striped;
    if (is_static && (!found->is_extern || gf_next_is(rewriter, "="))) {
        if (found->striped && variable->is_array && where == GF_IN_FILE) {
            GF_PUSH(rewriter->job, found->striped_arrays,
                    (striped_array){variable->name, rewriter->plan->placements.count});
        }
        place_variable(rewriter, found, variable->name);
    }
}

/* Oscar64 lets a static definition follow a declaration that is not; the first decides. */
static void keep_linkage(gf_rewriter *rewriter, const specifiers *found, const gf_token *name,
                         bool is_new) {
    gf_binding *binding = gf_lookup(rewriter, name);
    binding->is_public |= is_new && !found->is_static;
    if (binding->is_public && found->static_at != 0 && rewriter->is_oscar64) {
        rewriter->output.items[found->static_at].text = "";
    }
}

static void declare(gf_rewriter *rewriter, gf_declaration_place where, specifiers *found,
                    const declarator *declared) {
    const char *name = declared->name->text;
    const bool is_new = gf_lookup(rewriter, declared->name) == NULL;
    if (found->is_typedef) {
        gf_binding *type = gf_declare(rewriter, name, GF_NAME_TYPE);
        type->is_integer = found->is_integer && !declared->is_pointer && !declared->is_function;
        type->plain = type->is_integer ? found->plain : GF_OTHER_TYPE;
    } else if (declared->is_function) {
        gf_binding *function = gf_declare(rewriter, name, GF_NAME_FUNCTION);
        function->defaults = declared->defaults.count > 0 ? declared->defaults : function->defaults;
        function->parameter_count = declared->parameter_count;
        if (found->is_inline) {
            gf_map_put(rewriter->job, &rewriter->plan->inline_hints, name, name);
        }
        if (found->exported) {
            GF_PUSH(rewriter->job, rewriter->plan->references, name);
        }
    } else {
        note_register(rewriter, found, declared);
        declare_variable(rewriter, where, found, declared);
    }
    if (where == GF_IN_FILE) {
        keep_linkage(rewriter, found, declared->name, is_new);
    }
}

static void measure_elements(gf_rewriter *rewriter, const specifiers *found) {
    for (size_t i = 0; i < found->striped_arrays.count; i++) {
        const striped_array array = found->striped_arrays.items[i];
        gf_put_text(rewriter, array.name->spot,
                    gf_job_format(rewriter->job, "char " GF_ELEMENT_NAME "%zu[sizeof *%s];",
                                  array.placement, array.name->text));
    }
}

static void initialiser(gf_rewriter *rewriter, const specifiers *found,
                        const declarator *declared) {
    gf_copy(rewriter, "=");
    const size_t first = rewriter->output.count;
    rewriter->in_static_initialiser = found->is_static;
    if (rewriter->is_oscar64 && found->is_integer && !declared->is_pointer) {
        gf_rewrite_integers(rewriter);
    } else {
        gf_rewrite_expression(rewriter, ", ;");
    }
    rewriter->in_static_initialiser = false;
    gf_binding *variable = declared->name != NULL ? gf_lookup(rewriter, declared->name) : NULL;
    if (variable != NULL && found->is_const && !declared->is_pointer && !declared->is_array &&
        gf_number_in_output(rewriter, first, &variable->value)) {
        variable->has_value = found->is_float || !variable->value.is_float;
        variable->value.is_float = found->is_float;
        variable->plain = found->plain;
    }
}

const gf_token *gf_rewrite_single_variable(gf_rewriter *rewriter) {
    specifiers found = {0};
    declarator declared = {0};
    read_specifiers(rewriter, &found);
    read_declarator(rewriter, &found, &declared);
    if (declared.name == NULL) {
        gf_job_fail(rewriter->job, rewriter->next->spot, "expected the name of a variable");
    }
    declare(rewriter, GF_IN_BLOCK, &found, &declared);
    gf_rewrite_expression(rewriter, "");
    gf_put_text(rewriter, declared.name->spot, ";");
    return declared.name;
}

gf_function_head gf_rewrite_declaration(gf_rewriter *rewriter, gf_declaration_place where) {
    specifiers found = {0};
    if (gf_token_among(rewriter->next, "static_assert _Static_assert")) {
        gf_rewrite_expression(rewriter, ";");
        gf_end_with_semicolon(rewriter);
        return (gf_function_head){0};
    }
    read_specifiers(rewriter, &found);
    if (!found.has_type && rewriter->next->kind == GF_TOKEN_NAME && found.auto_at == 0 &&
        (rewriter->next[1].kind == GF_TOKEN_NAME || gf_token_is(rewriter->next + 1, "*"))) {
        gf_job_fail(rewriter->job, rewriter->next->spot,
                    "'%s' is not a type; is an #include missing, or is --compiler %s wrong?",
                    rewriter->next->text, gf_compiler_name(rewriter->job->request->compiler));
    }
    do {
        declarator declared = {0};
        read_declarator(rewriter, &found, &declared);
        if (declared.name != NULL && where != GF_IN_STRUCT) {
            declare(rewriter, where, &found, &declared);
        }
        if (declared.name != NULL && declared.is_function && where == GF_IN_FILE &&
            gf_next_is(rewriter, "{")) {
            return (gf_function_head){declared.name, declared.parameters,
                                      found.void_at == 0 || declared.is_pointer};
        }
        if (gf_next_is(rewriter, "=") && where != GF_IN_STRUCT) {
            found.has_initialiser = true;
            initialiser(rewriter, &found, &declared);
        } else if (gf_next_is(rewriter, ":")) {
            gf_rewrite_expression(rewriter, ", ;");
        }
    } while (gf_copy_if(rewriter, ","));
    gf_end_with_semicolon(rewriter);
    measure_elements(rewriter, &found);
    return (gf_function_head){0};
}
