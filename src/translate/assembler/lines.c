#include "translate/assembler/lines.h"

enum { TIGHTEST = 5, PARAMETER_DEPTH = 1 };

static gf_asm_value read_value(gf_asm_line *line);

bool gf_asm_take_if(gf_asm_line *line, const char *words) {
    const bool found = line->next < line->end && gf_token_among(line->next, words);
    line->next += found;
    return found;
}

static void expect(gf_asm_line *line, const char *words) {
    line->is_bad |= !gf_asm_take_if(line, words);
}

gf_asm_value gf_asm_value_of(gf_rewriter *rewriter, const gf_binding *binding) {
    gf_asm_value value = {.base = GF_ASM_NAME, .name = binding->name};
    const gf_asm_base *entry = gf_map_get(&gf_assembler_of(rewriter)->entries, binding->name);
    switch (binding->kind) {
    case GF_NAME_ENUMERATOR:
        value.base = GF_ASM_NUMBER;
        value.expression = gf_job_format(rewriter->job, "(long)%s", binding->name);
        break;
    case GF_NAME_LOCAL:
        value.base = GF_ASM_LOCAL;
        value.is_copy = rewriter->is_oscar64 && binding->depth > PARAMETER_DEPTH;
        value.in_zero_page = true;
        break;
    case GF_NAME_STATIC:
        value.base = GF_ASM_STATIC;
        value.in_zero_page = binding->in_zero_page;
        value.is_striped = binding->striped;
        break;
    case GF_NAME_FUNCTION:
        value.base = entry != NULL ? *entry : GF_ASM_FUNCTION;
        value.parameter_count = binding->parameter_count;
        break;
    default:
        break;
    }
    return value;
}

static int32_t calculate(gf_asm_line *line, int64_t left, char sign, int64_t right) {
    if ((strchr("/%", sign) != NULL && right == 0) ||
        (strchr("<>", sign) != NULL && (right < 0 || right > 31))) {
        line->is_bad = true;
        return 0;
    }
    switch (sign) {
    case '+':
        return (int32_t)(left + right);
    case '-':
        return (int32_t)(left - right);
    case '*':
        return (int32_t)(left * right);
    case '/':
        return (int32_t)(left / right);
    case '%':
        return (int32_t)(left % right);
    case '<':
        return (int32_t)((uint64_t)left << right);
    case '>':
        return (int32_t)(left >> right);
    case '&':
        return (int32_t)(left & right);
    case '^':
        return (int32_t)(left ^ right);
    default:
        return (int32_t)(left | right);
    }
}

static gf_asm_value combine(gf_asm_line *line, gf_asm_value left, const char *sign,
                            gf_asm_value right) {
    enum { LONGEST_EXPRESSION = 2000 };
    gf_job *job = line->rewriter->job;
    gf_asm_value result = right.base != GF_ASM_NUMBER && sign[0] == '+' ? right : left;
    const int bases = (left.base != GF_ASM_NUMBER) + (right.base != GF_ASM_NUMBER);
    line->is_bad |= bases > (result.base != GF_ASM_NUMBER && strchr("+-", sign[0]) != NULL) ||
                    result.part != GF_ASM_WHOLE;
    if (left.expression == NULL && right.expression == NULL) {
        result.number = calculate(line, left.number, sign[0], right.number);
    } else if (!line->is_bad) {
        result.expression = gf_job_format(job, "(%s %s %s)", gf_asm_offset(job, &left), sign,
                                          gf_asm_offset(job, &right));
        line->is_bad = strlen(result.expression) > LONGEST_EXPRESSION;
    }
    return result;
}

static gf_asm_value number(int32_t value) {
    return (gf_asm_value){.number = value};
}

static gf_asm_value byte_of(gf_asm_line *line, gf_asm_value value, bool is_high) {
    if (value.base == GF_ASM_NUMBER) {
        return combine(line, combine(line, value, ">>", number(is_high ? 8 : 0)), "&", number(255));
    }
    line->is_bad |= value.part != GF_ASM_WHOLE;
    value.part = is_high ? GF_ASM_HIGH : GF_ASM_LOW;
    return value;
}

