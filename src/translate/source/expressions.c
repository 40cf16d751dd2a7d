#include "translate/source/expressions.h"

#include "base/limits.h"
#include "translate/source/assembler.h"
#include "translate/source/mathematics.h"
#include "translate/source/pragmas.h"

#include <inttypes.h>

typedef struct spelling {
    const char *word, *standard;
} spelling;

static const spelling oscar64_words[] = {
    {"bool", "_Bool"},
    {"true", "1"},
    {"false", "0"},
    {"nullptr", "((void *)0)"},
    {"double", "float"},
    {"__assume", "(void)sizeof"},
    {"__bankof", "!sizeof"},
    {"static_assert", "_Static_assert"},
    {"restrict", "__gf_restrict"},
    {0},
};
/* cc65's stdbool.h makes _Bool a name for unsigned char. */
static const spelling cc65_words[] = {{"_Bool", "__gf_bool"}, {"double", "float"}, {0}};

bool gf_is_extra_qualifier(const gf_rewriter *rewriter, const gf_token *token) {
    return gf_token_among(token, rewriter->is_oscar64
                                     ? "inline __forceinline __noinline __interrupt __hwinterrupt "
                                       "__native __fastcall __export __zeropage __striped "
                                       "__dynstack __memmap register"
                                     : "__fastcall__ fastcall __cdecl__ cdecl __near__ near "
                                       "__far__ far register");
}

static void put_name(gf_rewriter *rewriter, const gf_token *name) {
    for (const spelling *known = rewriter->is_oscar64 ? oscar64_words : cc65_words; known->word;
         known++) {
        if (gf_token_is(name, known->word)) {
            gf_put_text(rewriter, name->spot, known->standard);
            return;
        }
    }
    if (!gf_is_extra_qualifier(rewriter, name)) {
        gf_put(rewriter, name);
    }
}

/* Oscar64 works out constants as doubles, even with an f, and has no integer over 32 bits. */
static const char *standard_number(gf_rewriter *rewriter, const gf_token *number) {
    const char *text = number->text;
    uint64_t value = 0;
    if (!gf_token_integer(number, &value)) {
        const size_t length = strlen(text);
        const bool has_suffix = strchr("fF", text[length - 1]) != NULL && strchr(text, '.') != NULL;
        return gf_intern(rewriter->job, text, length - has_suffix);
    }
    if (value > INT32_MAX) {
        return gf_job_format(rewriter->job, "%" PRIu32 "UL", (uint32_t)value);
    }
    return text[0] == '$' ? gf_job_format(rewriter->job, "0x%s", text + 1) : text;
}

/* The text of a message to the user is not for the C64. */
static bool is_message(const gf_rewriter *rewriter) {
    const gf_token *last = rewriter->output.items + rewriter->output.count;
    const gf_token *first = last;
    while (first > rewriter->output.items && first[-1].text[0] == '"') {
        first--;
    }
    return first - rewriter->output.items >= 2 && strncmp(first[-2].text, "__gf_", 5) == 0;
}

static const char *standard_string(gf_rewriter *rewriter, const gf_token *string) {
    const gf_bytes bytes =
        gf_literal_bytes(rewriter->job, string, is_message(rewriter) ? NULL : &rewriter->charmap);
    gf_output quoted = {0};
    gf_print_quoted(rewriter->job, &quoted, bytes.items, bytes.count);
    return quoted.items;
}

static _Noreturn void reject_stray(gf_job *job, const gf_token *token) {
    if (strchr("\"'", token->text[0]) != NULL) {
        gf_job_fail(job, token->spot, "a %c is not closed on its line", token->text[0]);
    }
    gf_job_fail(job, token->spot, "the character '%s' (byte $%02X) has no meaning in C",
                token->text, (uint8_t)token->text[0]);
}

