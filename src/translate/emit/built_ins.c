#include "translate/emit/built_ins.h"

#include "base/limits.h"
#include "c64/kernal/kernal.h"
#include "translate/emit/values.h"
#include "translate/ir/effects.h"
#include "translate/ir/fold.h"
#include "translate/ir/simplify.h"

static const gf_object *object_at(const gf_program *program, uint16_t address) {
    for (size_t i = 0; i < program->objects.count; i++) {
        const gf_object *object = program->objects.items[i];
        if (object->placed && address >= object->address &&
            address < object->address + object->size) {
            return object;
        }
    }
    return NULL;
}

void gf_check_fixed_jump(gf_emitter *emitter, uint16_t address) {
    enum { KERNAL_ROM = 0xE000 };
    const gf_object *data = object_at(emitter->program, address);
    if (data != NULL) {
        if (!emitter->skips_machine_code && emitter->function->reach.needed) {
            gf_job_warn(emitter->job, emitter->spot,
                        "this calls machine code in %s, which is skipped at %u cycles a call (the "
                        "cost machine_code.call); what it would do, such as play music, is missing",
                        data->name, emitter->costs.items[GF_COST_MACHINE_CODE].cycles);
            emitter->skips_machine_code = true;
        }
    } else if (!gf_kernal_has(address) && (address >= KERNAL_ROM || gf_kernal_name(address))) {
        const char *name = gf_kernal_name(address);
        gf_emit_refusal(emitter,
                        gf_job_format(emitter->job,
                                      "goldframe does not have the ROM's routine at $%04X%s%s",
                                      address, name ? ": " : "", name ? name : ""));
    }
}

static const char *quoted_message(gf_emitter *emitter, LLVMValueRef call) {
    const char *message = gf_ir_string(LLVMGetOperand(call, 0));
    gf_output quoted = {0};
    message = message != NULL ? message : "";
    gf_print_quoted(emitter->job, &quoted, message, strlen(message));
    return quoted.items;
}

static const char *cycles(gf_emitter *emitter, LLVMValueRef call) {
    const bool is_exact = !gf_ir_calls(call, "__gf_cycles_about");
    uint64_t count = 0;
    if (!gf_fold(emitter->program, LLVMGetOperand(call, 0), &count)) {
        const char *times = gf_operand(emitter, call, 0);
        GF_EMIT(emitter, "if (%s) c->services->spend(c, %u, %s);", times,
                gf_add_cost(emitter, 1, is_exact), times);
    } else if (count > 0) {
        const bool to_store = gf_ir_calls(call, "__gf_cycles_to_store");
        GF_EMIT(emitter, "%s(c, %u);", to_store ? "c->services->spend_to_store" : "spend",
                gf_add_cost(emitter, (uint32_t)count, is_exact));
    }
    return "0";
}

static const char *read_register(gf_emitter *emitter, LLVMValueRef call) {
    return gf_job_format(emitter->job, "c->services->read_register(c, %s)",
                         gf_operand(emitter, call, 0));
}

static const char *write_register(gf_emitter *emitter, LLVMValueRef call) {
    GF_EMIT(emitter, "c->services->write_register(c, %s, %s);", gf_operand(emitter, call, 0),
            gf_operand(emitter, call, 1));
    return "0";
}

static const char *jump(gf_emitter *emitter, LLVMValueRef call) {
    uint64_t address = 0;
    if (gf_fold(emitter->program, LLVMGetOperand(call, 0), &address)) {
        gf_check_fixed_jump(emitter, (uint16_t)address);
    }
    GF_EMIT(emitter, "t = c->services->jump(c, %s, %u);", gf_operand(emitter, call, 0),
            gf_emitter_site(emitter));
    return "t";
}

static const char *refuse(gf_emitter *emitter, LLVMValueRef call) {
    const char *construct = gf_ir_string(LLVMGetOperand(call, 0));
    const gf_function *function = emitter->function;
    gf_emit_refusal(
        emitter,
        gf_job_format(emitter->job,
                      "%s cannot be translated; a stand-in for %s, in C, can be given with --with",
                      construct != NULL ? construct : "this",
                      function->reach.through ? function->reach.through : function->name));
    return "0";
}

