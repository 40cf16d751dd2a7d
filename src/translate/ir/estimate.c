#include "translate/ir/estimate.h"

#include "translate/ir/bill.h"
#include "translate/ir/fold.h"

bool gf_may_take_time(const gf_program *program, LLVMValueRef instruction) {
    uint64_t constant = 0;
    LLVMValueRef target = gf_ir_callee(instruction);
    if (target != NULL) {
        const gf_function *callee = gf_function_of(program, target);
        return callee != NULL ? !callee->spot.exact : gf_ir_calls(instruction, "llvm.mem");
    }
    return !LLVMIsAReturnInst(instruction) && !LLVMIsAUnreachableInst(instruction) &&
           !LLVMIsAAllocaInst(instruction) && !LLVMIsAZExtInst(instruction) &&
           !LLVMIsABitCastInst(instruction) && !gf_fold(program, instruction, &constant);
}

uint64_t gf_estimate(gf_insight *insight, LLVMValueRef instruction) {
    const gf_compiler compiler = insight->program->job->request->compiler;
    const gf_bill made = compiler == GF_OSCAR64 ? gf_oscar64_bill(insight, instruction)
                                                : gf_cc65_bill(insight, instruction);
    uint64_t tenths = 0;
    for (gf_operation what = 0; what < GF_OPERATIONS; what++) {
        const gf_price price = gf_price_of(compiler, what);
        tenths += (uint64_t)price.first_byte * made.first_bytes[what] +
                  (uint64_t)price.further_byte * made.further_bytes[what];
    }
    return tenths * (GF_PARTS_OF_CYCLE / 10) / made.shared_by;
}
