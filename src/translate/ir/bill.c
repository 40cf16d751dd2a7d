#include "translate/ir/bill.h"

#include "base/limits.h"
#include "translate/ir/fold.h"

enum { DEEPEST = 4 };

void gf_charge_times(gf_bill *to, gf_operation what, uint32_t bytes, uint32_t times) {
    to->first_bytes[what] += times;
    to->further_bytes[what] += times * (GF_MAX(bytes, 1U) - 1);
}

void gf_charge(gf_bill *to, gf_operation what, uint32_t bytes) {
    gf_charge_times(to, what, bytes, 1);
}

void gf_charge_copy(gf_bill *to) {
    uint64_t size = 0;
    gf_fold(to->insight->program, LLVMGetOperand(to->instruction, 2), &size);
    gf_charge(to, GF_COPY, (uint32_t)size);
}

void gf_charge_call(gf_bill *to) {
    gf_charge(to, GF_CALL, 1);
    for (unsigned i = 0; i < LLVMGetNumArgOperands(to->instruction); i++) {
        gf_charge(to, GF_ARGUMENT, gf_bytes_of(LLVMGetOperand(to->instruction, i)));
    }
}

gf_facts gf_operand_facts(const gf_bill *of, unsigned index) {
    return gf_facts_of(of->insight, LLVMGetOperand(of->instruction, index));
}

uint32_t gf_bytes_of(LLVMValueRef value) {
    return (gf_ir_bits(value) + 7) / 8;
}

uint32_t gf_bytes_filled(gf_facts facts) {
    return facts.highest <= UINT8_MAX ? 1 : facts.highest <= UINT16_MAX ? 2 : 4;
}

static bool keeps_low_bytes_apart(LLVMOpcode opcode) {
    return opcode == LLVMAdd || opcode == LLVMSub || opcode == LLVMMul || opcode == LLVMShl ||
           opcode == LLVMAnd || opcode == LLVMOr || opcode == LLVMXor;
}

/* C widens a char before it computes, but the compilers work only on the bytes that count. */
static uint32_t bytes_used(LLVMValueRef value, unsigned depth) {
    uint32_t most = 1;
    GF_EACH_USE(use, value) {
        LLVMValueRef user = LLVMGetUser(use);
        const LLVMOpcode opcode = gf_ir_opcode(user);
        const uint32_t used = opcode == LLVMTrunc ? gf_bytes_of(user)
                              : keeps_low_bytes_apart(opcode) && depth < DEEPEST
                                  ? bytes_used(user, depth + 1)
                                  : gf_bytes_of(value);
        most = GF_MAX(most, used);
    }
    return GF_MIN(most, gf_bytes_of(value));
}

uint32_t gf_working_bytes(const gf_bill *of, LLVMValueRef value) {
    const uint32_t used = bytes_used(value, 0);
    const uint32_t filled = gf_bytes_filled(gf_facts_of(of->insight, value));
    return GF_MIN(used, filled);
}

uint32_t gf_operand_bytes(const gf_bill *of) {
    const uint32_t left = gf_bytes_filled(gf_operand_facts(of, 0));
    const uint32_t right = gf_bytes_filled(gf_operand_facts(of, 1));
    return GF_MAX(left, right);
}
