#include "translate/assembler/accesses.h"

#include "translate/assembler/resolve.h"

#define BYTES "(volatile unsigned char *)"

typedef struct access {
    const char *byte;         /* an lvalue */
    const char *in_zero_page; /* a constant condition */
    const char *crossing;     /* 1 if the index leads into the next page, else 0; or NULL */
} access;

const char *gf_asm_number(gf_job *job, const gf_asm_instruction *instruction) {
    const gf_asm_value *operand = &instruction->operand;
    if (instruction->store != NULL) {
        return gf_job_format(job, "*(unsigned %s *)%s", gf_asm_size(instruction) == 3 ? "" : "char",
                             instruction->store);
    }
    if (operand->base == GF_ASM_NUMBER) {
        return gf_job_format(job, "(unsigned)%s", gf_asm_offset(job, operand));
    }
    return gf_job_format(job, "((unsigned)&%s + (unsigned)%s%s)", operand->name,
                         gf_asm_offset(job, operand),
                         operand->part == GF_ASM_HIGH  ? " >> 8"
                         : operand->part == GF_ASM_LOW ? " & 255"
                                                       : "");
}

/* A variable is reached through its own pointer, so that overruns are caught. */
static const char *pointer_to(gf_job *job, const gf_asm_value *operand) {
    if (operand->base == GF_ASM_NUMBER) {
        return gf_job_format(job, "(" BYTES "(unsigned)%s)", gf_asm_offset(job, operand));
    }
    return gf_job_format(job, "((%s unsigned char *)%s&%s + (int)%s)",
                         operand->base == GF_ASM_STATIC ? "volatile" : "",
                         operand->is_striped ? "(unsigned)" : "", operand->name,
                         gf_asm_offset(job, operand));
}

const char *gf_asm_vector(gf_job *job, const gf_asm_value *operand) {
    return gf_job_format(job, "(*(volatile unsigned char **)%s)", pointer_to(job, operand));
}

static const char *zero_page_condition(gf_job *job, const gf_asm_instruction *instruction) {
    const int size = gf_asm_size(instruction);
    return size < 0    ? gf_job_format(job, "(%s < 256)", gf_asm_number(job, instruction))
           : size == 2 ? "1"
                       : "0";
}

static access locate(gf_job *job, const gf_asm_instruction *instruction) {
    const gf_asm_value *operand = &instruction->operand;
    const char *index = instruction->mode == GF_ASM_BY_X ? "$x" : "$y";
    const char *number = gf_asm_number(job, instruction);
    const char *start = instruction->store != NULL || operand->part != GF_ASM_WHOLE
                            ? gf_job_format(job, "(" BYTES "%s)", number)
                            : pointer_to(job, operand);
    access found = {.in_zero_page = zero_page_condition(job, instruction)};
    switch (instruction->mode) {
    case GF_ASM_IMMEDIATE:
        found.byte = number;
        return found;
    case GF_ASM_DIRECT:
        found.byte = gf_job_format(job, "*%s", start);
        return found;
    case GF_ASM_INDIRECT_X:
        found.byte =
            operand->base == GF_ASM_NUMBER
                ? gf_job_format(job, "**(volatile unsigned char **)(%s + $x & 255)", number)
                : gf_job_format(job, "**(volatile unsigned char **)(%s + $x)", start);
        return found;
    case GF_ASM_INDIRECT_Y:
        if (operand->base == GF_ASM_STACK_OFFSET) {
            found.byte = gf_job_format(job, "*%s", start);
            return found;
        }
        start = gf_asm_vector(job, operand);
        found.byte = gf_job_format(job, "%s[$y]", start);
        break;
    default:
        found.byte = operand->base == GF_ASM_NUMBER
                         ? gf_job_format(job, "*" BYTES "(%s + %s & (%s ? 255 : 65535U))", number,
                                         index, found.in_zero_page)
                         : gf_job_format(job, "%s[%s]", start, index);
        if (strcmp(found.in_zero_page, "1") == 0) {
            return found;
        }
        index = gf_job_format(job, "(%s ? 0 : %s)", found.in_zero_page, index);
    }
    found.crossing = gf_job_format(job, "(((unsigned)%s & 255) + %s >> 8)", start, index);
    return found;
}

