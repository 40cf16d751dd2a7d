#include "translate/assembler/jumps.h"

#include "runtime/polling.h"
#include "translate/assembler/accesses.h"
#include "translate/assembler/oscar64.h"

/* A stand-in declares this to take a library's calls into code that the library has generated. */
#define GENERATED_CODE "__gf_run_generated"
#define BAD_RETURN "__gf_fail(\"rts to an address that no jsr left on the stack\");"

enum { ALL = GF_ASM_A | GF_ASM_X | GF_ASM_Y };

const char *gf_asm_place(gf_job *job, const gf_asm_block *block, size_t index) {
    return gf_job_format(job, "__gf_at%u_%zu", block->number, index);
}

/* A register that the function never names stays in the machine all the time. */
static const char *give(gf_rewriter *rewriter, unsigned registers, bool with_flags) {
    registers &= rewriter->assembler->used;
    return gf_job_format(
        rewriter->job, "%s%s%s%s", registers & GF_ASM_A ? "__gf_set_register(__GF_A, $a);" : "",
        registers & GF_ASM_X ? "__gf_set_register(__GF_X, $x);" : "",
        registers & GF_ASM_Y ? "__gf_set_register(__GF_Y, $y);" : "",
        with_flags ? "__gf_set_register(__GF_STATUS, " GF_ASM_PACKED_FLAGS ");" : "");
}

static const char *take(gf_rewriter *rewriter) {
    const unsigned used = rewriter->assembler->used;
    return gf_job_format(rewriter->job, "%s%s%s $t = " GF_ASM_STATUS ";" GF_ASM_UNPACK_FLAGS,
                         used & GF_ASM_A ? "$a = __gf_register(__GF_A);" : "",
                         used & GF_ASM_X ? "$x = __gf_register(__GF_X);" : "",
                         used & GF_ASM_Y ? "$y = __gf_register(__GF_Y);" : "");
}

static bool is_fixed(const gf_asm_instruction *instruction) {
    return instruction->operand.base == GF_ASM_NUMBER && instruction->mode == GF_ASM_DIRECT &&
           instruction->operand.expression == NULL && instruction->store == NULL;
}

/* The KERNAL's ways out of an interrupt, which never come back. */
static bool ends_interrupt(const gf_asm_instruction *instruction) {
    const int32_t address = instruction->operand.number;
    return is_fixed(instruction) &&
           ((address >= 0xEA31 && address <= 0xEA86) || address == 0xFE47 || address == 0xFEBC);
}

static const char *call_function(gf_rewriter *rewriter, const gf_asm_value *function) {
    gf_job *job = rewriter->job;
    if (function->parameter_count > (rewriter->is_oscar64 ? 0 : 1)) {
        return "__gf_refuse(\"a call from assembler to a function with parameters in memory\");";
    }
    const char *call =
        gf_job_format(job, "%s(%s)", function->name, function->parameter_count ? "$eax" : "");
    const char *is_void =
        gf_job_format(job, "__builtin_types_compatible_p(__typeof__(%s), void)", call);
    const char *result =
        rewriter->is_oscar64 ? gf_job_format(job, "*(long *)%d", GF_ASM_ACCU) : "$eax";
    return gf_job_format(job,
                         "if (%s) %s; else { %s = (long)__builtin_choose_expr(%s, 0, %s);"
                         "$n = $z = $a; }",
                         is_void, call, result, is_void, call);
}

/* Runs code outside the block, and comes back. */
static const char *call_out(gf_rewriter *rewriter, const gf_asm_instruction *instruction) {
    enum { CHRIN = 0xFFCF, CHRIN_DIRECT = 0xF157 };
    gf_job *job = rewriter->job;
    const gf_asm_value *operand = &instruction->operand;
    const uint16_t address = (uint16_t)operand->number;
    const char *target = instruction->mode == GF_ASM_INDIRECT
                             ? gf_job_format(job, "(unsigned)%s", gf_asm_vector(job, operand))
                             : gf_asm_number(job, instruction);
    if (operand->base == GF_ASM_FUNCTION) {
        return call_function(rewriter, operand);
    }
    const char *call = gf_job_format(job, "while (!__gf_jump(%s));", target);
    if (operand->base == GF_ASM_ROUTINE) {
        call = gf_job_format(job, "%s();", operand->name);
    } else if (instruction->store != NULL) {
        if (gf_map_get(&rewriter->names, gf_intern_string(job, GENERATED_CODE)) == NULL) {
            return "__gf_refuse(\"self-modifying code\");";
        }
        call = gf_job_format(job, GENERATED_CODE "(%s);", target);
    } else if (is_fixed(instruction) && address != CHRIN && address != CHRIN_DIRECT) {
        call = gf_job_format(job, "__gf_jump(%s);", target);
    }
    /* These read neither A nor a flag, and a loop that passed them any would not be a wait. */
    const bool polls =
        is_fixed(instruction) && (gf_entry_reads_input(address) || gf_entry_reads_clock(address));
    return gf_job_format(job, "%s %s %s", give(rewriter, polls ? GF_ASM_X | GF_ASM_Y : ALL, !polls),
                         call, ends_interrupt(instruction) ? "" : take(rewriter));
}