static gf_asm_value read_number(gf_asm_line *line) {
    const bool is_binary = gf_asm_take_if(line, "%");
    uint64_t value = 0;
    if (line->next == line->end) {
        line->is_bad = true;
        return number(0);
    }
    gf_token digits = *line->next++;
    if (is_binary) {
        digits.text = gf_job_format(line->rewriter->job, "0b%s", digits.text);
    }
    /* A leading zero does not make ca65's numbers octal. */
    while (!line->rewriter->is_oscar64 && digits.text[0] == '0' && digits.text[1] != '\0' &&
           !is_binary) {
        digits.text++;
    }
    line->is_bad |= !gf_token_integer(&digits, &value);
    return number((int32_t)value);
}

static gf_asm_value read_term(gf_asm_line *line) {
    gf_rewriter *rewriter = line->rewriter;
    const gf_token *first = line->next;
    gf_asm_value value = {0};
    gf_nest(rewriter);
    if (gf_asm_take_if(line, "- ~")) {
        value = gf_token_is(first, "-") ? combine(line, number(0), "-", read_term(line))
                                        : combine(line, number(-1), "^", read_term(line));
    } else if (gf_asm_take_if(line, "< >")) {
        value = byte_of(line, rewriter->is_oscar64 ? read_value(line) : read_term(line),
                        gf_token_is(first, ">"));
    } else if (gf_asm_take_if(line, "( [")) {
        value = read_value(line);
        expect(line, gf_token_is(first, "(") ? ")" : "]");
    } else if (gf_asm_take_if(line, "*")) {
        value.base = GF_ASM_HERE;
    } else if (first < line->end && first->kind == GF_TOKEN_NAME) {
        value = line->read_name(line);
    } else if (first < line->end && first->kind == GF_TOKEN_CHARACTER) {
        value = number(gf_literal_character(rewriter->job, line->next++, &rewriter->charmap));
    } else {
        value = read_number(line);
    }
    gf_unnest(rewriter);
    return value;
}

static gf_asm_value read_level(gf_asm_line *line, unsigned level) {
    static const char *const oscar64_signs[TIGHTEST] = {"|", "&", "<< >>", "+ -", "* / %"};
    static const char *const cc65_signs[TIGHTEST] = {"+ - |", "* / & ^ << >>"};
    const char *const *signs = line->rewriter->is_oscar64 ? oscar64_signs : cc65_signs;
    if (level == TIGHTEST || signs[level] == NULL) {
        return read_term(line);
    }
    gf_asm_value value = read_level(line, level + 1);
    while (gf_asm_take_if(line, signs[level])) {
        const char *sign = line->next[-1].text;
        value = combine(line, value, sign, read_level(line, level + 1));
    }
    return value;
}

static gf_asm_value read_value(gf_asm_line *line) {
    return read_level(line, 0);
}

static gf_asm_mode read_indirect(gf_asm_line *line, gf_asm_value *operand) {
    *operand = read_value(line);
    if (gf_asm_take_if(line, ",")) {
        expect(line, "x X");
        expect(line, ")");
        return GF_ASM_INDIRECT_X;
    }
    expect(line, ")");
    if (gf_asm_take_if(line, ",")) {
        expect(line, "y Y");
        return GF_ASM_INDIRECT_Y;
    }
    return GF_ASM_INDIRECT;
}

static gf_asm_mode read_operand(gf_asm_line *line, gf_asm_value *operand) {
    if (line->next == line->end || (!line->rewriter->is_oscar64 && line->next + 1 == line->end &&
                                    gf_asm_take_if(line, "a A"))) {
        return GF_ASM_IMPLIED;
    }
    if (gf_asm_take_if(line, "#")) {
        *operand = read_value(line);
        return GF_ASM_IMMEDIATE;
    }
    if (gf_asm_take_if(line, "(")) {
        return read_indirect(line, operand);
    }
    *operand = read_value(line);
    if (!gf_asm_take_if(line, ",")) {
        return GF_ASM_DIRECT;
    }
    if (gf_asm_take_if(line, "x X")) {
        return GF_ASM_BY_X;
    }
    expect(line, "y Y");
    return GF_ASM_BY_Y;
}

