#include "translate/source/macros.h"

#include "translate/limits.h"

#include <inttypes.h>

typedef struct macro {
    bool has_parameters, is_variadic;
    bool is_assigned; /* by #assign or #for, and so expanded even beside ## */
    bool is_active;   /* being expanded, and so not to be expanded again */
    gf_names parameters;
    const gf_token *body;
    size_t body_count;
} macro;

/* Tokens still to be read: the text itself at the bottom, and expansions above it. */
typedef struct layer {
    const gf_token *next, *end;
    macro *macro;
} layer;

typedef struct reader {
    gf_macros *macros;
    GF_LIST(layer) layers;
} reader;

typedef GF_LIST(gf_tokens) arguments;

void gf_macros_use_tokens(gf_macros *macros, size_t count, gf_spot spot) {
    macros->tokens_used += count + 1;
    if (macros->tokens_used > GF_MAX_TOKENS) {
        gf_job_fail(macros->job, spot,
                    "this grows past the limit of %d tokens; does a macro, #repeat or #include "
                    "never end?",
                    GF_MAX_TOKENS);
    }
}

/* Returns how many tokens the list takes, with its brackets. */
static size_t read_parameters(gf_job *job, macro *defined, const gf_token *tokens, size_t count) {
    for (size_t i = 1; i < count; i += 2) {
        if (i == 1 && gf_token_is(&tokens[i], ")")) {
            return 2;
        }
        defined->is_variadic = gf_token_is(&tokens[i], "...");
        if (i + 1 == count || (tokens[i].kind != GF_TOKEN_NAME && !defined->is_variadic)) {
            break;
        }
        GF_PUSH(job, defined->parameters,
                defined->is_variadic ? gf_intern_string(job, "__VA_ARGS__") : tokens[i].text);
        if (gf_token_is(&tokens[i + 1], ")")) {
            return i + 2;
        }
        if (!gf_token_is(&tokens[i + 1], ",") || defined->is_variadic) {
            break;
        }
    }
    gf_job_fail(job, tokens->spot, "a macro's parameters are names between commas, in brackets");
}

void gf_macro_define(gf_macros *macros, const gf_token *tokens, size_t count, gf_spot spot) {
    gf_job *job = macros->job;
    if (count == 0 || tokens->kind != GF_TOKEN_NAME) {
        gf_job_fail(job, spot, "a macro needs a name");
    }
    macro *defined = GF_NEW(job, macro, 1);
    defined->has_parameters = count > 1 && gf_token_is(&tokens[1], "(") && !tokens[1].after_space;
    const size_t head =
        1 + (defined->has_parameters ? read_parameters(job, defined, tokens + 1, count - 1) : 0);
    defined->body = tokens + head;
    defined->body_count = count - head;
    gf_map_put(job, &macros->by_name, tokens->text, defined);
}

void gf_macro_define_number(gf_macros *macros, const gf_token *name, int64_t value) {
    const char *text = gf_job_format(macros->job, "%s %" PRId64, name->text, value);
    const gf_tokens tokens = gf_tokenise(macros->job, text, strlen(text), name->spot);
    gf_macro_define(macros, tokens.items, tokens.count, name->spot);
    ((macro *)gf_map_get(&macros->by_name, name->text))->is_assigned = true;
}

void gf_macro_remove(gf_macros *macros, const char *name) {
    gf_map_put(macros->job, &macros->by_name, name, NULL);
}

bool gf_macro_exists(const gf_macros *macros, const char *name) {
    return gf_map_get(&macros->by_name, name) != NULL;
}

/* NULL at the end. */
static const gf_token *peek(reader *input) {
    for (; input->layers.count > 0; input->layers.count--) {
        const layer *top = &input->layers.items[input->layers.count - 1];
        if (top->next < top->end) {
            return top->next;
        }
        if (top->macro != NULL) {
            top->macro->is_active = false;
        }
    }
    return NULL;
}

static gf_token take(reader *input) {
    gf_token token = *input->layers.items[input->layers.count - 1].next++;
    const macro *named = gf_map_get(&input->macros->by_name, token.text);
    token.expanded |= named != NULL && named->is_active;
    return token;
}

static arguments read_arguments(reader *input, const macro *called, const gf_token *name) {
    gf_job *job = input->macros->job;
    arguments given = {0};
    GF_PUSH(job, given, (gf_tokens){0});
    take(input);
    for (int depth = 0;;) {
        if (peek(input) == NULL) {
            gf_job_fail(job, name->spot, "the arguments of the macro %s never end", name->text);
        }
        const gf_token token = take(input);
        gf_macros_use_tokens(input->macros, 0, name->spot);
        depth += gf_token_is(&token, "(") - gf_token_is(&token, ")");
        if (depth < 0) {
            break;
        }
        if (depth == 0 && gf_token_is(&token, ",") &&
            !(called->is_variadic && given.count == called->parameters.count)) {
            GF_PUSH(job, given, (gf_tokens){0});
        } else {
            GF_PUSH(job, given.items[given.count - 1], token);
        }
    }
    if (called->is_variadic && given.count + 1 == called->parameters.count) {
        GF_PUSH(job, given, (gf_tokens){0});
    }
    const size_t count =
        called->parameters.count == 0 && given.items->count == 0 ? given.count - 1 : given.count;
    if (count != called->parameters.count) {
        gf_job_fail(job, name->spot, "the macro %s takes %zu arguments, not %zu", name->text,
                    called->parameters.count, count);
    }
    return given;
}

static const gf_tokens *argument_at(const macro *called, const arguments *given, size_t index) {
    for (size_t i = 0; index < called->body_count && i < called->parameters.count; i++) {
        if (called->parameters.items[i] == called->body[index].text) {
            return &given->items[i];
        }
    }
    return NULL;
}

