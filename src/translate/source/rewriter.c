#include "translate/source/rewriter.h"

#include "translate/limits.h"

bool gf_next_is(const gf_rewriter *rewriter, const char *text) {
    return gf_token_is(rewriter->next, text);
}

const gf_token *gf_take(gf_rewriter *rewriter) {
    if (rewriter->next->kind == GF_TOKEN_END) {
        gf_job_fail(rewriter->job, rewriter->next->spot,
                    "the file ends too soon; is a bracket or a semicolon missing?");
    }
    return rewriter->next++;
}

bool gf_take_if(gf_rewriter *rewriter, const char *text) {
    const bool found = gf_next_is(rewriter, text);
    rewriter->next += found;
    return found;
}

void gf_expect(gf_rewriter *rewriter, const char *text) {
    const gf_token *found = gf_take(rewriter);
    if (!gf_token_is(found, text)) {
        gf_job_fail(rewriter->job, found->spot, "expected '%s' before '%.40s'", text, found->text);
    }
}

void gf_skip_brackets(gf_rewriter *rewriter) {
    int depth = 0;
    do {
        const gf_token *token = gf_take(rewriter);
        depth += gf_token_among(token, "( [ {") - gf_token_among(token, ") ] }");
    } while (depth > 0);
}

void gf_nest(gf_rewriter *rewriter) {
    if (++rewriter->nesting > GF_MAX_NESTING) {
        gf_job_fail(rewriter->job, rewriter->next->spot, "this is nested more than %d deep",
                    GF_MAX_NESTING);
    }
}

void gf_unnest(gf_rewriter *rewriter) {
    rewriter->nesting--;
}

void gf_put(gf_rewriter *rewriter, const gf_token *token) {
    if (rewriter->output.count > GF_MAX_TOKENS) {
        gf_job_fail(rewriter->job, token->spot, "this grows past the limit of %d tokens",
                    GF_MAX_TOKENS);
    }
    gf_token copy = *token;
    copy.spot.exact |= rewriter->exact;
    GF_PUSH(rewriter->job, rewriter->output, copy);
}

void gf_put_text(gf_rewriter *rewriter, gf_spot spot, const char *text) {
    gf_put(rewriter, &(gf_token){.kind = GF_TOKEN_VERBATIM, .text = text, .spot = spot});
}

gf_binding *gf_lookup(const gf_rewriter *rewriter, const gf_token *name) {
    return name->kind == GF_TOKEN_NAME ? gf_map_get(&rewriter->names, name->text) : NULL;
}

gf_binding *gf_declare(gf_rewriter *rewriter, const char *name, gf_name_kind kind) {
    gf_binding *known = gf_map_get(&rewriter->names, name);
    if (known != NULL && known->depth == rewriter->depth && known->kind == kind) {
        return known;
    }
    gf_binding *binding = GF_NEW(rewriter->job, gf_binding, 1);
    *binding = (gf_binding){.name = name, .kind = kind, .depth = rewriter->depth, .hidden = known};
    gf_map_put(rewriter->job, &rewriter->names, name, binding);
    GF_PUSH(rewriter->job, rewriter->bindings, binding);
    return binding;
}

void gf_open_scope(gf_rewriter *rewriter) {
    rewriter->depth++;
}

void gf_close_scope(gf_rewriter *rewriter) {
    for (; rewriter->bindings.count > 0; rewriter->bindings.count--) {
        const gf_binding *last = rewriter->bindings.items[rewriter->bindings.count - 1];
        if (last->depth < rewriter->depth) {
            break;
        }
        gf_map_put(rewriter->job, &rewriter->names, last->name, last->hidden);
    }
    rewriter->depth--;
}

bool gf_is_type_word(const gf_rewriter *rewriter, const gf_token *token) {
    return gf_token_among(token, "void char short int long float double signed unsigned") ||
           (rewriter->is_oscar64 && gf_token_among(token, "bool _Bool"));
}

bool gf_is_type_name(const gf_rewriter *rewriter, const gf_token *token) {
    const gf_binding *binding = gf_lookup(rewriter, token);
    return binding != NULL && (binding->kind == GF_NAME_TAG || binding->kind == GF_NAME_TYPE);
}

gf_plain_type gf_plain_type_of(const gf_rewriter *rewriter, const gf_token *first,
                               const gf_token *end) {
    bool is_int = first < end;
    bool is_char = first < end;
    bool has_char = false;
    for (; first < end; first++) {
        const gf_plain_type named =
            gf_is_type_name(rewriter, first) ? gf_lookup(rewriter, first)->plain : GF_OTHER_TYPE;
        const bool qualifies = gf_token_among(first, "const volatile static typedef");
        const bool says_char = gf_token_is(first, "char") || named == GF_UNSIGNED_CHAR;
        is_int &= qualifies || gf_token_among(first, "int short signed") || named == GF_SIGNED_INT;
        is_char &= qualifies || says_char || gf_token_is(first, "unsigned");
        has_char |= says_char;
    }
    return is_int ? GF_SIGNED_INT : is_char && has_char ? GF_UNSIGNED_CHAR : GF_OTHER_TYPE;
}
