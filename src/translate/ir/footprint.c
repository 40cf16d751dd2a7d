#include "translate/ir/footprint.h"

#include "base/limits.h"
#include "translate/map.h"

typedef struct access {
    LLVMValueRef variable; /* NULL for wherever a pointer leads */
    bool writes;
} access;

typedef struct footprint {
    gf_job *job;
    GF_LIST(access *) accesses;
    gf_map known; /* from a variable to its access, and from a function to itself */
    gf_instructions functions;
    bool calls_anything; /* through a pointer */
} footprint;

bool gf_address_escapes(LLVMValueRef variable) {
    GF_EACH_USE(use, variable) {
        LLVMValueRef user = LLVMGetUser(use);
        const LLVMOpcode opcode = gf_ir_opcode(user);
        if (opcode == LLVMBitCast || opcode == LLVMGetElementPtr
                ? gf_address_escapes(user)
                : opcode != LLVMLoad && !gf_ir_calls(user, "llvm.") &&
                      (opcode != LLVMStore || LLVMGetOperand(user, 0) == variable)) {
            return true;
        }
    }
    return false;
}

static void add_access(footprint *found, LLVMValueRef pointer, bool writes, bool is_in_callee) {
    LLVMValueRef base = pointer != NULL ? gf_ir_base(pointer) : NULL;
    if (is_in_callee && LLVMIsAAllocaInst(base)) {
        return;
    }
    LLVMValueRef variable = LLVMIsAAllocaInst(base) ? base : LLVMIsAGlobalVariable(base);
    const void *key = variable != NULL ? (const void *)variable : found;
    access *known = gf_map_get(&found->known, key);
    if (known == NULL) {
        known = GF_NEW(found->job, access, 1);
        known->variable = variable;
        gf_map_put(found->job, &found->known, key, known);
        GF_PUSH(found->job, found->accesses, known);
    }
    known->writes |= writes;
}

static void add_call(footprint *found, LLVMValueRef call, bool is_in_callee) {
    LLVMValueRef callee = gf_ir_callee(call);
    if (callee == NULL) {
        found->calls_anything = true;
        add_access(found, NULL, true, is_in_callee);
    } else if (gf_ir_calls(call, "llvm.mem")) {
        add_access(found, LLVMGetOperand(call, 0), true, is_in_callee);
        if (!gf_ir_calls(call, "llvm.memset")) {
            add_access(found, LLVMGetOperand(call, 1), false, is_in_callee);
        }
    } else if (gf_ir_calls(call, "__gf_jump")) {
        add_access(found, NULL, true, is_in_callee);
    } else if (gf_map_get(&found->known, callee) == NULL) {
        gf_map_put(found->job, &found->known, callee, callee);
        GF_PUSH(found->job, found->functions, callee);
    }
}

static void add_instruction(footprint *found, LLVMValueRef instruction, bool is_in_callee) {
    if (LLVMIsALoadInst(instruction)) {
        add_access(found, LLVMGetOperand(instruction, 0), false, is_in_callee);
    } else if (LLVMIsAStoreInst(instruction)) {
        add_access(found, LLVMGetOperand(instruction, 1), true, is_in_callee);
    } else if (LLVMIsACallInst(instruction)) {
        add_call(found, instruction, is_in_callee);
    }
}

static void measure(footprint *found, const gf_instructions *code) {
    for (size_t i = 0; i < code->count; i++) {
        add_instruction(found, code->items[i], false);
    }
    for (size_t i = 0; i < found->functions.count; i++) {
        GF_EACH_BLOCK(block, found->functions.items[i]) {
            GF_EACH_INSTRUCTION(instruction, block) {
                add_instruction(found, instruction, true);
            }
        }
    }
}

static bool acts(const gf_instructions *code) {
    for (size_t i = 0; i < code->count; i++) {
        if (LLVMIsAStoreInst(code->items[i]) || LLVMIsACallInst(code->items[i])) {
            return true;
        }
    }
    return false;
}

static gf_interference suffered_by(const access *own, const footprint *other) {
    const access *named = own->variable ? gf_map_get(&other->known, own->variable) : NULL;
    const access *pointed = gf_map_get(&other->known, other);
    if (named != NULL && (own->writes || named->writes)) {
        return GF_INTERFERES;
    }
    const bool is_reached = pointed != NULL && (own->writes || pointed->writes) &&
                            (own->variable == NULL || gf_address_escapes(own->variable) ||
                             (other->calls_anything && LLVMIsAGlobalVariable(own->variable)));
    return is_reached ? GF_MAY_INTERFERE : GF_INDEPENDENT;
}

gf_interference gf_interference_of(gf_job *job, const gf_instructions *one,
                                   const gf_instructions *other) {
    footprint both[2] = {{.job = job}, {.job = job}};
    gf_interference worst = GF_INDEPENDENT;
    if (one->count == 0 || other->count == 0 || (!acts(one) && !acts(other))) {
        return worst;
    }
    measure(&both[0], one);
    measure(&both[1], other);
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; i < both[side].accesses.count; i++) {
            const gf_interference found = suffered_by(both[side].accesses.items[i], &both[!side]);
            worst = GF_MAX(worst, found);
        }
    }
    return worst;
}
