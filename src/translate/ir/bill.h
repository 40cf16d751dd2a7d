/* The operations that the real compiler's code has for one instruction. */
#ifndef GF_TRANSLATE_IR_BILL_H
#define GF_TRANSLATE_IR_BILL_H

#include "translate/ir/insight.h"
#include "translate/ir/prices.h"

typedef struct gf_bill {
    gf_insight *insight;
    LLVMValueRef instruction;
    const gf_loop *loop;
    uint32_t shared_by; /* how many rounds of the loop run its code once between them */
    uint32_t first_bytes[GF_OPERATIONS], further_bytes[GF_OPERATIONS];
} gf_bill;

gf_bill gf_oscar64_bill(gf_insight *insight, LLVMValueRef instruction);
gf_bill gf_cc65_bill(gf_insight *insight, LLVMValueRef instruction);

/* The rest is for those two. */

void gf_charge(gf_bill *to, gf_operation what, uint32_t bytes);
void gf_charge_times(gf_bill *to, gf_operation what, uint32_t bytes, uint32_t times);
/* For a call of llvm.memcpy or the like, and for any other call with its arguments. */
void gf_charge_copy(gf_bill *to);
void gf_charge_call(gf_bill *to);

gf_facts gf_operand_facts(const gf_bill *of, unsigned index);
/* By its type. */
uint32_t gf_bytes_of(LLVMValueRef value);
uint32_t gf_bytes_filled(gf_facts facts);
/* Those that it fills and that something uses. */
uint32_t gf_working_bytes(const gf_bill *of, LLVMValueRef value);
/* Those that the larger of the first two operands fills. */
uint32_t gf_operand_bytes(const gf_bill *of);

#endif