static const char *exit_label(gf_job *job, const gf_asm_block *block) {
    return gf_job_format(job, "__gf_return%u", block->number);
}

static const char *go_to(gf_rewriter *rewriter, const gf_asm_block *block,
                         const gf_asm_instruction *instruction) {
    gf_job *job = rewriter->job;
    const gf_asm_value *operand = &instruction->operand;
    if (operand->base == GF_ASM_HERE || operand->base == GF_ASM_C_LABEL) {
        return gf_job_format(job, "goto %s;",
                             operand->base == GF_ASM_HERE
                                 ? gf_asm_place(job, block, instruction->target)
                                 : operand->name);
    }
    if (ends_interrupt(instruction)) {
        return gf_job_format(job, "%s return;", call_out(rewriter, instruction));
    }
    return gf_job_format(job, "%s goto %s;", call_out(rewriter, instruction),
                         exit_label(job, block));
}

/* A subroutine inside the block has the index of its caller for a return address. */
static const char *call(gf_rewriter *rewriter, const gf_asm_block *block, size_t index) {
    gf_job *job = rewriter->job;
    const gf_asm_instruction *instruction = &block->instructions.items[index];
    if (instruction->operand.base != GF_ASM_HERE) {
        return call_out(rewriter, instruction);
    }
    return gf_job_format(
        job, "$t = %zu;" GF_ASM_PUSH_T "$t = %zu;" GF_ASM_PUSH_T "$depth++; %s %s_back:;",
        index >> 8 & 255, index & 255, go_to(rewriter, block, instruction),
        gf_asm_place(job, block, index));
}

const char *gf_asm_jump(gf_rewriter *rewriter, const gf_asm_block *block, size_t index) {
    gf_job *job = rewriter->job;
    const gf_asm_instruction *instruction = &block->instructions.items[index];
    switch (instruction->operation->kind) {
    case GF_ASM_BRANCH:
        return gf_job_format(job, "if (%s) { __gf_cycles(3); %s } __gf_cycles(2);",
                             instruction->operation->action, go_to(rewriter, block, instruction));
    case GF_ASM_JMP:
        return gf_job_format(job, "__gf_cycles(%d); %s",
                             instruction->mode == GF_ASM_INDIRECT ? 5 : 3,
                             go_to(rewriter, block, instruction));
    case GF_ASM_JSR:
        return gf_job_format(job, "__gf_cycles(6); %s", call(rewriter, block, index));
    case GF_ASM_RTS:
        if (index > 0 && instruction[-1].operation->kind == GF_ASM_PUSH) {
            return "__gf_refuse(\"rts to an address that the program has pushed\");";
        }
        return gf_job_format(job, "__gf_cycles(6); %s goto %s;",
                             block->uses_stack ? "if (!$depth && $s != " GF_ASM_STACK ")" BAD_RETURN
                                               : "",
                             exit_label(job, block));
    default:
        /* The machine makes the return from an interrupt, and spends its cycles. */
        return gf_job_format(job, "%s return;", give(rewriter, ALL, false));
    }
}

const char *gf_asm_prologue(gf_rewriter *rewriter, const gf_asm_block *block) {
    return gf_job_format(rewriter->job, "%s%s", block->routine != NULL ? take(rewriter) : "",
                         block->uses_stack ? "$s = " GF_ASM_STACK ";" : "");
}

const char *gf_asm_epilogue(gf_rewriter *rewriter, const gf_asm_block *block) {
    gf_job *job = rewriter->job;
    gf_output text = {0};
    const bool is_inline = rewriter->is_oscar64 && block->routine == NULL;
    if (is_inline && !block->returns) {
        return "";
    }
    gf_print(job, &text, "%s %s:;", is_inline ? "if (0) {" : "", exit_label(job, block));
    if (block->has_subroutines) {
        gf_print(job, &text,
                 "if ($depth) { $depth--;" GF_ASM_PULL_T "$u = $t;" GF_ASM_PULL_T
                 "switch ($t << 8 | $u) {");
        for (size_t i = 0; i < block->instructions.count; i++) {
            const gf_asm_instruction *caller = &block->instructions.items[i];
            if (caller->operation->kind == GF_ASM_JSR && caller->operand.base == GF_ASM_HERE &&
                caller->refusal == NULL) {
                gf_print(job, &text, "case %zu: goto %s_back;", i, gf_asm_place(job, block, i));
            }
        }
        gf_print(job, &text, "}" BAD_RETURN "}");
    }
    if (is_inline) {
        gf_print(job, &text, "return *(long *)%d; }", GF_ASM_ACCU);
    } else if (block->routine != NULL) {
        gf_print(job, &text, "%s", give(rewriter, ALL, true));
    }
    return text.items;
}
