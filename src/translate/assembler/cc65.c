#include "translate/assembler/cc65.h"

#include "base/limits.h"
#include "translate/assembler/lines.h"
#include "translate/source/constant.h"
#include "translate/source/expressions.h"

#include <stdlib.h>

/* With its index, this name stands in the text for each argument. */
#define ARGUMENT "__gf_argument"

typedef GF_LIST(gf_asm_value) arguments;

/* The run-time library's variables in the zero page. */
static const struct {
    const char *name;
    uint8_t address;
} registers[] = {{"regsave", 6}, {"ptr1", 10}, {"ptr2", 12}, {"ptr3", 14}, {"ptr4", 16},
                 {"tmp1", 18},   {"tmp2", 19}, {"tmp3", 20}, {"tmp4", 21}};

static gf_asm_value read_name(gf_asm_line *line) {
    const gf_token *name = line->next++;
    if (strncmp(name->text, ARGUMENT, strlen(ARGUMENT)) == 0) {
        const size_t index = strtoul(name->text + strlen(ARGUMENT), NULL, 10);
        line->is_bad |= index >= line->argument_count;
        return line->is_bad ? (gf_asm_value){0} : line->arguments[index];
    }
    for (size_t i = 0; i < GF_COUNT(registers); i++) {
        if (gf_token_is(name, registers[i].name)) {
            return (gf_asm_value){.number = registers[i].address};
        }
    }
    if (gf_token_among(name, "sp c_sp")) {
        return (gf_asm_value){.base = GF_ASM_C_STACK};
    }
    if (gf_token_is(name, "sreg")) {
        return (gf_asm_value){
            .base = GF_ASM_LOCAL, .name = GF_ASM_REGISTERS ".sreg", .in_zero_page = true};
    }
    const gf_binding *binding =
        name->text[0] == '_' ? gf_map_get(&line->rewriter->names,
                                          gf_intern_string(line->rewriter->job, name->text + 1))
                             : NULL;
    while (binding != NULL && binding->kind == GF_NAME_LOCAL) {
        binding = binding->hidden;
    }
    return binding != NULL ? gf_asm_value_of(line->rewriter, binding)
                           : (gf_asm_value){.base = GF_ASM_NAME, .name = name->text};
}

static gf_asm_value constant_argument(gf_rewriter *rewriter, const char *type) {
    const gf_token *first = rewriter->next;
    const size_t start = rewriter->output.count;
    gf_output text = {0};
    gf_rewrite_expression(rewriter, ",");
    gf_print(rewriter->job, &text, "(long)(%s)(", type);
    for (size_t i = start; i < rewriter->output.count; i++) {
        gf_print(rewriter->job, &text, "%s ", rewriter->output.items[i].text);
    }
    gf_print(rewriter->job, &text, ")");
    rewriter->output.count = start;
    for (const gf_token *token = first; token < rewriter->next; token++) {
        if (token->kind != GF_TOKEN_NUMBER && token->kind != GF_TOKEN_MARK) {
            return (gf_asm_value){.expression = text.items};
        }
    }
    const int64_t value =
        gf_constant_value(rewriter->job, first, (size_t)(rewriter->next - first), first->spot);
    return (gf_asm_value){.number = (int32_t)(value & (strstr(type, "char")   ? 0xFF
                                                       : strstr(type, "long") ? -1
                                                                              : 0xFFFF))};
}

static gf_asm_value named_argument(gf_rewriter *rewriter, char format) {
    const gf_token *name = gf_take(rewriter);
    const gf_binding *binding = gf_lookup(rewriter, name);
    if (format == 'g') {
        return (gf_asm_value){.base = GF_ASM_C_LABEL, .name = name->text};
    }
    if (binding == NULL) {
        gf_job_fail(rewriter->job, name->spot, "'%.40s' is not declared", name->text);
    }
    return format == 'o' ? (gf_asm_value){.base = GF_ASM_STACK_OFFSET, .name = name->text}
                         : gf_asm_value_of(rewriter, binding);
}

static const char *read_strings(gf_rewriter *rewriter) {
    gf_output text = {0};
    if (rewriter->next->kind != GF_TOKEN_STRING) {
        gf_job_fail(rewriter->job, rewriter->next->spot, "asm needs a string here");
    }
    while (rewriter->next->kind == GF_TOKEN_STRING) {
        const gf_bytes bytes = gf_literal_bytes(rewriter->job, gf_take(rewriter), NULL);
        gf_print(rewriter->job, &text, "%.*s", (int)bytes.count,
                 bytes.count > 0 ? (const char *)bytes.items : "");
    }
    return text.items;
}

