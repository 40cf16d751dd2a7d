#include "translate/ir/llvm.h"

#include "translate/plan.h"

#include <llvm-c/DebugInfo.h>

#include <stdlib.h>

const char *gf_ir_name(LLVMValueRef value) {
    size_t length = 0;
    const char *name = LLVMGetValueName2(value, &length);
    return length > 0 ? name : "";
}

bool gf_ir_is_named(LLVMValueRef value, const char *prefix) {
    return strncmp(gf_ir_name(value), prefix, strlen(prefix)) == 0;
}

LLVMValueRef gf_ir_only_user(LLVMValueRef value) {
    LLVMUseRef use = LLVMGetFirstUse(value);
    return use != NULL && LLVMGetNextUse(use) == NULL ? LLVMGetUser(use) : NULL;
}

LLVMOpcode gf_ir_opcode(LLVMValueRef value) {
    return LLVMIsAConstantExpr(value) ? LLVMGetConstOpcode(value) : LLVMGetInstructionOpcode(value);
}

unsigned gf_ir_operand_count(LLVMValueRef value) {
    return (unsigned)LLVMGetNumOperands(value);
}

bool gf_ir_is(LLVMValueRef value, LLVMTypeKind kind) {
    return LLVMGetTypeKind(LLVMTypeOf(value)) == kind;
}

bool gf_ir_is_float(LLVMValueRef value) {
    return gf_ir_is(value, LLVMFloatTypeKind) || gf_ir_is(value, LLVMDoubleTypeKind);
}

unsigned gf_ir_bits(LLVMValueRef value) {
    if (gf_ir_is(value, LLVMIntegerTypeKind)) {
        return LLVMGetIntTypeWidth(LLVMTypeOf(value));
    }
    return gf_ir_is_float(value) ? 32 : gf_ir_is(value, LLVMPointerTypeKind) ? 16 : 0;
}

uint64_t gf_ir_mask(unsigned bits) {
    return bits >= 64 ? UINT64_MAX : (UINT64_C(1) << bits) - 1;
}

LLVMValueRef gf_ir_without_casts(LLVMValueRef pointer) {
    while (gf_ir_opcode(pointer) == LLVMBitCast) {
        pointer = LLVMGetOperand(pointer, 0);
    }
    return pointer;
}

LLVMValueRef gf_ir_base(LLVMValueRef pointer) {
    while (gf_ir_opcode(pointer) == LLVMBitCast || gf_ir_opcode(pointer) == LLVMGetElementPtr) {
        pointer = LLVMGetOperand(pointer, 0);
    }
    return pointer;
}

LLVMValueRef gf_ir_callee(LLVMValueRef instruction) {
    if (!LLVMIsACallInst(instruction)) {
        return NULL;
    }
    return LLVMIsAFunction(gf_ir_without_casts(LLVMGetCalledValue(instruction)));
}

bool gf_ir_calls(LLVMValueRef instruction, const char *prefix) {
    LLVMValueRef callee = gf_ir_callee(instruction);
    return callee != NULL && gf_ir_is_named(callee, prefix);
}

bool gf_ir_is_remark(LLVMValueRef instruction) {
    return gf_ir_calls(instruction, "llvm.dbg.") || gf_ir_calls(instruction, "llvm.lifetime.");
}

const char *gf_ir_string(LLVMValueRef pointer) {
    LLVMValueRef global = LLVMIsAGlobalVariable(gf_ir_base(pointer));
    LLVMValueRef text = global != NULL ? LLVMGetInitializer(global) : NULL;
    size_t length = 0;
    if (text == NULL || !LLVMIsAConstantDataArray(text) || !LLVMIsConstantString(text)) {
        return NULL;
    }
    const char *bytes = LLVMGetAsString(text, &length);
    return bytes[length - 1] == '\0' ? bytes : NULL;
}

gf_spot gf_ir_spot_in(const char *file, unsigned line) {
    char *end = NULL;
    const unsigned long index = file != NULL ? strtoul(file, &end, 10) : 0;
    if (end == file) {
        return (gf_spot){0};
    }
    return (gf_spot){line, (uint16_t)index, *end == GF_EXACT_MARK[0]};
}

static gf_spot spot_in_scope(LLVMMetadataRef scope, unsigned line) {
    unsigned length = 0;
    LLVMMetadataRef file = LLVMDIScopeGetFile(scope);
    return gf_ir_spot_in(file != NULL ? LLVMDIFileGetFilename(file, &length) : NULL, line);
}

static gf_spot spot_at(LLVMMetadataRef location) {
    if (location == NULL) {
        return (gf_spot){0};
    }
    return spot_in_scope(LLVMDILocationGetScope(location), LLVMDILocationGetLine(location));
}

gf_spot gf_ir_spot(LLVMValueRef value) {
    if (LLVMIsAInstruction(value)) {
        gf_spot spot = spot_at(LLVMInstructionGetDebugLoc(value));
        spot.line = LLVMIsAPHINode(value) ? 0 : spot.line; /* each LLVM would choose another */
        return spot;
    }
    LLVMMetadataRef function = LLVMGetSubprogram(value);
    return function ? spot_in_scope(function, LLVMDISubprogramGetLine(function)) : (gf_spot){0};
}

gf_spot gf_ir_outer_spot(LLVMValueRef instruction) {
    LLVMMetadataRef location = LLVMInstructionGetDebugLoc(instruction);
    while (location != NULL && LLVMDILocationGetInlinedAt(location) != NULL) {
        location = LLVMDILocationGetInlinedAt(location);
    }
    return spot_at(location);
}

bool gf_ir_is_inlined(LLVMValueRef instruction) {
    LLVMMetadataRef location = LLVMInstructionGetDebugLoc(instruction);
    return location != NULL && LLVMDILocationGetInlinedAt(location) != NULL;
}
