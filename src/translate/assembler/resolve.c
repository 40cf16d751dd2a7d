#include "translate/assembler/resolve.h"

#define SELF_MODIFYING "self-modifying code"
#define CODE_AS_DATA "reading code as data"

int gf_asm_size(const gf_asm_instruction *instruction) {
    const gf_asm_operation *operation = instruction->operation;
    const gf_asm_value *operand = &instruction->operand;
    if (operation->kind == GF_ASM_LABEL || operation->kind == GF_ASM_BYTE) {
        return operation->kind == GF_ASM_BYTE;
    }
    if (instruction->mode == GF_ASM_IMPLIED) {
        return instruction->refusal != NULL ? -1 : 1;
    }
    if (operation->kind == GF_ASM_BRANCH || instruction->mode == GF_ASM_IMMEDIATE ||
        instruction->mode >= GF_ASM_INDIRECT_X) {
        return 2;
    }
    if (!gf_asm_has_zero_page_form(operation, instruction->mode)) {
        return 3;
    }
    if (operand->base != GF_ASM_NUMBER) {
        return operand->in_zero_page ? 2 : 3;
    }
    return operand->expression != NULL ? -1 : operand->number >= 0 && operand->number < 256 ? 2 : 3;
}

static size_t past_labels(const gf_asm_block *block, size_t index) {
    while (index + 1 < block->instructions.count &&
           block->instructions.items[index].operation->kind == GF_ASM_LABEL) {
        index++;
    }
    return index;
}

/* Moves to the instruction in which the offset falls, and leaves the rest of the offset. */
static bool walk(const gf_asm_block *block, size_t *index, int32_t *offset) {
    const gf_asm_instruction *all = block->instructions.items;
    while (*offset < 0) {
        if (*index == 0 || gf_asm_size(&all[*index - 1]) < 0) {
            return false;
        }
        *offset += gf_asm_size(&all[--*index]);
    }
    while (*offset > 0 && *offset >= gf_asm_size(&all[*index])) {
        if (*index + 1 == block->instructions.count || gf_asm_size(&all[*index]) < 0) {
            return false;
        }
        *offset -= gf_asm_size(&all[(*index)++]);
    }
    return true;
}

static const char *store_name(gf_job *job, const gf_asm_block *block, size_t index) {
    return gf_job_format(job, "__gf_bytes%u_%zu", block->number, index);
}

/* Bytes that follow each other are one array, whatever labels stand between. */
static void find_tables(gf_job *job, gf_asm_block *block) {
    const gf_asm_instruction *last = NULL;
    for (size_t i = 0; i < block->instructions.count; i++) {
        gf_asm_instruction *byte = &block->instructions.items[i];
        if (byte->operation->kind == GF_ASM_BYTE) {
            byte->store = last != NULL ? last->store : store_name(job, block, i);
            byte->store_index = last != NULL ? last->store_index + 1 : 0;
            last = byte;
        } else if (byte->operation->kind != GF_ASM_LABEL) {
            last = NULL;
        }
    }
}

static void point_into(gf_job *job, gf_asm_value *operand, const char *store, int32_t index) {
    operand->base = GF_ASM_STATIC;
    operand->name = store;
    operand->number += index;
    if (operand->expression != NULL) {
        operand->expression = gf_job_format(job, "(%s + %d)", operand->expression, (int)index);
    }
}

static const char *entry_at(gf_job *job, gf_asm_block *block, size_t index) {
    gf_asm_instruction *first = &block->instructions.items[index];
    if (first->entry == NULL) {
        first->entry = gf_asm_entry_name(job, block->routine,
                                         first->operation->kind == GF_ASM_LABEL
                                             ? first->operand.name
                                             : gf_job_format(job, "%zu", index));
    }
    first->is_target = true;
    return first->entry;
}

/* The libraries keep values in their own operands, which then are variables. */
static bool patch(gf_rewriter *rewriter, gf_asm_block *block, gf_asm_instruction *instruction,
                  size_t index) {
    gf_asm_instruction *patched = &block->instructions.items[index];
    const gf_spot spot = rewriter->output.items[instruction->token].spot;
    if (rewriter->job->files.items[spot.file].origin == GF_FROM_USER ||
        instruction->mode != GF_ASM_DIRECT || instruction->operand.number == 0 ||
        patched->operation->kind == GF_ASM_BRANCH || patched->operation->kind == GF_ASM_BYTE ||
        patched->mode > GF_ASM_BY_Y || patched->operand.base != GF_ASM_NUMBER) {
        return false;
    }
    patched->store = store_name(rewriter->job, block, index);
    point_into(rewriter->job, &instruction->operand, patched->store, -1);
    return true;
}

/* Returns the construct that is refused, or NULL. */
static const char *resolve_place(gf_rewriter *rewriter, gf_asm_block *block,
                                 gf_asm_instruction *instruction, size_t index) {
    gf_asm_value *operand = &instruction->operand;
    const gf_asm_kind kind = instruction->operation->kind;
    const bool goes =
        kind >= GF_ASM_BRANCH && kind <= GF_ASM_JSR && instruction->mode == GF_ASM_DIRECT;
    const gf_asm_instruction *first = &block->instructions.items[past_labels(block, index)];
    if (!goes && first->operation->kind == GF_ASM_BYTE) {
        point_into(rewriter->job, operand, first->store, first->store_index);
        return NULL;
    }
    /* Between two of cc65's statements there may be compiled code of any size. */
    const bool is_known = operand->expression == NULL &&
                          (rewriter->is_oscar64 || operand->number == 0) &&
                          walk(block, &index, &operand->number);
    if (goes) {
        instruction->target = index;
        block->instructions.items[index].is_target = true;
        block->has_subroutines |= kind == GF_ASM_JSR;
        operand->base = GF_ASM_HERE;
        return is_known && operand->number == 0 ? NULL : "a jump to no known instruction";
    }
    if (instruction->mode != GF_ASM_IMMEDIATE) {
        return is_known && patch(rewriter, block, instruction, index) ? NULL
               : kind == GF_ASM_READ                                  ? CODE_AS_DATA
                                                                      : SELF_MODIFYING;
    }
    if (!is_known || operand->number != 0 || block->routine == NULL) {
        return "the address of an instruction inside a function";
    }
    operand->base = GF_ASM_ROUTINE;
    operand->name = entry_at(rewriter->job, block, index);
    return NULL;
}

