#include "translate/source/statements.h"

#include "translate/assembler/oscar64.h"
#include "translate/source/assembler.h"
#include "translate/source/declarations.h"
#include "translate/source/expressions.h"
#include "translate/source/pragmas.h"

static void block(gf_rewriter *rewriter);
static void statement(gf_rewriter *rewriter);

static void for_statement(gf_rewriter *rewriter) {
    gf_open_scope(rewriter);
    gf_copy(rewriter, "(");
    if (gf_starts_declaration(rewriter, rewriter->next)) {
        gf_rewrite_declaration(rewriter, GF_IN_BLOCK);
    }
    gf_rewrite_expression(rewriter, "");
    gf_copy(rewriter, ")");
    statement(rewriter);
    gf_close_scope(rewriter);
}

/* Standard C has no label before a declaration. */
static bool label(gf_rewriter *rewriter) {
    if (gf_next_is(rewriter, "case")) {
        gf_rewrite_expression(rewriter, ":");
    } else if (rewriter->next->kind == GF_TOKEN_NAME && gf_token_is(rewriter->next + 1, ":")) {
        gf_rewrite_token(rewriter);
    } else {
        return false;
    }
    gf_copy(rewriter, ":");
    gf_obey_pragmas(rewriter);
    if (gf_starts_declaration(rewriter, rewriter->next)) {
        gf_put_text(rewriter, rewriter->next[-1].spot, ";");
    }
    return true;
}

/* Oscar64 has `while (char c = *text++)`. Returns the brackets before such a variable, or 0. */
static size_t brackets_before_variable(const gf_rewriter *rewriter) {
    const gf_token *first = rewriter->next + 1;
    if (!rewriter->is_oscar64 || !gf_token_among(rewriter->next, "if while switch")) {
        return 0;
    }
    while (gf_token_is(first, "(")) {
        first++;
    }
    const gf_token *after = first;
    while (after->kind == GF_TOKEN_NAME || gf_token_is(after, "*")) {
        after++;
    }
    return gf_starts_declaration(rewriter, first) && gf_token_is(after, "=")
               ? (size_t)(first - rewriter->next - 1)
               : 0;
}

/* The variable is declared just before the test, in a block round the whole statement. */
static void statement_with_variable(gf_rewriter *rewriter) {
    const size_t brackets = brackets_before_variable(rewriter);
    const gf_token *keyword = rewriter->next;
    const bool loops = gf_token_is(keyword, "while");
    rewriter->next += 1 + brackets;
    gf_open_scope(rewriter);
    gf_put_text(rewriter, keyword->spot, loops ? "for (;;) {" : "{");
    const gf_token *name = gf_rewrite_single_variable(rewriter);
    gf_put_text(rewriter, keyword->spot, loops ? "if" : keyword->text);
    for (size_t i = 0; i < brackets; i++) {
        gf_put_text(rewriter, keyword->spot, "(");
    }
    gf_put(rewriter, name);
    for (size_t i = 0; i < brackets; i++) {
        gf_rewrite_expression(rewriter, "");
        gf_copy(rewriter, ")");
    }
    gf_put_text(rewriter, keyword->spot, loops ? "; else break;" : "");
    statement(rewriter);
    if (gf_token_is(keyword, "if") && gf_copy_if(rewriter, "else")) {
        statement(rewriter);
    }
    gf_put_text(rewriter, rewriter->next[-1].spot, "}");
    gf_close_scope(rewriter);
}

static void simple_statement(gf_rewriter *rewriter) {
    if (gf_copy_if(rewriter, "{")) {
        block(rewriter);
    } else if (gf_copy_if(rewriter, "for")) {
        for_statement(rewriter);
    } else if (gf_copy_if(rewriter, "do")) {
        statement(rewriter);
        gf_copy(rewriter, "while");
        gf_rewrite_expression(rewriter, ";");
        gf_end_with_semicolon(rewriter);
    } else if (gf_starts_declaration(rewriter, rewriter->next) ||
               gf_next_is(rewriter, "static_assert")) {
        gf_rewrite_declaration(rewriter, GF_IN_BLOCK);
    } else if (gf_token_among(rewriter->next, "__asm __asm__ asm") &&
               gf_starts_assembler(rewriter)) {
        gf_rewrite_assembler_statement(rewriter);
    } else {
        gf_rewrite_expression(rewriter, ";");
        gf_end_with_semicolon(rewriter);
    }
}

