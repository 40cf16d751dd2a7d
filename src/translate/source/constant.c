#include "translate/source/constant.h"

#include "base/limits.h"
#include "translate/limits.h"
#include "translate/source/literals.h"

typedef struct reader {
    gf_job *job;
    const gf_token *next, *end;
    gf_spot spot;
    unsigned depth;
    unsigned ignoring; /* inside a branch that is not taken, where dividing by 0 is no error */
} reader;

static int64_t conditional(reader *input);

static bool accept(reader *input, const char *mark) {
    const bool found = input->next < input->end && gf_token_is(input->next, mark);
    input->next += found;
    return found;
}

static _Noreturn void unexpected(const reader *input) {
    if (input->next == input->end) {
        gf_job_fail(input->job, input->spot, "this expression is not complete");
    }
    gf_job_fail(input->job, input->spot, "'%s' does not belong in this expression",
                input->next->text);
}

static void require(reader *input, const char *mark) {
    if (!accept(input, mark)) {
        unexpected(input);
    }
}

static int64_t primary(reader *input) {
    uint64_t number = 0;
    const gf_token *token = input->next;
    if (token == input->end) {
        unexpected(input);
    }
    if (token->kind == GF_TOKEN_CHARACTER) {
        const gf_charmap charmap = gf_charmap_of(input->job->request->compiler);
        number = gf_literal_character(input->job, token, &charmap);
    } else if (token->kind == GF_TOKEN_NAME) {
        number = gf_token_is(token, "true");
    } else if (!gf_token_integer(token, &number)) {
        unexpected(input);
    }
    input->next++;
    return (int64_t)number;
}

static void descend(reader *input) {
    if (++input->depth > GF_MAX_NESTING) {
        gf_job_fail(input->job, input->spot, "this is nested more than %d deep", GF_MAX_NESTING);
    }
}

static int64_t unary(reader *input) {
    int64_t value = 0;
    descend(input);
    if (accept(input, "(")) {
        value = conditional(input);
        require(input, ")");
    } else if (accept(input, "-")) {
        value = (int64_t)(0 - (uint64_t)unary(input));
    } else if (accept(input, "~")) {
        value = ~unary(input);
    } else if (accept(input, "!")) {
        value = !unary(input);
    } else {
        value = accept(input, "+") ? unary(input) : primary(input);
    }
    input->depth--;
    return value;
}

static int64_t divide(const reader *input, char operator, int64_t left, int64_t right) {
    if (right == 0 && input->ignoring == 0) {
        gf_job_fail(input->job, input->spot, "this expression divides by 0");
    }
    if (right == 0 || right == -1) {
        return operator== '/' ? (int64_t)((uint64_t)left * (uint64_t)right) : 0;
    }
    return operator== '/' ? left / right : left % right;
}

static int64_t apply(const reader *input, const char *mark, int64_t left, int64_t right) {
    const uint64_t a = (uint64_t)left;
    const uint64_t b = (uint64_t)right;
    const bool doubled = mark[1] == mark[0];
    switch (mark[0]) {
    case '|':
        return doubled ? a || b : (int64_t)(a | b);
    case '&':
        return doubled ? a && b : (int64_t)(a & b);
    case '^':
        return (int64_t)(a ^ b);
    case '=':
        return a == b;
    case '!':
        return a != b;
    case '<':
        return doubled ? (int64_t)(a << (b & 63)) : left < right || (mark[1] == '=' && a == b);
    case '>':
        return doubled ? left >> (b & 63) : left > right || (mark[1] == '=' && a == b);
    case '+':
        return (int64_t)(a + b);
    case '-':
        return (int64_t)(a - b);
    case '*':
        return (int64_t)(a * b);
    default:
        return divide(input, mark[0], left, right);
    }
}

static int64_t binary(reader *input, size_t level) {
    static const char *const levels[] = {"||",    "&&",        "|",     "^",   "&",
                                         "== !=", "< > <= >=", "<< >>", "+ -", "* / %"};
    if (level == GF_COUNT(levels)) {
        return unary(input);
    }
    int64_t left = binary(input, level + 1);
    while (input->next < input->end && gf_token_among(input->next, levels[level])) {
        const char *mark = input->next++->text;
        const bool decided = (level == 0 && left != 0) || (level == 1 && left == 0);
        input->ignoring += decided;
        const int64_t right = binary(input, level + 1);
        input->ignoring -= decided;
        left = apply(input, mark, left, right);
    }
    return left;
}

static int64_t branch(reader *input, bool taken) {
    descend(input);
    input->ignoring += !taken;
    const int64_t value = conditional(input);
    input->ignoring -= !taken;
    input->depth--;
    return value;
}

static int64_t conditional(reader *input) {
    const int64_t condition = binary(input, 0);
    if (!accept(input, "?")) {
        return condition;
    }
    const int64_t if_true = branch(input, condition != 0);
    require(input, ":");
    const int64_t if_false = branch(input, condition == 0);
    return condition != 0 ? if_true : if_false;
}

int64_t gf_constant_value(gf_job *job, const gf_token *tokens, size_t count, gf_spot spot) {
    if (count == 0) {
        gf_job_fail(job, spot, "a number is missing here");
    }
    reader input = {.job = job, .next = tokens, .end = tokens + count, .spot = spot};
    const int64_t value = conditional(&input);
    if (input.next != input.end) {
        unexpected(&input);
    }
    return value;
}