void gf_rewrite_token(gf_rewriter *rewriter) {
    gf_job *job = rewriter->job;
    const gf_token *token = gf_take(rewriter);
    switch (token->kind) {
    case GF_TOKEN_NAME:
        put_name(rewriter, token);
        break;
    case GF_TOKEN_NUMBER:
        gf_put_text(rewriter, token->spot, standard_number(rewriter, token));
        break;
    case GF_TOKEN_STRING:
        gf_put_text(rewriter, token->spot, standard_string(rewriter, token));
        break;
    case GF_TOKEN_CHARACTER:
        gf_put_text(rewriter, token->spot,
                    gf_job_format(job, "%u", gf_literal_character(job, token, &rewriter->charmap)));
        break;
    case GF_TOKEN_STRAY:
        reject_stray(job, token);
    default:
        if (gf_token_among(token, "# ##")) {
            gf_job_fail(job, token->spot, "a directive must begin its line");
        }
        gf_put(rewriter, token);
    }
}

static void call_with_defaults(gf_rewriter *rewriter, const gf_defaults *defaults) {
    size_t given = 0;
    gf_rewrite_token(rewriter);
    for (bool more = !gf_next_is(rewriter, ")"); more; given++) {
        gf_rewrite_expression(rewriter, ",");
        more = gf_next_is(rewriter, ",");
        if (more) {
            gf_rewrite_token(rewriter);
        }
    }
    const gf_spot spot = rewriter->next->spot;
    for (; given < defaults->count && defaults->items[given].count > 0; given++) {
        gf_put_text(rewriter, spot, given > 0 ? "," : "");
        for (size_t i = 0; i < defaults->items[given].count; i++) {
            gf_put_text(rewriter, spot, defaults->items[given].items[i].text);
        }
    }
    gf_expect(rewriter, ")");
    gf_put_text(rewriter, spot, ")");
}

static void rewrite_name(gf_rewriter *rewriter) {
    const gf_token *name = rewriter->next;
    const gf_binding *binding = gf_lookup(rewriter, name);
    const size_t first = rewriter->output.count;
    if (binding != NULL && binding->kind == GF_NAME_TAG) {
        gf_put_text(rewriter, name->spot, binding->keyword);
    }
    gf_rewrite_token(rewriter);
    if (binding == NULL || binding->kind != GF_NAME_FUNCTION || !gf_next_is(rewriter, "(")) {
        return;
    }
    if (binding->defaults.count > 0) {
        call_with_defaults(rewriter, &binding->defaults);
    } else if (rewriter->is_oscar64 && gf_is_mathematical(name) &&
               gf_map_get(&rewriter->intrinsics, name->text) != NULL) {
        gf_rewrite_brackets(rewriter);
        gf_fold_output(rewriter, first);
    }
}

/* Oscar64's int(x), as against the type int (*)(void). */
static bool starts_conversion(const gf_rewriter *rewriter) {
    const gf_token *after = rewriter->next;
    if (gf_is_type_name(rewriter, after)) {
        after++;
    }
    while (gf_is_type_word(rewriter, after)) {
        after++;
    }
    if (!rewriter->is_oscar64 || after == rewriter->next || !gf_token_is(after++, "(")) {
        return false;
    }
    while (gf_token_among(after, "* const volatile")) {
        after++;
    }
    return !gf_token_among(after, ") [");
}

/* The end of an operand, or with `whole` of all up to a comma. */
static const gf_token *end_of_operand(const gf_token *token, bool whole) {
    while (gf_token_among(token, "+ -")) {
        token++;
    }
    for (int depth = 0; token->kind != GF_TOKEN_END; token++) {
        const bool opens = gf_token_among(token, "( [ {");
        depth += opens - gf_token_among(token, ") ] }");
        if (depth < 0 || (depth == 0 && token->kind == GF_TOKEN_MARK &&
                          (whole ? gf_token_among(token, ", ;") : !gf_token_among(token, ") ]")))) {
            break;
        }
    }
    return token;
}

static bool names_integer(const gf_rewriter *rewriter, const gf_token *word) {
    return gf_token_among(word, "char short int signed unsigned") ||
           (gf_is_type_name(rewriter, word) && gf_lookup(rewriter, word)->is_integer);
}

