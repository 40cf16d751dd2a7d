#include "translate/emit/digest.h"

#include "runtime/digest.h"
#include "translate/ir/fold.h"

static uint64_t with_number(uint64_t digest, uint64_t number) {
    for (unsigned shift = 0; shift < 64; shift += 8) {
        digest = gf_digest(digest, &(uint8_t){(uint8_t)(number >> shift)}, 1);
    }
    return digest;
}

static uint64_t with_name(uint64_t digest, const char *name) {
    return gf_digest(digest, name, strlen(name));
}

/* A literal's name is a number, which changes when another is added before it. */
static uint64_t with_operand(const gf_emitter *emitter, uint64_t digest, LLVMValueRef value) {
    uint64_t constant = 0;
    if (LLVMIsAGlobalValue(value)) {
        const bool is_literal = LLVMGetLinkage(value) == LLVMPrivateLinkage;
        return with_name(digest, is_literal ? "" : gf_source_name(emitter->job, value));
    }
    if (LLVMValueIsBasicBlock(value)) {
        const gf_block *block =
            gf_map_get(&emitter->function->flow->by_ir, LLVMValueAsBasicBlock(value));
        return with_number(digest, block != NULL ? block->index : 0);
    }
    if (LLVMIsAConstantExpr(value)) {
        for (unsigned i = 0; i < gf_ir_operand_count(value); i++) {
            digest = with_operand(emitter, digest, LLVMGetOperand(value, i));
        }
        return digest;
    }
    if (LLVMIsAConstant(value) && gf_fold(emitter->program, value, &constant)) {
        return with_number(digest, constant);
    }
    const char *name = gf_map_get(&emitter->names, value);
    return with_name(digest, name != NULL && !LLVMIsAAllocaInst(value) ? name : "");
}

static uint64_t with_instruction(const gf_emitter *emitter, uint64_t digest,
                                 LLVMValueRef instruction) {
    digest = with_number(digest, gf_ir_opcode(instruction));
    digest = with_number(digest, gf_ir_bits(instruction));
    if (LLVMIsAICmpInst(instruction)) {
        digest = with_number(digest, LLVMGetICmpPredicate(instruction));
    }
    for (unsigned i = 0; i < gf_ir_operand_count(instruction); i++) {
        digest = with_operand(emitter, digest, LLVMGetOperand(instruction, i));
    }
    return digest;
}

uint32_t gf_function_digest(const gf_emitter *emitter) {
    const gf_blocks *blocks = &emitter->function->flow->blocks;
    uint64_t digest = with_number(GF_DIGEST_START, emitter->job->request->compiler);
    digest = with_number(digest, emitter->costs.count - emitter->first_cost);
    for (size_t i = 0; i < blocks->count; i++) {
        const gf_loop *loop = gf_map_get(&emitter->insight.loops, blocks->items[i]->ir);
        digest = with_number(digest, loop != NULL ? loop->copies : 1);
        GF_EACH_INSTRUCTION(instruction, blocks->items[i]->ir) {
            digest = gf_ir_is_remark(instruction) ? digest
                                                  : with_instruction(emitter, digest, instruction);
        }
    }
    return (uint32_t)(digest ^ digest >> 32);
}
