#include "translate/source/token.h"

#include "base/limits.h"
#include "translate/limits.h"

#include <stdlib.h>

typedef struct scanner {
    gf_job *job;
    const char *at;
    gf_spot spot;
    /* Where a backslash joined two lines, in order. */
    GF_LIST(const char *) splices;
    size_t splices_passed;
} scanner;

static bool is_in(char c, const char *set) {
    return c != '\0' && strchr(set, c) != NULL;
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_name_part(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || is_digit(c);
}

static size_t line_end_length(const char *at, const char *end) {
    if (at >= end || !is_in(*at, "\r\n")) {
        return 0;
    }
    return at + 1 < end && at[0] == '\r' && at[1] == '\n' ? 2 : 1;
}

/* Gives every line the same end, and joins the lines that end in a backslash. */
static const char *join_lines(scanner *scan, const char *text, size_t size) {
    const char *end = text + size;
    char *joined = gf_job_alloc(scan->job, size + 1);
    char *to = joined;
    while (text < end) {
        const char *after = text + 1;
        while (*text == '\\' && after < end && is_in(*after, " \t")) {
            after++;
        }
        if (*text == '\\' && line_end_length(after, end) > 0) {
            GF_PUSH(scan->job, scan->splices, to);
            text = after + line_end_length(after, end);
        } else if (line_end_length(text, end) > 0) {
            *to++ = '\n';
            text += line_end_length(text, end);
        } else {
            *to++ = *text++;
        }
    }
    return joined;
}

static void skip_comment(scanner *scan) {
    const char *end = strstr(scan->at + 2, "*/");
    if (end == NULL) {
        gf_job_fail(scan->job, scan->spot, "this comment never ends");
    }
    for (; scan->at < end + 2; scan->at++) {
        scan->spot.line += *scan->at == '\n';
    }
}

static void skip_space(scanner *scan, gf_token *next) {
    for (;; next->after_space = true) {
        if (*scan->at == '\n') {
            scan->at++;
            scan->spot.line++;
            next->starts_line = true;
        } else if (is_in(*scan->at, " \t\f\v\x1A")) {
            scan->at++;
        } else if (strncmp(scan->at, "//", 2) == 0) {
            scan->at += strcspn(scan->at, "\n");
        } else if (strncmp(scan->at, "/*", 2) == 0) {
            skip_comment(scan);
        } else {
            break;
        }
    }
    while (scan->splices_passed < scan->splices.count &&
           scan->splices.items[scan->splices_passed] <= scan->at) {
        scan->splices_passed++;
        scan->spot.line++;
    }
}

/* NULL if the line ends first. */
static const char *end_of_literal(const char *quote) {
    const char *at = quote + 1;
    while (*at != *quote) {
        at += *at == '\\';
        if (*at == '\0' || *at == '\n') {
            return NULL;
        }
        at++;
    }
    return at + 1;
}

static const char *end_of_number(const char *start) {
    const bool is_hex = *start == '$' || is_in(start[1], "xX");
    const char *at = start + 1;
    while (is_name_part(*at) || *at == '.' ||
           (!is_hex && is_in(*at, "+-") && is_in(at[-1], "eE"))) {
        at++;
    }
    return at;
}

static size_t mark_length(const char *at) {
    static const char *const marks[] = {"<<=", ">>=", "...", "->", "++", "--", "<<", ">>",
                                        "<=",  ">=",  "==",  "!=", "&&", "||", "+=", "-=",
                                        "*=",  "/=",  "%=",  "&=", "|=", "^=", "##", "::"};
    for (size_t i = 0; i < GF_COUNT(marks); i++) {
        if (marks[i][0] == *at && strncmp(at, marks[i], strlen(marks[i])) == 0) {
            return strlen(marks[i]);
        }
    }
    return is_in(*at, "[](){}.&*+-~!/%<>^|?:;=,#");
}

static const char *end_of_token(const char *at, gf_token_kind *kind) {
    const char *quote = is_in(*at, "pPsSaL") ? at + 1 : at;
    if (is_in(*quote, "\"'") && end_of_literal(quote) != NULL) {
        *kind = *quote == '"' ? GF_TOKEN_STRING : GF_TOKEN_CHARACTER;
        return end_of_literal(quote);
    }
    if (is_digit(*at) || (*at == '.' && is_digit(at[1])) || (*at == '$' && is_name_part(at[1]))) {
        *kind = GF_TOKEN_NUMBER;
        return end_of_number(at);
    }
    if (is_name_part(*at)) {
        *kind = GF_TOKEN_NAME;
        while (is_name_part(*at)) {
            at++;
        }
        return at;
    }
    if (mark_length(at) > 0) {
        *kind = GF_TOKEN_MARK;
        return at + mark_length(at);
    }
    *kind = GF_TOKEN_STRAY;
    /* A whole UTF-8 character, or an open literal with the rest of its line. */
    const char *end = is_in(*at, "\"'") ? at + strcspn(at, "\n/") : at + 1;
    while (((uint8_t)*end & 0xC0) == 0x80) {
        end++;
    }
    return end;
}

gf_tokens gf_tokenise(gf_job *job, const char *text, size_t size, gf_spot first) {
    if (size > GF_MAX_SOURCE_BYTES) {
        gf_job_fail(job, first, "a source file may have at most %d MB", GF_MAX_SOURCE_BYTES >> 20);
    }
    if (memchr(text, '\0', size) != NULL) {
        gf_job_fail(job, first, "this is not C source text; if it is UTF-16, save it as UTF-8");
    }
    const size_t byte_order_mark = size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    scanner scan = {.job = job, .spot = first};
    scan.at = join_lines(&scan, text + byte_order_mark, size - byte_order_mark);
    gf_tokens tokens = {0};
    for (;;) {
        gf_token token = {.starts_line = tokens.count == 0};
        skip_space(&scan, &token);
        if (*scan.at == '\0') {
            gf_tokens_finish(job, &tokens);
            return tokens;
        }
        if (scan.spot.line > GF_MAX_SOURCE_LINE) {
            gf_job_fail(job, scan.spot, "a file may have at most %d lines", GF_MAX_SOURCE_LINE);
        }
        const char *end = end_of_token(scan.at, &token.kind);
        token.text = gf_intern(job, scan.at, (size_t)(end - scan.at));
        token.spot = scan.spot;
        scan.at = end;
        GF_PUSH(job, tokens, token);
    }
}

void gf_tokens_finish(gf_job *job, gf_tokens *tokens) {
    const gf_spot last = tokens->count > 0 ? tokens->items[tokens->count - 1].spot : (gf_spot){0};
    GF_PUSH(job, *tokens, (gf_token){.text = "", .spot = last, .starts_line = true});
    tokens->count--;
}

bool gf_token_is(const gf_token *token, const char *text) {
    return token->text[0] == text[0] && token->kind != GF_TOKEN_VERBATIM &&
           strcmp(token->text, text) == 0;
}

bool gf_token_among(const gf_token *token, const char *words) {
    const size_t length = strlen(token->text);
    if (token->kind != GF_TOKEN_NAME && token->kind != GF_TOKEN_MARK) {
        return false;
    }
    for (const char *at = strstr(words, token->text); at; at = strstr(at + 1, token->text)) {
        if ((at == words || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0')) {
            return true;
        }
    }
    return false;
}

bool gf_token_integer(const gf_token *token, uint64_t *value) {
    const char *digits = token->text;
    int base = 0;
    if (token->kind != GF_TOKEN_NUMBER) {
        return false;
    }
    if (digits[0] == '$') {
        base = 16;
        digits++;
    } else if (digits[0] == '0' && is_in(digits[1], "bB")) {
        base = 2;
        digits += 2;
    }
    char *end = NULL;
    *value = strtoull(digits, &end, base);
    return end > digits && end[strspn(end, "uUlL")] == '\0';
}

const char *gf_tokens_text(gf_job *job, const gf_token *tokens, size_t count) {
    gf_output text = {0};
    for (size_t i = 0; i < count; i++) {
        gf_print(job, &text, "%s%s", i > 0 && tokens[i].after_space ? " " : "", tokens[i].text);
    }
    return count > 0 ? text.items : "";
}