/* The real build has other variables beside a local, and clang would drop the access. */
static const char *bounds_check(gf_job *job, const gf_asm_instruction *instruction) {
    const gf_asm_value *operand = &instruction->operand;
    const bool reads_pointer =
        operand->base == GF_ASM_LOCAL && instruction->mode == GF_ASM_INDIRECT_Y;
    if ((operand->base != GF_ASM_LOCAL && operand->base != GF_ASM_STACK_OFFSET) ||
        instruction->mode == GF_ASM_BY_X || instruction->mode == GF_ASM_BY_Y) {
        return "";
    }
    return gf_job_format(job,
                         "if ((unsigned long)%s >= sizeof %s - %d) "
                         "__gf_refuse(\"assembler that reaches outside a local variable\");",
                         gf_asm_offset(job, operand), operand->name, reads_pointer);
}

static const char *doubt_about_copy(const gf_rewriter *rewriter,
                                    const gf_asm_instruction *instruction) {
    const gf_spot spot = rewriter->output.items[instruction->token].spot;
    return instruction->operand.is_copy && instruction->operation->kind != GF_ASM_READ &&
                   instruction->mode < GF_ASM_INDIRECT &&
                   rewriter->job->files.items[spot.file].origin == GF_FROM_USER
               ? "__gf_doubt(\"a store by assembler into a local variable, which Oscar64 may lose\");"
               : "";
}

static bool may_be_register(const gf_asm_instruction *instruction) {
    enum { IO = 0xD000, IO_END = 0xE000, LARGEST_INDEX = 255 };
    const gf_asm_value *operand = &instruction->operand;
    return operand->base == GF_ASM_NUMBER &&
           (operand->expression != NULL || instruction->store != NULL ||
            (operand->number >= IO - LARGEST_INDEX && operand->number < IO_END));
}

static const char *reading(gf_rewriter *rewriter, const gf_asm_operation *operation,
                           const access *from, const char *cycles) {
    gf_job *job = rewriter->job;
    const char *action = operation->action;
    if (operation->decimal_action != NULL && rewriter->assembler->may_be_decimal) {
        action = gf_job_format(job, "if (" GF_ASM_STATUS " & 8) {%s} else {%s}",
                               operation->decimal_action, action);
    }
    return gf_job_format(job, "__gf_cycles(%s + %s); $t = %s; %s", cycles,
                         from->crossing != NULL ? from->crossing : "0", from->byte, action);
}

/* The chip writes the old value back first, which is how `asl $d019` acknowledges. */
static const char *modifying(gf_job *job, const gf_asm_instruction *instruction, const char *byte,
                             const char *cycles) {
    const char *action = instruction->operation->action;
    if (instruction->mode != GF_ASM_IMPLIED && may_be_register(instruction)) {
        return gf_job_format(job,
                             "__gf_cycles(%s - 2); $t = %s; __gf_cycles_to_store(1); %s = $t; %s"
                             "__gf_cycles_to_store(1); %s = $n = $z = $t;",
                             cycles, byte, byte, action, byte);
    }
    return gf_job_format(job, "__gf_cycles%s(%s); $t = %s; %s %s = $n = $z = $t;",
                         instruction->mode == GF_ASM_IMPLIED ? "" : "_to_store", cycles, byte,
                         action, byte);
}

const char *gf_asm_access(gf_rewriter *rewriter, const gf_asm_instruction *instruction) {
    gf_job *job = rewriter->job;
    const gf_asm_operation *operation = instruction->operation;
    if (instruction->mode == GF_ASM_IMPLIED) {
        return modifying(job, instruction, "$a", "2");
    }
    const access found = locate(job, instruction);
    const char *cycles = gf_job_format(job, "(%s ? %u : %u)", found.in_zero_page,
                                       gf_asm_cycles(operation->kind, instruction->mode, true),
                                       gf_asm_cycles(operation->kind, instruction->mode, false));
    const char *text = operation->kind == GF_ASM_READ ? reading(rewriter, operation, &found, cycles)
                       : operation->kind == GF_ASM_MODIFY
                           ? modifying(job, instruction, found.byte, cycles)
                           : gf_job_format(job, "__gf_cycles_to_store(%s); %s = %s;", cycles,
                                           found.byte, operation->action);
    return gf_job_format(job, "%s%s%s", bounds_check(job, instruction),
                         doubt_about_copy(rewriter, instruction), text);
}