static const char *doubt(gf_emitter *emitter, LLVMValueRef call) {
    GF_EMIT(emitter, "c->services->doubt(c, %s, %u);", quoted_message(emitter, call),
            gf_emitter_site(emitter));
    return "0";
}

static const char *fail(gf_emitter *emitter, LLVMValueRef call) {
    GF_EMIT(emitter, "c->services->fail(c, %s, %u);", quoted_message(emitter, call),
            gf_emitter_site(emitter));
    return "0";
}

static const char *end_program(gf_emitter *emitter, LLVMValueRef call) {
    GF_EMIT(emitter, "c->services->exit(c, %s); return 0;", gf_operand(emitter, call, 0));
    return "0";
}

static const char *heap_object(gf_emitter *emitter, LLVMValueRef call) {
    const char *start = gf_operand(emitter, call, 0);
    return gf_job_format(emitter->job, "GF_POINTER(%s >> 48, %s >> 48, %s, GF_HEAP_OBJECT)", start,
                         start, gf_operand(emitter, call, 1));
}

static const char *arguments(gf_emitter *emitter, LLVMValueRef call) {
    (void)emitter;
    (void)call;
    return "c->arguments";
}

static const char *block_of_memory(gf_emitter *emitter, LLVMValueRef call) {
    GF_EMIT(emitter, "%s(c, %s, %s, %s, %u);", gf_ir_calls(call, "llvm.memset") ? "fill" : "copy",
            gf_operand(emitter, call, 0), gf_operand(emitter, call, 1),
            gf_operand(emitter, call, 2), gf_emitter_site(emitter));
    return "0";
}

/* The five bytes that cc65's jmp_buf has: the frame, and the place in its function. */
static const char *set_jump(gf_emitter *emitter, LLVMValueRef call) {
    const uint32_t point = gf_add_resume_point(emitter);
    GF_EMIT(emitter, "store(c, %s, 5, (F - c->frames) | %uULL << 24, %u); t = 0;",
            gf_operand(emitter, call, 0), point, gf_emitter_site(emitter));
    GF_EMIT(emitter,
            "if (0) { r%u: c->resuming = false; c->place->stack = " GF_STACK_SLOT
            "; t = c->jump_value; }",
            point);
    return "t";
}

static const char *long_jump(gf_emitter *emitter, LLVMValueRef call) {
    GF_EMIT(emitter, "long_jump(c, %s, %s, %u); return 0;", gf_operand(emitter, call, 0),
            gf_operand(emitter, call, 1), gf_emitter_site(emitter));
    return "0";
}

const char *gf_emit_built_in(gf_emitter *emitter, LLVMValueRef call) {
    static const struct {
        const char *prefix;
        const char *(*emit)(gf_emitter *emitter, LLVMValueRef call);
    } known[] = {
        {"__gf_cycles", cycles},       {"__gf_register", read_register},
        {"__gf_jump", jump},           {"__gf_set_register", write_register},
        {"__gf_refuse", refuse},       {"__gf_doubt", doubt},
        {"__gf_fail", fail},           {"__gf_exit", end_program},
        {"__gf_object", heap_object},  {GF_ARGUMENTS_FUNCTION, arguments},
        {"llvm.mem", block_of_memory},
    };
    for (size_t i = 0; i < GF_COUNT(known); i++) {
        if (gf_ir_calls(call, known[i].prefix)) {
            return known[i].emit(emitter, call);
        }
    }
    if (gf_is_set_jump(call) || gf_is_long_jump(call)) {
        return (gf_is_set_jump(call) ? set_jump : long_jump)(emitter, call);
    }
    gf_emit_refusal(emitter, gf_ir_calls(call, "llvm.")
                                 ? "this is an operation that neither compiler has"
                                 : gf_not_defined(emitter->program, gf_ir_callee(call)));
    return "0";
}
