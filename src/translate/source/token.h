/* C as tokens, with the additions of both compilers: prefixed literals, and $ before hex. */
#ifndef GF_TRANSLATE_SOURCE_TOKEN_H
#define GF_TRANSLATE_SOURCE_TOKEN_H

#include "translate/job.h"

typedef enum gf_token_kind {
    GF_TOKEN_END,
    GF_TOKEN_NAME,
    GF_TOKEN_NUMBER,
    GF_TOKEN_STRING, /* with its prefix and quotes, as is a character */
    GF_TOKEN_CHARACTER,
    GF_TOKEN_MARK,
    GF_TOKEN_STRAY, /* not C, such as a lone quote: an error unless it is skipped */
    /* The preprocessor makes the rest. A pragma's own tokens stand between the two. */
    GF_TOKEN_PRAGMA,
    GF_TOKEN_PRAGMA_END,
    GF_TOKEN_VERBATIM, /* standard C, ready to print */
} gf_token_kind;

typedef struct gf_token {
    const char *text; /* interned */
    gf_spot spot;
    gf_token_kind kind;
    bool starts_line, after_space;
    bool expanded; /* a macro's name met inside that macro, which stays as it is */
} gf_token;

typedef GF_LIST(gf_token) gf_tokens;

/* Any bytes but NUL give tokens. The list is followed by a GF_TOKEN_END, which it does not count.
 * `first` is the spot of the first line. */
gf_tokens gf_tokenise(gf_job *job, const char *text, size_t size, gf_spot first);
/* Adds that END to any list. */
void gf_tokens_finish(gf_job *job, gf_tokens *tokens);

/* For names and marks. */
bool gf_token_is(const gf_token *token, const char *text);
/* `words` are separated by single spaces. */
bool gf_token_among(const gf_token *token, const char *words);
/* An integer in any base, without its suffix. False for anything else. */
bool gf_token_integer(const gf_token *token, uint64_t *value);
/* The tokens as they were typed, with single spaces. */
const char *gf_tokens_text(gf_job *job, const gf_token *tokens, size_t count);

#endif
