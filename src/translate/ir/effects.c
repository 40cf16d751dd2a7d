#include "translate/ir/effects.h"

#include "runtime/polling.h"
#include "translate/ir/fold.h"

static unsigned load_effects(const gf_program *program, LLVMValueRef load) {
    const int32_t address = gf_raw_address(program, LLVMGetOperand(load, 0));
    if (address < 0) {
        return LLVMGetVolatile(load) ? GF_READS_VOLATILE : GF_READS_MEMORY;
    }
    if (gf_address_is_beam((uint16_t)address)) {
        return GF_READS_BEAM;
    }
    if (gf_address_is_noise((uint16_t)address)) {
        return GF_CHANGES;
    }
    return gf_address_is_input((uint16_t)address) ? GF_READS_INPUT : GF_READS_VOLATILE;
}

/* Oscar64's assembler hands its result to C in `accu`, which nothing reads again. */
static bool is_result(const gf_program *program, LLVMValueRef store) {
    enum { ACCU = 0x1B, ACCU_SIZE = 4 };
    const int32_t address = gf_raw_address(program, LLVMGetOperand(store, 1));
    return gf_ir_spot(store).exact && address >= ACCU && address < ACCU + ACCU_SIZE &&
           program->job->request->compiler == GF_OSCAR64;
}

static unsigned jump_effects(const gf_program *program, LLVMValueRef call) {
    uint64_t address = 0;
    if (!gf_fold(program, LLVMGetOperand(call, 0), &address)) {
        return GF_CHANGES;
    }
    if (gf_entry_reads_input((uint16_t)address)) {
        return GF_READS_INPUT;
    }
    return gf_entry_reads_clock((uint16_t)address) ? GF_READS_VOLATILE : GF_CHANGES;
}

bool gf_is_long_jump(LLVMValueRef call) {
    LLVMValueRef callee = gf_ir_callee(call);
    return callee != NULL && strcmp(gf_ir_name(callee), "longjmp") == 0 &&
           LLVMIsDeclaration(callee);
}

bool gf_is_set_jump(LLVMValueRef call) {
    LLVMValueRef callee = gf_ir_callee(call);
    const char *name = callee != NULL ? gf_ir_name(callee) : "";
    return strcmp(name + (name[0] == '_'), "setjmp") == 0 && LLVMIsDeclaration(callee);
}

static unsigned call_effects(const gf_program *program, LLVMValueRef call) {
    const gf_function *function = gf_function_of(program, gf_ir_callee(call));
    if (function != NULL) {
        return function->effects;
    }
    if (gf_ir_callee(call) == NULL) {
        return GF_CHANGES | GF_SUSPENDS | (program->pointed_function_waits ? GF_WAITS : 0);
    }
    if (gf_ir_calls(call, "__gf_exit") || gf_is_long_jump(call) || gf_is_set_jump(call)) {
        return GF_CHANGES | GF_SUSPENDS;
    }
    if (gf_ir_calls(call, "__gf_jump")) {
        return jump_effects(program, call);
    }
    if (gf_ir_calls(call, "__gf_cycles")) {
        return GF_SPENDS_EXACTLY;
    }
    return gf_ir_is_remark(call) || gf_ir_calls(call, "__gf_register") ||
                   gf_ir_calls(call, "__gf_set_register") || gf_ir_calls(call, "__gf_doubt")
               ? 0
               : GF_CHANGES;
}

unsigned gf_effects_of(const gf_program *program, LLVMValueRef instruction) {
    switch (LLVMGetInstructionOpcode(instruction)) {
    case LLVMLoad:
        return load_effects(program, instruction);
    case LLVMStore:
        return is_result(program, instruction) ? 0 : GF_CHANGES;
    case LLVMCall:
        return call_effects(program, instruction);
    default:
        return 0;
    }
}