/* Oscar64 takes the low bits of a float constant that does not fit its integer type, as in a table
 * of sines, where clang would give 0. By way of a long, both do the same. */
static void widen_float(gf_rewriter *rewriter, const gf_token *type) {
    if (rewriter->is_oscar64 && names_integer(rewriter, type) &&
        gf_mentions_float(rewriter, rewriter->next, end_of_operand(rewriter->next, false))) {
        gf_put_text(rewriter, type->spot, "(long)");
    }
}

void gf_rewrite_integers(gf_rewriter *rewriter) {
    gf_nest(rewriter);
    if (gf_copy_if(rewriter, "{")) {
        do {
            gf_rewrite_integers(rewriter);
        } while (gf_copy_if(rewriter, ","));
        gf_copy(rewriter, "}");
    } else if (!gf_next_is(rewriter, "[") &&
               gf_mentions_float(rewriter, rewriter->next, end_of_operand(rewriter->next, true))) {
        gf_put_text(rewriter, rewriter->next->spot, "(long)(");
        gf_rewrite_expression(rewriter, ", ;");
        gf_put_text(rewriter, rewriter->next[-1].spot, ")");
    } else {
        gf_rewrite_expression(rewriter, ", ;");
    }
    gf_unnest(rewriter);
}

/* Whether what follows has a value only when the program runs. */
static bool varies(const gf_rewriter *rewriter) {
    const gf_token *end = end_of_operand(rewriter->next, true);
    for (const gf_token *token = rewriter->next; token < end; token++) {
        const gf_binding *named = gf_lookup(rewriter, token);
        if (named != NULL && named->kind >= GF_NAME_LOCAL && !named->has_value &&
            !gf_is_mathematical(token)) {
            return rewriter->depth > 0 && !rewriter->in_static_initialiser;
        }
    }
    return false;
}

/* After a cast whose type is from `first` up to `end`. */
static void mark_cast(gf_rewriter *rewriter, const gf_token *first, const gf_token *end) {
    if (gf_plain_type_of(rewriter, first, end) == GF_SIGNED_INT &&
        !gf_token_among(rewriter->next, "{ & [") && rewriter->next->kind != GF_TOKEN_NUMBER &&
        varies(rewriter)) {
        gf_put_text(rewriter, first->spot, GF_CAST_MARK);
    }
}

static bool is_variable(const gf_rewriter *rewriter, const gf_token *token) {
    const gf_binding *named = gf_lookup(rewriter, token);
    return named != NULL && !named->has_value &&
           (named->kind == GF_NAME_LOCAL || named->kind == GF_NAME_STATIC);
}

/* A constant that Oscar64 takes for a char, as in c - 'a'. With a variable for the other operand,
 * it is no part of a constant expression. */
static bool is_char_beside_variable(const gf_rewriter *rewriter) {
    const gf_token *token = rewriter->next;
    const gf_binding *named = gf_lookup(rewriter, token);
    if (!rewriter->is_oscar64 || rewriter->depth == 0 || rewriter->in_static_initialiser ||
        (token->kind != GF_TOKEN_CHARACTER &&
         (named == NULL || !named->has_value || named->plain != GF_UNSIGNED_CHAR))) {
        return false;
    }
    if (gf_token_among(token - 1, "- *") && !gf_token_among(token + 1, "* / %")) {
        const gf_token *operand = token - 2;
        while (operand->kind == GF_TOKEN_NAME && gf_token_among(operand - 1, ". ->")) {
            operand -= 2;
        }
        return (is_variable(rewriter, operand) ||
                (operand < token - 2 && gf_token_is(operand, "]"))) &&
               !gf_token_is(operand - 1, "sizeof");
    }
    return gf_token_among(token + 1, "- *") &&
           !gf_token_among(token - 1, "+ - * / % ~ ! & ) sizeof") &&
           is_variable(rewriter, token + 2);
}

/* After brackets that began with `first`. */
static void note_cast(gf_rewriter *rewriter, const gf_token *first) {
    const bool is_type = gf_is_type_word(rewriter, first) || gf_is_type_name(rewriter, first) ||
                         gf_token_among(first, "const volatile struct union enum");
    if (is_type && rewriter->next->kind != GF_TOKEN_NUMBER) {
        GF_PUSH(rewriter->job, rewriter->plan->casts, rewriter->next->spot);
    }
}