/* Oscar64 makes `lda limit` immediate if that is a `static const`. */
static bool takes_constant(gf_asm_line *line, const gf_asm_operation *operation,
                           gf_asm_value *operand) {
    const gf_binding *variable =
        line->next + 1 == line->end ? gf_lookup(line->rewriter, line->next) : NULL;
    if (!line->rewriter->is_oscar64 || !(operation->modes >> GF_ASM_IMMEDIATE & 1) ||
        variable == NULL || variable->kind != GF_NAME_STATIC || !variable->has_value ||
        variable->value.is_float || variable->is_public) {
        return false;
    }
    operand->expression = gf_job_format(line->rewriter->job, "(long)%s", line->next++->text);
    return true;
}

static void add(gf_asm_line *line, gf_spot spot, const gf_asm_operation *operation,
                gf_asm_mode mode, gf_asm_value operand) {
    gf_asm_instruction *added = gf_asm_add(line->rewriter, line->block, spot, operation);
    line->is_bad |= operand.number < -UINT16_MAX || operand.number > UINT16_MAX;
    added->mode = mode;
    added->operand = operand;
}

static void read_bytes(gf_asm_line *line, gf_spot spot) {
    do {
        if (line->next < line->end && line->next->kind == GF_TOKEN_STRING) {
            const gf_bytes text =
                gf_literal_bytes(line->rewriter->job, line->next++, &line->rewriter->charmap);
            for (size_t i = 0; i < text.count; i++) {
                add(line, spot, &gf_asm_byte, GF_ASM_IMMEDIATE, number(text.items[i]));
            }
        } else {
            add(line, spot, &gf_asm_byte, GF_ASM_IMMEDIATE, read_value(line));
        }
    } while (gf_asm_take_if(line, ","));
}

/* ca65's long branches, such as jne, are short ones wherever those reach. */
static const gf_asm_operation *operation_named(const gf_asm_line *line, const char *mnemonic) {
    const gf_asm_operation *operation = gf_asm_operation_named(mnemonic);
    if (operation == NULL && !line->rewriter->is_oscar64 && mnemonic[0] == 'j') {
        operation = gf_asm_operation_named(gf_job_format(line->rewriter->job, "b%s", mnemonic + 1));
        return operation != NULL && operation->kind == GF_ASM_BRANCH ? operation : NULL;
    }
    return operation;
}

void gf_asm_read_line(gf_asm_line *line) {
    gf_job *job = line->rewriter->job;
    for (; line->next + 1 < line->end && line->next->kind == GF_TOKEN_NAME &&
           gf_token_is(line->next + 1, ":") && gf_asm_operation_named(line->next->text) == NULL;
         line->next += 2) {
        gf_asm_add_label(line->rewriter, line->block, line->next);
    }
    if (line->next == line->end) {
        return;
    }
    const gf_token *first = line->next++;
    const gf_token *end = line->end;
    const size_t count = line->block->instructions.count;
    const gf_asm_operation *operation = operation_named(line, first->text);
    if (operation == &gf_asm_byte) {
        read_bytes(line, first->spot);
    } else if (operation != NULL) {
        /* After a colon, Oscar64 is told which registers the instruction uses and changes. */
        for (line->end = line->next; line->end < end; line->end++) {
            const bool qualifies =
                gf_token_is(line->end + 1, ":") || gf_token_is(line->end - 1, ":");
            if (line->rewriter->is_oscar64 && gf_token_is(line->end, ":") && !qualifies) {
                break;
            }
        }
        gf_asm_value operand = {0};
        const gf_asm_mode mode = takes_constant(line, operation, &operand)
                                     ? GF_ASM_IMMEDIATE
                                     : read_operand(line, &operand);
        line->is_bad |= !(operation->modes >> mode & 1);
        add(line, first->spot, operation, mode, operand);
    }
    if (operation == NULL || line->is_bad || line->next != line->end) {
        line->block->instructions.count = count;
        gf_asm_add_refusal(line->rewriter, line->block, first->spot,
                           gf_job_format(job, "the assembler line '%.60s'",
                                         gf_tokens_text(job, first, (size_t)(end - first))));
    }
}