static const char *resolve_operand(gf_rewriter *rewriter, gf_asm_block *block, size_t index) {
    gf_asm_instruction *instruction = &block->instructions.items[index];
    const gf_asm_value *operand = &instruction->operand;
    const bool is_access =
        instruction->operation->kind <= GF_ASM_MODIFY && instruction->mode != GF_ASM_IMMEDIATE;
    const size_t *label = NULL;
    switch (operand->base) {
    case GF_ASM_HERE:
        return resolve_place(rewriter, block, instruction, index);
    case GF_ASM_NAME:
        label = gf_map_get(&block->labels, operand->name);
        return label != NULL
                   ? resolve_place(rewriter, block, instruction, *label)
                   : gf_job_format(rewriter->job, "assembler that uses the unknown name %.40s",
                                   operand->name);
    case GF_ASM_C_STACK:
        return "this use of cc65's stack pointer";
    case GF_ASM_STACK_OFFSET:
        return instruction->mode == GF_ASM_INDIRECT_Y
                   ? NULL
                   : "this use of a variable's offset on cc65's stack";
    case GF_ASM_C_LABEL:
    case GF_ASM_FUNCTION:
    case GF_ASM_ROUTINE:
        if (is_access || instruction->mode == GF_ASM_INDIRECT) {
            return instruction->operation->kind == GF_ASM_READ ? CODE_AS_DATA : SELF_MODIFYING;
        }
        if (operand->base == GF_ASM_C_LABEL && instruction->operation->kind != GF_ASM_BRANCH &&
            instruction->operation->kind != GF_ASM_JMP) {
            return "the address of an instruction inside a function";
        }
        return operand->number != 0 || operand->expression != NULL
                   ? "an address in the middle of compiled code"
                   : NULL;
    default:
        return NULL;
    }
}

/* An address is no constant to C, so it is known only whole. */
static void declare_stores(gf_job *job, gf_asm_block *block, gf_output *declarations) {
    const char *open = NULL;
    for (size_t i = 0; i < block->instructions.count; i++) {
        const gf_asm_instruction *holder = &block->instructions.items[i];
        if (holder->store == NULL) {
            continue;
        }
        if (holder->store != open) {
            gf_print(job, declarations, "%s static unsigned char %s[] = {", open ? "};" : "",
                     holder->store);
            open = holder->store;
        }
        const char *value =
            holder->operand.base == GF_ASM_NUMBER ? gf_asm_offset(job, &holder->operand) : "0";
        gf_print(job, declarations, "%s,", value);
        if (gf_asm_size(holder) == 3) {
            gf_print(job, declarations, "%s >> 8", value);
        }
    }
    gf_print(job, declarations, "%s", open != NULL ? "};" : "");
}

/* Whatever reads such a table is refused, since the table itself is never reached. */
static void refuse_tables_of_addresses(gf_job *job, gf_asm_block *block) {
    gf_map bad = {0};
    gf_asm_instruction *all = block->instructions.items;
    for (size_t i = 0; i < block->instructions.count; i++) {
        if (all[i].operation->kind == GF_ASM_BYTE && all[i].operand.base != GF_ASM_NUMBER) {
            gf_map_put(job, &bad, all[i].store, all[i].store);
        }
    }
    for (size_t i = 0; i < block->instructions.count; i++) {
        if (all[i].operand.name != NULL && gf_map_get(&bad, all[i].operand.name) != NULL) {
            all[i].refusal = "a table of addresses in assembler";
        }
    }
}

void gf_asm_resolve(gf_rewriter *rewriter, gf_asm_block *block, gf_output *declarations) {
    find_tables(rewriter->job, block);
    for (size_t i = 0; i < block->instructions.count; i++) {
        gf_asm_instruction *instruction = &block->instructions.items[i];
        const gf_asm_kind kind = instruction->operation->kind;
        block->uses_stack |= kind == GF_ASM_PUSH || kind == GF_ASM_PULL;
        if (instruction->refusal == NULL && kind != GF_ASM_BYTE) {
            instruction->refusal = resolve_operand(rewriter, block, i);
        }
        block->returns |= kind == GF_ASM_RTS || ((kind == GF_ASM_JMP || kind == GF_ASM_BRANCH) &&
                                                 instruction->operand.base != GF_ASM_HERE);
    }
    refuse_tables_of_addresses(rewriter->job, block);
    declare_stores(rewriter->job, block, declarations);
}

void gf_asm_export(gf_rewriter *rewriter, gf_asm_block *block, const char *label) {
    static const gf_asm_base code = GF_ASM_ROUTINE;
    const size_t *index = gf_map_get(&block->labels, label);
    if (index != NULL &&
        block->instructions.items[past_labels(block, *index)].operation->kind != GF_ASM_BYTE) {
        gf_map_put(rewriter->job, &gf_assembler_of(rewriter)->entries,
                   entry_at(rewriter->job, block, *index), &code);
    }
}