static void rewrite_conversion(gf_rewriter *rewriter) {
    const gf_token *type = rewriter->next;
    GF_PUSH(rewriter->job, rewriter->plan->casts, rewriter->next->spot);
    gf_put_text(rewriter, rewriter->next->spot, "(");
    gf_put_text(rewriter, rewriter->next->spot, "(");
    while (!gf_next_is(rewriter, "(")) {
        rewrite_name(rewriter);
    }
    gf_put_text(rewriter, rewriter->next->spot, ")");
    mark_cast(rewriter, type, rewriter->next);
    widen_float(rewriter, rewriter->next - 1);
    gf_rewrite_brackets(rewriter);
    gf_put_text(rewriter, rewriter->next[-1].spot, ")");
}

void gf_rewrite_expression(gf_rewriter *rewriter, const char *ends) {
    gf_nest(rewriter);
    for (;;) {
        gf_obey_pragmas(rewriter);
        const gf_token *token = rewriter->next;
        if (gf_token_among(token, ends) || gf_token_among(token, ") ] }")) {
            break;
        }
        if (gf_token_among(token, "( [ {")) {
            gf_rewrite_brackets(rewriter);
            if (gf_token_is(token, "(") && !gf_token_is(token - 1, "sizeof")) {
                note_cast(rewriter, token + 1);
                mark_cast(rewriter, token + 1, rewriter->next - 1);
                widen_float(rewriter, rewriter->next - 2);
            }
        } else if (gf_token_among(token, ". -> struct union enum goto")) {
            gf_rewrite_token(rewriter);
            if (rewriter->next->kind == GF_TOKEN_NAME) {
                gf_rewrite_token(rewriter);
            }
        } else if (gf_starts_assembler(rewriter)) {
            gf_rewrite_assembler_value(rewriter);
        } else if (starts_conversion(rewriter)) {
            rewrite_conversion(rewriter);
        } else if (is_char_beside_variable(rewriter)) {
            gf_put_text(rewriter, token->spot, GF_CHAR_MARK "(");
            gf_rewrite_token(rewriter);
            gf_put_text(rewriter, token->spot, ")");
        } else {
            rewrite_name(rewriter);
        }
    }
    gf_unnest(rewriter);
}

void gf_rewrite_brackets(gf_rewriter *rewriter) {
    const char *partner = gf_next_is(rewriter, "(") ? ")" : gf_next_is(rewriter, "[") ? "]" : "}";
    gf_rewrite_token(rewriter);
    gf_rewrite_expression(rewriter, "");
    gf_expect(rewriter, partner);
    gf_put(rewriter, rewriter->next - 1);
}

void gf_copy(gf_rewriter *rewriter, const char *mark) {
    gf_obey_pragmas(rewriter);
    gf_expect(rewriter, mark);
    gf_put(rewriter, rewriter->next - 1);
}

bool gf_copy_if(gf_rewriter *rewriter, const char *mark) {
    gf_obey_pragmas(rewriter);
    const bool found = gf_next_is(rewriter, mark);
    if (found) {
        gf_rewrite_token(rewriter);
    }
    return found;
}

/* Oscar64 lets the semicolon go before a closing brace. */
void gf_end_with_semicolon(gf_rewriter *rewriter) {
    gf_obey_pragmas(rewriter);
    if (rewriter->next->kind == GF_TOKEN_STRAY) {
        reject_stray(rewriter->job, rewriter->next);
    }
    if (rewriter->is_oscar64 && gf_next_is(rewriter, "}")) {
        gf_put_text(rewriter, rewriter->next[-1].spot, ";");
    } else if (!gf_copy_if(rewriter, ";")) {
        gf_job_fail(rewriter->job, rewriter->next[-1].spot, "expected ';' after '%.40s'",
                    rewriter->next[-1].text);
    }
}
