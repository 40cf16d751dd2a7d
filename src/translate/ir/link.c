#include "translate/ir/link.h"

#include <llvm-c/BitReader.h>
#include <llvm-c/Linker.h>

static void keep_message(LLVMDiagnosticInfoRef diagnostic, void *error) {
    char *message = LLVMGetDiagInfoDescription(diagnostic);
    gf_error_set(error, "%s", message);
    LLVMDisposeMessage(message);
}

static LLVMModuleRef read_module(gf_job *job, LLVMContextRef context, const char *path) {
    LLVMMemoryBufferRef bytes = NULL;
    LLVMModuleRef module = NULL;
    char *message = NULL;
    if (LLVMCreateMemoryBufferWithContentsOfFile(path, &bytes, &message)) {
        gf_job_fail(job, (gf_spot){0}, "%s: %s", path, message);
    }
    if (LLVMParseBitcodeInContext2(context, bytes, &module)) {
        gf_job_fail(job, (gf_spot){0}, "clang is newer than goldframe's LLVM: %s",
                    job->error.message);
    }
    LLVMDisposeMemoryBuffer(bytes);
    return module;
}

static bool is_public_definition(LLVMValueRef value) {
    return value != NULL && !LLVMIsDeclaration(value) &&
           LLVMGetLinkage(value) == LLVMExternalLinkage;
}

static bool is_called(LLVMModuleRef *modules, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++) {
        LLVMValueRef function = LLVMGetNamedFunction(modules[i], name);
        if (function != NULL && LLVMGetLinkage(function) == LLVMExternalLinkage &&
            LLVMGetFirstUse(function) != NULL) {
            return true;
        }
    }
    return false;
}

/* In a file of --with, a function that nothing calls can only be meant for a static namesake. */
static void expose_replaced_statics(LLVMModuleRef *modules, size_t count, size_t with) {
    GF_EACH_FUNCTION(stand_in, modules[with]) {
        const char *name = gf_ir_name(stand_in);
        if (!is_public_definition(stand_in) || is_called(modules, count, name)) {
            continue;
        }
        for (size_t i = 0; i < count; i++) {
            LLVMValueRef replaced = LLVMGetNamedFunction(modules[i], name);
            if (replaced != NULL) {
                LLVMSetLinkage(replaced, LLVMExternalLinkage);
            }
        }
    }
}

/* The first definition wins, but a variable with a value wins over one without. */
static void add_module(gf_job *job, LLVMModuleRef whole, LLVMModuleRef part) {
    GF_EACH_FUNCTION(function, part) {
        if (is_public_definition(function) &&
            is_public_definition(LLVMGetNamedFunction(whole, gf_ir_name(function)))) {
            LLVMSetLinkage(function, LLVMWeakAnyLinkage);
        }
    }
    GF_EACH_GLOBAL(variable, part) {
        LLVMValueRef earlier = LLVMGetNamedGlobal(whole, gf_ir_name(variable));
        if (is_public_definition(variable) && is_public_definition(earlier)) {
            const bool later_wins = LLVMIsNull(LLVMGetInitializer(earlier)) &&
                                    !LLVMIsNull(LLVMGetInitializer(variable));
            LLVMSetLinkage(later_wins ? earlier : variable, LLVMWeakAnyLinkage);
        }
    }
    if (LLVMLinkModules2(whole, part)) {
        gf_job_fail(job, (gf_spot){0}, "%s: %s", job->request->sources[0], job->error.message);
    }
}

/* The linker drops a static that nothing uses. This keeps it, under a name that no other has. */
static void keep_static(gf_job *job, LLVMValueRef value, size_t unit) {
    if (LLVMGetLinkage(value) == LLVMInternalLinkage) {
        const char *name = gf_job_format(job, "%s@%zu", gf_ir_name(value), unit);
        LLVMSetValueName2(value, name, strlen(name));
        LLVMSetLinkage(value, LLVMExternalLinkage);
    }
}

LLVMModuleRef gf_link(gf_job *job, LLVMContextRef context, const gf_names *bitcode) {
    const size_t count = bitcode->count;
    LLVMModuleRef *modules = GF_NEW(job, LLVMModuleRef, count);
    size_t given = 0;
    LLVMContextSetDiagnosticHandler(context, keep_message, &job->error);
    for (size_t i = 0; i < count; i++) {
        modules[i] = read_module(job, context, bitcode->items[i]);
    }
    for (; given < count && job->request->sources[given] != NULL; given++) {
        if (given > 0) {
            expose_replaced_statics(modules, count, given);
        }
    }
    for (size_t i = 0; i < count; i++) {
        GF_EACH_FUNCTION(function, modules[i]) {
            keep_static(job, function, i);
        }
        GF_EACH_GLOBAL(variable, modules[i]) {
            keep_static(job, variable, i);
        }
    }
    LLVMModuleRef whole = modules[given - 1];
    for (size_t i = 1; i < count; i++) {
        add_module(job, whole, modules[i < given ? given - 1 - i : i]);
    }
    return whole;
}
