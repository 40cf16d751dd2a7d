#include "translate/emit/calls.h"

#include "translate/emit/built_ins.h"
#include "translate/emit/memory.h"
#include "translate/emit/values.h"
#include "translate/ir/effects.h"
#include "translate/ir/fold.h"

/* From the last named argument on, Oscar64's lie upwards in memory and cc65's downwards. Returns
 * how much stack they take. */
static unsigned push_variadic(gf_emitter *emitter, LLVMValueRef call, unsigned named) {
    const bool upwards = emitter->job->request->compiler == GF_OSCAR64;
    const unsigned count = LLVMGetNumArgOperands(call);
    unsigned total = 0;
    for (unsigned i = named - 1; i < count; i++) {
        total += gf_stored_size(LLVMGetOperand(call, i));
    }
    GF_EMIT(emitter, "t = reserve(c, %u, %u);", total, gf_emitter_site(emitter));
    for (unsigned i = named - 1, used = 0; i < count; i++) {
        const unsigned size = gf_stored_size(LLVMGetOperand(call, i));
        const unsigned offset = upwards ? used : total - used - size;
        if (i == named - 1) {
            GF_EMIT(emitter, "c->arguments = t + %u;", offset);
        }
        gf_emit_store_at(emitter, gf_job_format(emitter->job, "(t + %u) << 48", offset),
                         LLVMGetOperand(call, i));
        used += size;
    }
    return total;
}

static const char *direct_call(gf_emitter *emitter, LLVMValueRef call, const gf_function *callee) {
    gf_output text = {0};
    gf_print(emitter->job, &text, "f%u(c", callee->index);
    for (unsigned i = 0; i < LLVMCountParams(callee->ir); i++) {
        LLVMValueRef given = i < LLVMGetNumArgOperands(call) ? LLVMGetOperand(call, i) : NULL;
        gf_print(emitter->job, &text, ", %s",
                 given ? gf_converted(emitter, gf_value(emitter, given), LLVMTypeOf(given),
                                      LLVMTypeOf(LLVMGetParam(callee->ir, i)))
                       : "0");
    }
    gf_print(emitter->job, &text, ")");
    return text.items;
}

static const char *pointer_call(gf_emitter *emitter, LLVMValueRef call) {
    gf_output arguments = {0};
    for (unsigned i = 0; i < LLVMGetNumArgOperands(call) && i < GF_MAX_PARAMETERS; i++) {
        gf_print(emitter->job, &arguments, "%s, ", gf_operand(emitter, call, i));
    }
    return gf_job_format(emitter->job,
                         "c->services->call(c, %s >> 48, (uint64_t[GF_MAX_PARAMETERS]){%s}, %u)",
                         gf_value(emitter, LLVMGetCalledValue(call)),
                         arguments.count > 0 ? arguments.items : "0", gf_emitter_site(emitter));
}

const char *gf_emit_call(gf_emitter *emitter, LLVMValueRef call) {
    const gf_function *callee = gf_function_of(emitter->program, gf_ir_callee(call));
    if (callee == NULL && gf_ir_callee(call) != NULL) {
        return gf_emit_built_in(emitter, call);
    }
    const int32_t fixed = callee ? -1 : gf_raw_address(emitter->program, LLVMGetCalledValue(call));
    if (fixed >= 0) {
        gf_check_fixed_jump(emitter, (uint16_t)fixed);
    }
    LLVMTypeRef type =
        callee ? LLVMGlobalGetValueType(callee->ir) : LLVMGetCalledFunctionType(call);
    const unsigned named = LLVMCountParamTypes(type);
    const unsigned pushed =
        LLVMIsFunctionVarArg(type) && named > 0 && named <= LLVMGetNumArgOperands(call)
            ? push_variadic(emitter, call, named)
            : 0;
    if (gf_is_users(emitter->program, emitter->spot) &&
        (callee == NULL || !gf_is_users(emitter->program, callee->spot))) {
        GF_EMIT(emitter, "c->place->caller = %u;", gf_emitter_site(emitter));
    }
    const char *text = callee ? direct_call(emitter, call, callee) : pointer_call(emitter, call);
    if (gf_effects_of(emitter->program, call) & GF_SUSPENDS) {
        const uint32_t point = gf_add_resume_point(emitter);
        GF_EMIT(emitter, GF_RESUME_SLOT " = %u; r%u: t = %s; if (c->unwinding) return 0;", point,
                point, text);
    } else {
        GF_EMIT(emitter, "t = %s;", text);
    }
    if (pushed > 0) {
        GF_EMIT(emitter, "c->place->stack += %u;", pushed);
    }
    return gf_converted(emitter, "t", LLVMGetReturnType(type), LLVMTypeOf(call));
}
