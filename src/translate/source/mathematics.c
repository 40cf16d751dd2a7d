#include "translate/source/mathematics.h"

#include "base/limits.h"
#include "translate/limits.h"

#include <math.h>
#include <stdlib.h>

typedef struct function {
    const char *name;
    double (*of_one)(double);
    double (*of_two)(double, double);
} function;

static const function functions[] = {
    {"fabs", fabs, NULL}, {"floor", floor, NULL}, {"ceil", ceil, NULL}, {"sin", sin, NULL},
    {"cos", cos, NULL},   {"tan", tan, NULL},     {"atan", atan, NULL}, {"log", log, NULL},
    {"exp", exp, NULL},   {"sqrt", sqrt, NULL},   {"pow", NULL, pow},   {"atan2", NULL, atan2},
};

typedef struct reader {
    const gf_rewriter *rewriter;
    const gf_token *next, *end;
    unsigned depth;
    bool failed;
} reader;

static gf_number sum(reader *input);

static const function *function_named(const char *name) {
    for (size_t i = 0; i < GF_COUNT(functions); i++) {
        if (strcmp(name, functions[i].name) == 0) {
            return &functions[i];
        }
    }
    return NULL;
}

bool gf_is_mathematical(const gf_token *name) {
    return name->kind == GF_TOKEN_NAME && function_named(name->text) != NULL;
}

static const char *peek(const reader *input, size_t ahead) {
    return !input->failed && ahead < (size_t)(input->end - input->next) ? input->next[ahead].text
                                                                        : "";
}

static bool accept(reader *input, const char *text) {
    const bool found = strcmp(peek(input, 0), text) == 0;
    input->next += found;
    return found;
}

static void require(reader *input, const char *text) {
    input->failed |= !accept(input, text);
}

static gf_number call(reader *input, const function *called) {
    input->next++;
    require(input, "(");
    double value = sum(input).value;
    if (called->of_two != NULL) {
        require(input, ",");
        value = called->of_two(value, sum(input).value);
    } else {
        value = called->of_one(value);
    }
    require(input, ")");
    return (gf_number){value, true};
}

static gf_number leaf(reader *input) {
    const char *text = peek(input, 0);
    const gf_binding *variable = text[0] != '\0' ? gf_lookup(input->rewriter, input->next) : NULL;
    char *end = NULL;
    const double value = strtod(text, &end);
    const bool is_number = (text[0] >= '0' && text[0] <= '9') || text[0] == '.';
    input->next += text[0] != '\0';
    if (variable != NULL && variable->has_value) {
        return variable->value;
    }
    const bool is_float =
        strchr(text, '.') != NULL || (strpbrk(text, "eE") && !strpbrk(text, "xX"));
    const bool is_octal = !is_float && text[0] == '0' && text[1] >= '0' && text[1] <= '9';
    input->failed |= !is_number || is_octal || end[strspn(end, "uUlL")] != '\0';
    return (gf_number){value, is_float};
}

static gf_number factor(reader *input) {
    gf_number number = {0};
    const bool is_cast = strcmp(peek(input, 0), "(") == 0 && strcmp(peek(input, 2), ")") == 0;
    input->failed |= ++input->depth > GF_MAX_NESTING;
    if (is_cast && (strcmp(peek(input, 1), "float") == 0 || strcmp(peek(input, 1), "int") == 0)) {
        const bool to_float = peek(input, 1)[0] == 'f';
        input->next += 3;
        number = factor(input);
        number = (gf_number){to_float ? number.value : trunc(number.value), to_float};
    } else if (accept(input, "(long)(")) {
        number = (gf_number){trunc(sum(input).value), false};
        require(input, ")");
    } else if (accept(input, "(")) {
        number = sum(input);
        require(input, ")");
    } else if (accept(input, "-")) {
        number = factor(input);
        number.value = -number.value;
    } else if (accept(input, "+") || accept(input, "(long)")) {
        number = factor(input);
    } else {
        const function *called = function_named(peek(input, 0));
        number = called != NULL ? call(input, called) : leaf(input);
    }
    input->depth--;
    return number;
}

static gf_number product(reader *input) {
    gf_number left = factor(input);
    for (bool multiplies; (multiplies = accept(input, "*")) || accept(input, "/");) {
        const gf_number right = factor(input);
        left.is_float |= right.is_float;
        input->failed |= !multiplies && right.value == 0;
        left.value =
            multiplies || input->failed ? left.value * right.value : left.value / right.value;
        left.value = left.is_float ? left.value : trunc(left.value);
    }
    return left;
}

static gf_number sum(reader *input) {
    gf_number left = product(input);
    for (bool adds; (adds = accept(input, "+")) || accept(input, "-");) {
        const gf_number right = product(input);
        left = (gf_number){adds ? left.value + right.value : left.value - right.value,
                           left.is_float || right.is_float};
    }
    return left;
}

bool gf_number_in_output(const gf_rewriter *rewriter, size_t first, gf_number *value) {
    const gf_tokens *output = &rewriter->output;
    reader input = {rewriter, output->items + first, .end = output->items + output->count};
    *value = sum(&input);
    return !input.failed && input.next == input.end && isfinite(value->value);
}

void gf_fold_output(gf_rewriter *rewriter, size_t first) {
    gf_number number;
    if (gf_number_in_output(rewriter, first, &number)) {
        const gf_spot spot = rewriter->output.items[first].spot;
        rewriter->output.count = first;
        gf_put_text(rewriter, spot, "(");
        gf_put_text(rewriter, spot, number.value < 0 ? "-" : "+");
        gf_put_text(rewriter, spot, gf_job_format(rewriter->job, "%.17e", fabs(number.value)));
        gf_put_text(rewriter, spot, ")");
    }
}

bool gf_mentions_float(const gf_rewriter *rewriter, const gf_token *first, const gf_token *end) {
    for (const gf_token *token = first; token < end; token++) {
        const gf_binding *variable = gf_lookup(rewriter, token);
        if ((token->kind == GF_TOKEN_NUMBER && strchr(token->text, '.') != NULL) ||
            (gf_is_mathematical(token) && gf_token_is(token + 1, "(")) ||
            (variable != NULL && variable->has_value && variable->value.is_float)) {
            return true;
        }
    }
    return false;
}