static gf_token string_of(gf_macros *macros, const char *text, const gf_token *place) {
    gf_output quoted = {0};
    gf_macros_use_tokens(macros, strlen(text), place->spot);
    gf_print(macros->job, &quoted, "\"");
    for (; *text != '\0'; text++) {
        gf_print(macros->job, &quoted, *text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
    }
    gf_print(macros->job, &quoted, "\"");
    gf_token token = *place;
    token.kind = GF_TOKEN_STRING;
    token.text = gf_intern_string(macros->job, quoted.items);
    return token;
}

static void paste(gf_macros *macros, gf_tokens *result, const gf_token *right, gf_spot spot) {
    gf_job *job = macros->job;
    const gf_token left = result->items[--result->count];
    const macro *number = gf_map_get(&macros->by_name, right->text);
    const char *text =
        gf_job_format(job, "%s%s", left.text,
                      number != NULL && number->is_assigned ? number->body->text : right->text);
    gf_macros_use_tokens(macros, strlen(text), spot);
    const gf_tokens joined = gf_tokenise(job, text, strlen(text), spot);
    for (size_t i = 0; i < joined.count; i++) {
        joined.items[i].after_space = i == 0 && left.after_space;
        joined.items[i].starts_line = i == 0 && left.starts_line;
        GF_PUSH(job, *result, joined.items[i]);
    }
}

/* What the body's token at *index stands for. Moves past the parameter of a #. */
static gf_tokens piece_at(gf_macros *macros, const macro *called, const arguments *given,
                          size_t *index, const gf_token *name) {
    const gf_token *token = &called->body[*index];
    const gf_tokens *argument = argument_at(called, given, *index);
    const gf_tokens *quoted =
        gf_token_is(token, "#") ? argument_at(called, given, *index + 1) : NULL;
    gf_tokens piece = {0};
    if (quoted != NULL) {
        ++*index;
        GF_PUSH(macros->job, piece,
                string_of(macros, gf_tokens_text(macros->job, quoted->items, quoted->count), name));
    } else if (argument == NULL) {
        piece = (gf_tokens){.items = (gf_token *)token, .count = 1};
    } else if ((*index > 0 && gf_token_is(token - 1, "##")) ||
               (*index + 1 < called->body_count && gf_token_is(token + 1, "##"))) {
        piece = *argument;
    } else {
        gf_macros_expand(macros, argument->items, argument->count, &piece);
    }
    return piece;
}

static gf_tokens substitute(gf_macros *macros, const macro *called, const arguments *given,
                            const gf_token *name) {
    gf_tokens result = {0};
    bool pasting = false;
    bool has_left = false;
    for (size_t i = 0; i < called->body_count; i++) {
        const gf_token *token = &called->body[i];
        if (gf_token_is(token, "##")) {
            pasting = has_left;
            continue;
        }
        const gf_tokens piece = piece_at(macros, called, given, &i, name);
        gf_macros_use_tokens(macros, piece.count, name->spot);
        for (size_t k = 0; k < piece.count; k++) {
            gf_token next = piece.items[k];
            next.after_space = k == 0 ? token->after_space : next.after_space;
            if (k == 0 && pasting && result.count > 0) {
                paste(macros, &result, &next, name->spot);
            } else {
                GF_PUSH(macros->job, result, next);
            }
        }
        has_left = piece.count > 0 || pasting;
        pasting = false;
    }
    /* Errors and cycles belong to the line that uses the macro. */
    for (size_t i = 0; i < result.count; i++) {
        result.items[i].spot = name->spot;
        result.items[i].starts_line = i == 0 && name->starts_line;
        result.items[i].after_space = i == 0 ? name->after_space : result.items[i].after_space;
    }
    return result;
}

static gf_token without_built_ins(gf_macros *macros, gf_token token) {
    gf_job *job = macros->job;
    if (gf_token_is(&token, "__FILE__")) {
        return string_of(macros, job->files.items[token.spot.file].path, &token);
    }
    if (gf_token_is(&token, "__LINE__")) {
        token.kind = GF_TOKEN_NUMBER;
        token.text = gf_intern_string(job, gf_job_format(job, "%u", token.spot.line));
    }
    return token;
}

void gf_macros_expand(gf_macros *macros, const gf_token *tokens, size_t count, gf_tokens *output) {
    if (count == 0) {
        return;
    }
    gf_job *job = macros->job;
    if (++macros->depth > GF_MAX_NESTING) {
        gf_job_fail(job, tokens->spot, "macros are nested more than %d deep", GF_MAX_NESTING);
    }
    reader input = {.macros = macros};
    GF_PUSH(job, input.layers, (layer){tokens, tokens + count, NULL});
    while (peek(&input) != NULL) {
        const gf_token token = take(&input);
        /* Oscar64 also pastes outside macros, to make names with #assign. */
        if (gf_token_is(&token, "##") && macros->depth == 1 && output->count > 0 &&
            peek(&input) != NULL) {
            const gf_token right = take(&input);
            paste(macros, output, &right, token.spot);
            continue;
        }
        macro *called = token.expanded ? NULL : gf_map_get(&macros->by_name, token.text);
        if (called == NULL ||
            (called->has_parameters && (peek(&input) == NULL || !gf_token_is(peek(&input), "(")))) {
            GF_PUSH(job, *output, without_built_ins(macros, token));
            continue;
        }
        const arguments given =
            called->has_parameters ? read_arguments(&input, called, &token) : (arguments){0};
        const gf_tokens result = substitute(macros, called, &given, &token);
        if (result.count > 0) {
            called->is_active = true;
            GF_PUSH(job, input.layers, (layer){result.items, result.items + result.count, called});
        }
    }
    macros->depth--;
}
