#include "translate/ir/simplify.h"

#include "translate/ir/order.h"
#include "translate/ir/promotion.h"
#include "translate/ir/unset.h"

#include <llvm-c/Transforms/PassBuilder.h>

static void run_passes(gf_job *job, LLVMModuleRef module, const char *passes) {
    LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
    LLVMErrorRef failure = LLVMRunPasses(module, passes, NULL, options);
    LLVMDisposePassBuilderOptions(options);
    if (failure != NULL) {
        gf_job_fail(job, (gf_spot){0}, "LLVM: %s", LLVMGetErrorMessage(failure));
    }
}

/* Both compilers take `char *const Screen` for a constant, and give it no memory. */
static void fold_constant(LLVMValueRef load) {
    LLVMValueRef global = LLVMIsAGlobalVariable(LLVMGetOperand(load, 0));
    LLVMValueRef value = global && LLVMIsGlobalConstant(global) ? LLVMGetInitializer(global) : NULL;
    if (value != NULL && LLVMTypeOf(value) == LLVMTypeOf(load) && !LLVMGetVolatile(load)) {
        LLVMReplaceAllUsesWith(load, value);
        LLVMInstructionEraseFromParent(load);
    }
}

/* Reading a register can acknowledge an interrupt, and cc65's programs seldom write `volatile`. */
static void keep_if_register(LLVMValueRef load) {
    if (gf_ir_opcode(gf_ir_base(LLVMGetOperand(load, 0))) == LLVMIntToPtr) {
        LLVMSetVolatile(load, true);
    }
}

static void each_load(LLVMValueRef function, void (*visit)(LLVMValueRef load)) {
    GF_EACH_BLOCK(block, function) {
        for (LLVMValueRef next = LLVMGetFirstInstruction(block); next != NULL;) {
            LLVMValueRef instruction = next;
            next = LLVMGetNextInstruction(next);
            if (LLVMIsALoadInst(instruction)) {
                visit(instruction);
            }
        }
    }
}

/* Both compilers' stdarg.h walk on from the address of the last named parameter. */
static void place_last_parameter(LLVMModuleRef module, LLVMValueRef function) {
    LLVMUseRef use = LLVMCountParams(function) ? LLVMGetFirstUse(LLVMGetLastParam(function)) : NULL;
    LLVMValueRef store = use != NULL ? LLVMIsAStoreInst(LLVMGetUser(use)) : NULL;
    LLVMValueRef variable = store != NULL ? LLVMIsAAllocaInst(LLVMGetOperand(store, 1)) : NULL;
    if (variable == NULL) {
        return;
    }
    LLVMContextRef context = LLVMGetModuleContext(module);
    LLVMTypeRef type = LLVMFunctionType(LLVMInt16TypeInContext(context), NULL, 0, false);
    LLVMValueRef source = LLVMGetNamedFunction(module, GF_ARGUMENTS_FUNCTION);
    source = source != NULL ? source : LLVMAddFunction(module, GF_ARGUMENTS_FUNCTION, type);
    LLVMBuilderRef builder = LLVMCreateBuilderInContext(context);
    LLVMPositionBuilderBefore(builder, store);
    LLVMValueRef address = LLVMBuildCall2(builder, type, source, NULL, 0, "");
    LLVMValueRef pointer = LLVMBuildIntToPtr(builder, address, LLVMTypeOf(variable), "");
    LLVMSetOperand(store, 1, pointer);
    for (LLVMUseRef other; (other = LLVMGetFirstUse(variable)) != NULL;) {
        LLVMValueRef user = LLVMGetUser(other);
        for (unsigned i = 0; i < gf_ir_operand_count(user); i++) {
            if (LLVMGetOperand(user, i) == variable) {
                LLVMSetOperand(user, i, pointer);
            }
        }
    }
    LLVMDisposeBuilder(builder);
}

/* Then each way round a loop has a branch back of its own, and one of them can be a wait. */
static void skip_empty_blocks(LLVMValueRef function) {
    LLVMBasicBlockRef next = LLVMGetNextBasicBlock(LLVMGetEntryBasicBlock(function));
    while (next != NULL) {
        LLVMBasicBlockRef block = next;
        LLVMValueRef first = LLVMGetFirstInstruction(block);
        next = LLVMGetNextBasicBlock(block);
        while (gf_ir_is_remark(first)) {
            first = LLVMGetNextInstruction(first);
        }
        LLVMBasicBlockRef target = LLVMIsABranchInst(first) && !LLVMIsConditional(first)
                                       ? LLVMGetSuccessor(first, 0)
                                       : block;
        if (target != block && !LLVMIsAPHINode(LLVMGetFirstInstruction(target))) {
            LLVMReplaceAllUsesWith(LLVMBasicBlockAsValue(block), LLVMBasicBlockAsValue(target));
            LLVMDeleteBasicBlock(block);
        }
    }
}

static void tidy_blocks(LLVMModuleRef module) {
    GF_EACH_FUNCTION(function, module) {
        if (!LLVMIsDeclaration(function)) {
            skip_empty_blocks(function);
        }
    }
}

static bool is_users(const gf_job *job, LLVMValueRef function) {
    const gf_spot spot = gf_ir_spot(function);
    return !LLVMIsDeclaration(function) && spot.line > 0 &&
           job->files.items[spot.file].origin == GF_FROM_USER;
}

void gf_simplify(gf_job *job, const gf_plan *plan, LLVMModuleRef module) {
    GF_EACH_FUNCTION(function, module) {
        gf_find_departures(job, function);
        each_load(function, fold_constant);
    }
    GF_EACH_FUNCTION(function, module) {
        gf_order_as_compiler(job, plan, function);
        each_load(function, keep_if_register);
        if (!LLVMIsDeclaration(function) &&
            LLVMIsFunctionVarArg(LLVMGlobalGetValueType(function))) {
            place_last_parameter(module, function);
        }
        if (is_users(job, function)) {
            gf_mark_unset_locals(job, function);
        }
    }
    run_passes(job, module, "function(sroa)");
    GF_EACH_FUNCTION(function, module) {
        if (is_users(job, function)) {
            gf_unmark_unset_locals(function);
        }
    }
    tidy_blocks(module);
}

static unsigned attribute_kind(const char *name) {
    return LLVMGetEnumAttributeKindForName(name, strlen(name));
}

void gf_mark_for_inlining(LLVMValueRef function) {
    const LLVMAttributeIndex whole = (LLVMAttributeIndex)LLVMAttributeFunctionIndex;
    LLVMContextRef context = LLVMGetTypeContext(LLVMTypeOf(function));
    LLVMRemoveEnumAttributeAtIndex(function, whole, attribute_kind("noinline"));
    LLVMAddAttributeAtIndex(function, whole,
                            LLVMCreateEnumAttribute(context, attribute_kind("alwaysinline"), 0));
}

void gf_inline_marked(gf_job *job, LLVMModuleRef module) {
    run_passes(job, module, "always-inline");
    tidy_blocks(module);
}
