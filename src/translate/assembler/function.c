#include "translate/assembler/function.h"

#include "translate/assembler/accesses.h"
#include "translate/assembler/jumps.h"
#include "translate/assembler/resolve.h"

/* The union is for cc65's __AX__ and __EAX__. `s` is the stack pointer at the start of a block. */
#define DECLARE_REGISTERS                                                                             \
    "struct { union { struct { unsigned char a, x; unsigned sreg; }; unsigned ax;"                    \
    "unsigned long eax; }; unsigned char y, n, z, c, v, t, s, depth; unsigned u; } " GF_ASM_REGISTERS \
    "; $a = $x = $y = $n = $z = $c = $v = $depth = 0; $sreg = 0;"

static const char *expanded(gf_job *job, const char *text) {
    gf_output result = {0};
    bool is_quoted = false;
    do {
        const size_t length = strcspn(text, is_quoted ? "\"" : "$\"");
        const char stop = text[length];
        gf_print(job, &result, "%.*s%s", (int)length, text,
                 stop == '$'   ? GF_ASM_REGISTERS "."
                 : stop == '"' ? "\""
                               : "");
        is_quoted ^= stop == '"';
        text += length + (stop != '\0');
    } while (*text != '\0');
    return result.items;
}

static unsigned registers_in(const char *action, const char *suffix, gf_job *job) {
    unsigned found = 0;
    for (unsigned i = 0; i < 3; i++) {
        found |= (unsigned)(strstr(action, gf_job_format(job, "$%c%s", "axy"[i], suffix)) != NULL)
                 << i;
    }
    return found;
}

static unsigned registers_used(gf_job *job, const gf_asm_instruction *instruction) {
    const gf_asm_mode mode = instruction->mode;
    const bool shifts_a = instruction->operation->kind == GF_ASM_MODIFY && mode == GF_ASM_IMPLIED;
    return registers_in(instruction->operation->action, "", job) | (shifts_a ? GF_ASM_A : 0U) |
           (mode == GF_ASM_BY_X || mode == GF_ASM_INDIRECT_X ? GF_ASM_X : 0U) |
           (mode == GF_ASM_BY_Y || mode == GF_ASM_INDIRECT_Y ? GF_ASM_Y : 0U);
}

static void note_registers(gf_rewriter *rewriter, const gf_asm_block *block) {
    enum { ALL = GF_ASM_A | GF_ASM_X | GF_ASM_Y };
    gf_assembler *assembler = rewriter->assembler;
    for (size_t i = 0; i < block->instructions.count; i++) {
        const gf_asm_instruction *instruction = &block->instructions.items[i];
        const gf_asm_operation *operation = instruction->operation;
        const bool unknown =
            block->routine != NULL || operation->kind == GF_ASM_JSR || instruction->refusal != NULL;
        assembler->used |= registers_used(rewriter->job, instruction);
        assembler->loaded |= unknown ? ALL
                             : operation->decimal_action == NULL
                                 ? registers_in(operation->action, " = ", rewriter->job)
                                 : 0;
    }
}

static const char *refusal(gf_job *job, const char *construct) {
    gf_output text = {0};
    gf_print(job, &text, "__gf_refuse(");
    gf_print_quoted(job, &text, construct, strlen(construct));
    gf_print(job, &text, ");");
    return text.items;
}

static const char *action(gf_rewriter *rewriter, const gf_asm_block *block, size_t index) {
    gf_job *job = rewriter->job;
    const gf_asm_instruction *instruction = &block->instructions.items[index];
    const gf_asm_operation *operation = instruction->operation;
    switch (operation->kind) {
    case GF_ASM_READ:
    case GF_ASM_WRITE:
    case GF_ASM_MODIFY:
        /* `bit` is mostly used for N and V, or just to read, whatever A holds. */
        return registers_used(job, instruction) & ~rewriter->assembler->loaded &&
                       strcmp(operation->mnemonic, "bit") != 0
                   ? refusal(job, "assembler that uses a register as compiled code has left it")
                   : expanded(job, gf_asm_access(rewriter, instruction));
    case GF_ASM_INTERNAL:
        return expanded(job, gf_job_format(job, "__gf_cycles(2); %s", operation->action));
    case GF_ASM_PUSH:
        return expanded(job, gf_job_format(job, "__gf_cycles_to_store(3); $t = %s;" GF_ASM_PUSH_T,
                                           operation->action));
    case GF_ASM_PULL:
        return expanded(
            job, gf_job_format(job, "__gf_cycles(4);" GF_ASM_PULL_T "%s", operation->action));
    case GF_ASM_REFUSED:
        return refusal(job, operation->action);
    case GF_ASM_BYTE:
        return instruction->store_index == 0 || instruction->is_target ||
                       instruction[-1].operation->kind == GF_ASM_LABEL
                   ? refusal(job, "machine code given as bytes")
                   : "";
    case GF_ASM_LABEL:
        return index + 1 == block->instructions.count
                   ? expanded(job, gf_asm_epilogue(rewriter, block))
                   : "";
    default:
        return expanded(job, gf_asm_jump(rewriter, block, index));
    }
}

static void append(gf_rewriter *rewriter, size_t token, const char *text) {
    const char **kept = &rewriter->output.items[token].text;
    *kept = gf_job_format(rewriter->job, "%s%s", *kept, text);
}

static void write_block(gf_rewriter *rewriter, const gf_asm_block *block) {
    gf_job *job = rewriter->job;
    append(rewriter, block->first_token, expanded(job, gf_asm_prologue(rewriter, block)));
    for (size_t i = 0; i < block->instructions.count; i++) {
        const gf_asm_instruction *instruction = &block->instructions.items[i];
        if (instruction->is_target) {
            append(rewriter, instruction->token,
                   gf_job_format(job, "%s:;", gf_asm_place(job, block, i)));
        }
        append(rewriter, instruction->token,
               instruction->refusal != NULL ? refusal(job, instruction->refusal)
                                            : action(rewriter, block, i));
    }
}

void gf_asm_write_function(gf_rewriter *rewriter, const char *start) {
    gf_job *job = rewriter->job;
    gf_assembler *assembler = rewriter->assembler;
    append(rewriter, rewriter->function_head,
           expanded(job, gf_job_format(job, DECLARE_REGISTERS "%s", start)));
    for (size_t i = 0; i < assembler->blocks.count; i++) {
        gf_asm_block *block = assembler->blocks.items[i];
        gf_output tables = {0};
        gf_asm_resolve(rewriter, block, &tables);
        append(rewriter, block->first_token, tables.items);
        note_registers(rewriter, block);
    }
    for (size_t i = 0; i < assembler->blocks.count; i++) {
        write_block(rewriter, assembler->blocks.items[i]);
    }
    assembler->blocks.count = 0;
    assembler->used = assembler->loaded = 0;
}