static void fill_in(gf_rewriter *rewriter, char format, gf_output *text, arguments *given) {
    gf_job *job = rewriter->job;
    if (format == '\0' || strchr("bwlvogs", format) == NULL) {
        gf_job_fail(job, rewriter->next->spot, "asm knows %%b, %%w, %%l, %%v, %%o, %%g and %%s");
    }
    gf_expect(rewriter, ",");
    if (format == 's' && rewriter->next->kind == GF_TOKEN_STRING) {
        gf_print(job, text, "%s", read_strings(rewriter));
        return;
    }
    const gf_asm_value value = strchr("vog", format) != NULL
                                   ? named_argument(rewriter, format)
                                   : constant_argument(rewriter, format == 'b'   ? "unsigned char"
                                                                 : format == 'w' ? "unsigned"
                                                                                 : "long");
    /* A number may be part of a label, as with __LINE__. */
    if (format == 's' && value.expression == NULL) {
        gf_print(job, text, "%d", (int)value.number);
        return;
    }
    gf_print(job, text, " " ARGUMENT "%zu ", given->count);
    GF_PUSH(job, *given, value);
}

/* Without comments, and with names that C's tokeniser takes whole. */
static const char *plain_text(gf_job *job, const char *text) {
    gf_output plain = {0};
    gf_print(job, &plain, " ");
    for (const char *at = text; *at != '\0';) {
        const size_t length = at[0] == '\'' && at[1] != '\0' && at[2] == '\'' ? 3 : 1;
        if (*at == ';') {
            at += strcspn(at, "\n");
            continue;
        }
        gf_print(job, &plain, "%.*s", *at == '@' ? 2 : (int)length, *at == '@' ? "__" : at);
        at += length;
    }
    return plain.items;
}

void gf_asm_read_format(gf_rewriter *rewriter, gf_asm_block *block) {
    gf_job *job = rewriter->job;
    const gf_spot spot = rewriter->next->spot;
    gf_output text = {0};
    arguments given = {0};
    gf_expect(rewriter, "(");
    gf_print(job, &text, " ");
    for (const char *at = read_strings(rewriter); *at != '\0'; at++) {
        if (*at == '%' && *++at != '%') {
            fill_in(rewriter, *at, &text, &given);
        } else {
            gf_print(job, &text, "%c", *at);
        }
    }
    gf_expect(rewriter, ")");

    const char *plain = plain_text(job, text.items);
    const gf_tokens tokens = gf_tokenise(job, plain, strlen(plain), spot);
    for (size_t first = 0, end = 0; first < tokens.count; first = end) {
        do {
            tokens.items[end++].spot = spot;
        } while (end < tokens.count && !tokens.items[end].starts_line);
        gf_asm_read_line(&(gf_asm_line){rewriter, block, tokens.items + first, tokens.items + end,
                                        read_name, given.items, given.count, false});
    }
}

void gf_asm_read_after_comma(gf_rewriter *rewriter) {
    if (gf_take_if(rewriter, ",")) {
        gf_rewrite_expression(rewriter, ";");
    }
}

void gf_asm_find_stack_variables(gf_asm_block *block) {
    gf_asm_value in_y = {0};
    for (size_t i = 0; i < block->instructions.count; i++) {
        gf_asm_instruction *instruction = &block->instructions.items[i];
        gf_asm_value *operand = &instruction->operand;
        const gf_asm_operation *operation = instruction->operation;
        const int step = !strcmp(operation->mnemonic, "iny") - !strcmp(operation->mnemonic, "dey");
        if (operand->base == GF_ASM_STACK_OFFSET && instruction->mode == GF_ASM_IMMEDIATE &&
            strcmp(operation->mnemonic, "ldy") == 0) {
            in_y = *operand;
            *operand = (gf_asm_value){0};
        } else if (step != 0 && in_y.expression == NULL) {
            in_y.number += step;
        } else if (operand->base == GF_ASM_C_STACK && instruction->mode == GF_ASM_INDIRECT_Y &&
                   in_y.base == GF_ASM_STACK_OFFSET) {
            *operand = in_y;
        } else if (in_y.base == GF_ASM_STACK_OFFSET &&
                   (strstr(operation->action, "$y") != NULL || instruction->mode == GF_ASM_BY_Y ||
                    instruction->mode == GF_ASM_INDIRECT_Y) &&
                   strstr(operation->action, "$y = ") == NULL) {
            instruction->refusal = "this use of a variable's offset on cc65's stack";
        } else if (strstr(operation->action, "$y") != NULL || operation->kind == GF_ASM_LABEL ||
                   operation->kind == GF_ASM_JSR) {
            in_y = (gf_asm_value){0};
        }
    }
}