/* A chain of `else if` is read in a loop, since it may be long. */
static void statement(gf_rewriter *rewriter) {
    gf_nest(rewriter);
    for (bool goes_on = true; goes_on;) {
        gf_obey_pragmas(rewriter);
        const gf_token *first = rewriter->next;
        goes_on = false;
        if (brackets_before_variable(rewriter) > 0) {
            statement_with_variable(rewriter);
        } else if (gf_token_among(first, "if while switch") && gf_token_is(first + 1, "(")) {
            gf_rewrite_token(rewriter);
            gf_rewrite_brackets(rewriter);
            statement(rewriter);
            goes_on = gf_token_is(first, "if") && gf_copy_if(rewriter, "else");
        } else if (label(rewriter)) {
            goes_on = true;
        } else {
            simple_statement(rewriter);
        }
    }
    gf_unnest(rewriter);
}

/* After its opening brace. */
static void block(gf_rewriter *rewriter) {
    gf_open_scope(rewriter);
    while (!gf_copy_if(rewriter, "}")) {
        statement(rewriter);
    }
    gf_close_scope(rewriter);
}

/* A function with assembler may just end, and then returns what that left in `accu`, or with
 * cc65 in A and X. */
static void return_accumulator(gf_rewriter *rewriter, const gf_function_head *function) {
    const gf_token brace = rewriter->output.items[--rewriter->output.count];
    gf_output text = {0};
    gf_print(rewriter->job, &text, "return *(__typeof__(%s(", function->name->text);
    for (size_t i = 0; i < function->parameters.count; i++) {
        gf_print(rewriter->job, &text, "%s%s", i > 0 ? ", " : "", function->parameters.items[i]);
    }
    if (rewriter->is_oscar64) {
        gf_print(rewriter->job, &text, ")) *)%d;", GF_ASM_ACCU);
    } else {
        gf_print(rewriter->job, &text, ")) *)&" GF_ASM_REGISTERS ".eax;");
    }
    gf_put_text(rewriter, brace.spot, text.items);
    gf_put(rewriter, &brace);
}

/* After a function's closing brace. */
static bool ends_with_assembler(const gf_rewriter *rewriter) {
    const gf_token *first = rewriter->next - 2;
    while (gf_token_is(first, ";")) {
        first--;
    }
    while (!gf_token_among(first - 1, "; { }") && !gf_token_is(first, "{")) {
        first--;
    }
    return gf_token_among(first, "asm __asm__ __A__ __AX__ __EAX__");
}

static void function_body(gf_rewriter *rewriter, const gf_function_head *function) {
    if (gf_map_get(&rewriter->replaced, function->name->text) != NULL) {
        gf_map_put(rewriter->job, &rewriter->replaced, function->name->text, NULL);
        gf_put_text(rewriter, rewriter->next->spot, ";");
        gf_skip_brackets(rewriter);
        return;
    }
    gf_open_scope(rewriter);
    for (size_t i = 0; i < function->parameters.count; i++) {
        gf_declare(rewriter, function->parameters.items[i], GF_NAME_LOCAL);
    }
    gf_copy(rewriter, "{");
    rewriter->function_head = rewriter->output.count;
    gf_put_text(rewriter, rewriter->next[-1].spot, "");
    block(rewriter);
    gf_finish_assembler(rewriter, &function->parameters);
    if (function->has_result && rewriter->output.items[rewriter->function_head].text[0] != '\0' &&
        (rewriter->is_oscar64 || ends_with_assembler(rewriter))) {
        return_accumulator(rewriter, function);
    }
    gf_close_scope(rewriter);
    GF_PUSH(rewriter->job, rewriter->bodies,
            (gf_body){rewriter->function_head, rewriter->output.count - 1});
}

void gf_rewrite_file(gf_rewriter *rewriter) {
    for (gf_obey_pragmas(rewriter); rewriter->next->kind != GF_TOKEN_END;
         gf_obey_pragmas(rewriter)) {
        if (gf_next_is(rewriter, "}")) {
            gf_job_fail(rewriter->job, rewriter->next->spot, "this '}' closes nothing");
        }
        if (gf_starts_assembler(rewriter)) {
            gf_rewrite_assembler_routine(rewriter);
        } else if (!gf_take_if(rewriter, ";")) {
            const gf_function_head function = gf_rewrite_declaration(rewriter, GF_IN_FILE);
            if (function.name != NULL) {
                function_body(rewriter, &function);
            }
        }
    }
}
