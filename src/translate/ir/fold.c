#include "translate/ir/fold.h"

#include "translate/ir/promotion.h"

enum { DEEPEST = 6 }; /* of instructions, which would otherwise be looked at again and again */

static bool fold(const gf_program *program, LLVMValueRef value, unsigned depth, uint64_t *folded);

static int64_t with_sign(uint64_t value, unsigned bits) {
    const uint64_t top = UINT64_C(1) << (bits - 1);
    return (int64_t)((value ^ top) - top);
}

static gf_offset offset_of(const gf_program *program, LLVMValueRef pointer, unsigned depth) {
    gf_offset offset = {0};
    LLVMTypeRef type = LLVMGetGEPSourceElementType(pointer);
    for (unsigned i = 1; i < gf_ir_operand_count(pointer); i++) {
        LLVMValueRef index = LLVMGetOperand(pointer, i);
        uint64_t known = 0;
        const bool is_known = fold(program, index, depth, &known);
        if (i > 1 && LLVMGetTypeKind(type) == LLVMStructTypeKind) {
            offset.constant +=
                (uint16_t)LLVMOffsetOfElement(program->target, type, (unsigned)known);
            type = LLVMStructGetTypeAtIndex(type, (unsigned)known);
            continue;
        }
        type = i > 1 ? LLVMGetElementType(type) : type;
        const uint32_t stride = gf_size_of(program, type);
        if (is_known) {
            offset.constant += (uint16_t)((uint64_t)with_sign(known, gf_ir_bits(index)) * stride);
        } else {
            GF_PUSH(program->job, offset.indices, (gf_scaled_index){index, stride});
        }
    }
    return offset;
}

gf_offset gf_offset_of(const gf_program *program, LLVMValueRef element_pointer) {
    return offset_of(program, element_pointer, 0);
}

static bool fold_arithmetic(LLVMOpcode opcode, uint64_t left, uint64_t right, unsigned bits,
                            uint64_t *folded) {
    switch (opcode) {
    case LLVMAdd:
        *folded = left + right;
        return true;
    case LLVMSub:
        *folded = left - right;
        return true;
    case LLVMMul:
        *folded = left * right;
        return true;
    case LLVMAnd:
        *folded = left & right;
        return true;
    case LLVMOr:
        *folded = left | right;
        return true;
    case LLVMXor:
        *folded = left ^ right;
        return true;
    case LLVMShl:
        *folded = left << (right & 63);
        return right < bits;
    case LLVMLShr:
        *folded = left >> (right & 63);
        return right < bits;
    case LLVMAShr:
        *folded = (uint64_t)(with_sign(left, bits) >> (right & 63));
        return right < bits;
    case LLVMUDiv:
        *folded = right != 0 ? left / right : 0;
        return right != 0;
    default:
        return false;
    }
}

static bool fold_operation(const gf_program *program, LLVMValueRef value, unsigned depth,
                           uint64_t *folded) {
    const LLVMOpcode opcode = gf_ir_opcode(value);
    const unsigned bits = gf_ir_bits(value);
    uint64_t left = 0;
    uint64_t right = 0;
    if (gf_departure_of(value) != GF_AS_IN_C || opcode == LLVMPHI || opcode == LLVMCall ||
        opcode == LLVMLoad || opcode == LLVMAlloca || bits == 0 ||
        !fold(program, LLVMGetOperand(value, 0), depth, &left)) {
        return false;
    }
    switch (opcode) {
    case LLVMGetElementPtr: {
        const gf_offset offset = offset_of(program, value, depth);
        *folded = left + ((uint64_t)offset.constant << 48);
        return offset.indices.count == 0;
    }
    case LLVMIntToPtr:
        *folded = left << 48;
        return true;
    case LLVMBitCast:
        *folded = left;
        return true;
    case LLVMPtrToInt:
        *folded = GF_ADDRESS(left);
        break;
    case LLVMTrunc:
    case LLVMZExt:
        *folded = left;
        break;
    case LLVMSExt:
        *folded = (uint64_t)with_sign(left, gf_ir_bits(LLVMGetOperand(value, 0)));
        break;
    default:
        if (gf_ir_operand_count(value) != 2 ||
            !fold(program, LLVMGetOperand(value, 1), depth, &right) ||
            !fold_arithmetic(opcode, left, right, bits, folded)) {
            return false;
        }
    }
    *folded &= gf_ir_mask(bits);
    return true;
}

static uint64_t float_bits(LLVMValueRef constant) {
    LLVMBool inexact = false;
    const float number = (float)LLVMConstRealGetDouble(constant, &inexact);
    uint32_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

static bool fold(const gf_program *program, LLVMValueRef value, unsigned depth, uint64_t *folded) {
    if (LLVMIsAConstantInt(value)) {
        *folded = gf_ir_bits(value) <= 64 ? LLVMConstIntGetZExtValue(value) : 0;
    } else if (LLVMIsAConstantFP(value)) {
        *folded = float_bits(value);
    } else if (LLVMIsAConstantPointerNull(value) || LLVMIsUndef(value)) {
        *folded = 0;
    } else if (LLVMIsAFunction(value)) {
        const gf_function *function = gf_function_of(program, value);
        *folded = GF_POINTER(function != NULL ? function->address : 0, 0, 0, GF_RAW_ADDRESS);
    } else if (LLVMIsAGlobalVariable(value)) {
        const gf_object *object = gf_object_of(program, value);
        *folded = object != NULL ? gf_object_pointer(object) : 0;
    } else if (LLVMIsAConstantExpr(value)) {
        return fold_operation(program, value, depth, folded);
    } else {
        return LLVMIsAInstruction(value) && depth < DEEPEST &&
               fold_operation(program, value, depth + 1, folded);
    }
    return true;
}

bool gf_fold(const gf_program *program, LLVMValueRef value, uint64_t *folded) {
    return fold(program, value, 0, folded);
}

int32_t gf_raw_address(const gf_program *program, LLVMValueRef pointer) {
    uint64_t folded = 0;
    return gf_fold(program, pointer, &folded) && GF_OBJECT(folded) == GF_RAW_ADDRESS
               ? GF_ADDRESS(folded)
               : -1;
}
