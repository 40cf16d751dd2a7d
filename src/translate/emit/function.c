#include "translate/emit/function.h"

#include "base/limits.h"
#include "translate/emit/calls.h"
#include "translate/emit/digest.h"
#include "translate/emit/frame.h"
#include "translate/emit/memory.h"
#include "translate/emit/values.h"
#include "translate/ir/estimate.h"
#include "translate/ir/unset.h"

/* Bytes of C, from about 300 lines. The optimiser's time grows faster than a function's size. */
enum { LARGEST_OPTIMISED = 120000 };

/* The user's own line, for a library's wait that has been copied into it. */
static gf_spot spot_of(const gf_emitter *emitter, LLVMValueRef instruction) {
    const gf_spot spot = gf_ir_spot(instruction);
    if (spot.line == 0 || gf_ir_is_remark(instruction)) {
        return emitter->spot;
    }
    return gf_is_users(emitter->program, spot) ? spot : gf_ir_outer_spot(instruction);
}

static void stop_if(gf_emitter *emitter, const char *condition) {
    const uint32_t point = gf_add_resume_point(emitter);
    GF_EMIT(emitter, "if (%s) { " GF_RESUME_SLOT " = %u; return 0; r%u: c->resuming = false; }",
            condition, point, point);
}

static bool is_watched(const gf_emitter *emitter, LLVMValueRef value) {
    return gf_map_get(&emitter->program->maybe_unset, value) != NULL;
}

/* To a phi or a caller, which does not yet count as a use. */
static const char *passed_on(gf_emitter *emitter, LLVMValueRef value, bool may_be_unset) {
    return may_be_unset && gf_is_unset(value) ? "GF_UNSET" : gf_value(emitter, value);
}

static void emit_unset_checks(gf_emitter *emitter, LLVMValueRef instruction) {
    for (unsigned i = 0; i < gf_ir_operand_count(instruction); i++) {
        LLVMValueRef operand = LLVMGetOperand(instruction, i);
        const bool is_certain = gf_is_unset(operand);
        if ((!is_certain && !is_watched(emitter, operand)) || LLVMIsAPHINode(instruction) ||
            (LLVMIsAReturnInst(instruction) && !LLVMIsACallInst(operand))) {
            continue;
        }
        const char *complaint = gf_unset_complaint(emitter->program, instruction, operand);
        const char *doubt = complaint == NULL
                                ? ""
                                : gf_job_format(emitter->job, "c->services->doubt(c, \"%s\", %u);",
                                                complaint, gf_emitter_site(emitter));
        const char *name = gf_map_get(&emitter->names, operand);
        if (is_certain) {
            GF_EMIT(emitter, "%s", doubt);
        } else {
            GF_EMIT(emitter, "if (%s == GF_UNSET) { %s = 0; %s }", name, name, doubt);
        }
    }
}

/* All are read before any is written, since one may take another's old value. */
static void emit_phis(gf_emitter *emitter, const gf_edge *edge) {
    for (int writing = 0; writing <= 1; writing++) {
        unsigned count = 0;
        for (LLVMValueRef phi = LLVMGetFirstInstruction(edge->to->ir); LLVMIsAPHINode(phi);
             phi = LLVMGetNextInstruction(phi), count++) {
            const char *name = gf_map_get(&emitter->names, phi);
            if (name != NULL && writing) {
                GF_EMIT(emitter, "%s = p%u;", name, count);
            } else if (name != NULL) {
                const char *value =
                    passed_on(emitter, gf_edge_value(edge, phi), is_watched(emitter, phi));
                GF_EMIT(emitter, "uint64_t p%u = %s;", count, value);
            }
        }
    }
}

static void emit_edge(gf_emitter *emitter, const gf_edge *edge) {
    const gf_site site = gf_emitter_site(emitter);
    GF_EMIT(emitter, "{ {");
    emit_phis(emitter, edge);
    GF_EMIT(emitter, "}");
    if (edge->ends_wait) {
        stop_if(emitter, "c->services->end_wait(c)");
    }
    if (edge->begins_wait) {
        stop_if(emitter, "c->services->begin_wait(c)");
    }
    if (edge->idles) {
        stop_if(emitter,
                gf_job_format(emitter->job, "c->services->idle(c, %d, %u)", edge->wait_kind, site));
    } else if (edge->goes_back) {
        stop_if(emitter, gf_job_format(
                             emitter->job,
                             "*c->now >= c->place->review_at && c->services->review(c, %u)", site));
    }
    GF_EMIT(emitter, "goto b%u; }", edge->to->index);
}

static void emit_return(gf_emitter *emitter, const gf_frame_plan *frame, LLVMValueRef instruction) {
    const char *value = gf_ir_operand_count(instruction) > 0
                            ? passed_on(emitter, LLVMGetOperand(instruction, 0),
                                        gf_is_users(emitter->program, emitter->function->spot))
                            : "0";
    if (frame->stack_bytes > 0) {
        GF_EMIT(emitter, "c->place->stack += %u;", frame->stack_bytes);
    }
    if (frame->suspends) {
        GF_EMIT(emitter, "c->place->frames_used -= %u;", frame->slots);
    }
    GF_EMIT(emitter, "return %s;", value);
}

static void emit_switch(gf_emitter *emitter, const gf_block *block, LLVMValueRef instruction) {
    const char *value = gf_operand(emitter, instruction, 0);
    GF_EMIT(emitter, "switch (%s) { default:", value);
    emit_edge(emitter, &block->edges[0]);
    for (unsigned i = 1; i < block->edge_count; i++) {
        GF_EMIT(emitter, "case %s:", gf_operand(emitter, instruction, 2 * i));
        emit_edge(emitter, &block->edges[i]);
    }
    GF_EMIT(emitter, "}");
}

static void emit_terminator(gf_emitter *emitter, const gf_frame_plan *frame, const gf_block *block,
                            LLVMValueRef instruction) {
    switch (LLVMGetInstructionOpcode(instruction)) {
    case LLVMRet:
        emit_return(emitter, frame, instruction);
        break;
    case LLVMBr:
        if (LLVMIsConditional(instruction)) {
            const char *condition = gf_value(emitter, LLVMGetCondition(instruction));
            GF_EMIT(emitter, "if (!%s)", condition);
            emit_edge(emitter, &block->edges[1]);
        }
        emit_edge(emitter, &block->edges[0]);
        break;
    case LLVMSwitch:
        emit_switch(emitter, block, instruction);
        break;
    default:
        GF_EMIT(emitter,
                "c->services->fail(c, \"a function that must not return did so\", %u); return 0;",
                gf_emitter_site(emitter));
    }
}

static void emit_instruction(gf_emitter *emitter, LLVMValueRef instruction) {
    const char *name = gf_map_get(&emitter->names, instruction);
    const char *value = NULL;
    switch (LLVMGetInstructionOpcode(instruction)) {
    case LLVMPHI:
    case LLVMAlloca:
        return;
    case LLVMStore:
        gf_emit_store(emitter, instruction);
        return;
    case LLVMLoad:
        value = gf_emit_load(emitter, instruction);
        name = name != NULL ? name : "t";
        break;
    case LLVMCall:
        value = gf_ir_is_remark(instruction) ? NULL : gf_emit_call(emitter, instruction);
        break;
    default:
        value = name != NULL ? gf_computation(emitter, instruction) : NULL;
    }
    if (name != NULL) {
        GF_EMIT(emitter, "%s = %s;", name, value);
    }
}

/* A phi has no line of its own, and takes this. */
static gf_spot first_spot(const gf_block *block) {
    GF_EACH_INSTRUCTION(instruction, block->ir) {
        if (gf_ir_spot(instruction).line > 0 && !gf_ir_is_remark(instruction)) {
            return gf_ir_outer_spot(instruction);
        }
    }
    return (gf_spot){0};
}

static bool heads_loop(const gf_block *block) {
    for (size_t i = 0; i < block->incoming.count; i++) {
        if (block->incoming.items[i]->goes_back) {
            return true;
        }
    }
    return false;
}

static bool is_on_same_line(gf_spot one, gf_spot other) {
    return one.line == other.line && one.file == other.file;
}

/* Spends for the instructions from `first` to the end of its line or to a call, before any of them
 * acts. Returns the one after those. */
static LLVMValueRef emit_spending(gf_emitter *emitter, const gf_block *block, LLVMValueRef first) {
    uint64_t parts = 0;
    bool spends = false;
    LLVMValueRef next = first;
    for (bool called = false; next != NULL && !called; next = LLVMGetNextInstruction(next)) {
        const gf_spot spot = spot_of(emitter, next);
        if (spends && !is_on_same_line(spot, emitter->spot) && !LLVMIsATerminatorInst(next)) {
            break;
        }
        if (!spends) {
            emitter->spot = spot;
        }
        if (!gf_ir_spot(next).exact && !spot.exact && !block->is_free &&
            gf_may_take_time(emitter->program, next)) {
            spends = true;
            parts += gf_estimate(&emitter->insight, next);
        }
        called = LLVMIsACallInst(next) && !gf_ir_is_remark(next);
    }
    if (spends) {
        /* Time must pass in a loop that may never end. */
        const gf_loop *loop = gf_loop_around(&emitter->insight, first);
        const uint64_t least = next == NULL && heads_loop(block) && !(loop && loop->rounds > 0);
        const uint64_t cycles = GF_MAX((parts + GF_PARTS_OF_CYCLE / 2) / GF_PARTS_OF_CYCLE, least);
        GF_EMIT(
            emitter, "spend(c, %u);",
            gf_add_cost(emitter, (uint32_t)GF_MIN(cycles, (uint64_t)GF_MAX_COST_CYCLES), false));
    }
    return next;
}

static void emit_block(gf_emitter *emitter, const gf_frame_plan *frame, const gf_block *block) {
    LLVMValueRef paid_until = LLVMGetFirstInstruction(block->ir);
    GF_EMIT(emitter, "b%u:;", block->index);
    if (block->never_waits_again && heads_loop(block)) {
        GF_EMIT(emitter, "c->place->free_running = true;");
    }
    const gf_spot first = first_spot(block);
    emitter->spot = first.line > 0 ? first : emitter->spot;
    GF_EACH_INSTRUCTION(instruction, block->ir) {
        if (instruction == paid_until) {
            paid_until = emit_spending(emitter, block, instruction);
        }
        emitter->spot = spot_of(emitter, instruction);
        emit_unset_checks(emitter, instruction);
        if (LLVMIsATerminatorInst(instruction)) {
            emit_terminator(emitter, frame, block, instruction);
        } else {
            emit_instruction(emitter, instruction);
        }
    }
}

static void print_head(gf_emitter *emitter, const gf_function *function) {
    gf_print(emitter->job, &emitter->code, "GF_OPERATION uint64_t f%u(gf_context *c",
             function->index);
    for (unsigned i = 0; i < LLVMCountParams(function->ir); i++) {
        gf_print(emitter->job, &emitter->code, ", uint64_t a%u", i);
    }
    gf_print(emitter->job, &emitter->code, ")");
}

void gf_emit_prototype(gf_emitter *emitter, const gf_function *function) {
    print_head(emitter, function);
    gf_print(emitter->job, &emitter->code, ";\n");
}

static void print_entry(gf_emitter *emitter, const gf_frame_plan *frame) {
    gf_job *job = emitter->job;
    gf_output *code = &emitter->code;
    const gf_site site = gf_site_of(emitter->function->spot);
    gf_print(job, code, " {\nuint64_t t = 0, S = 0");
    for (uint32_t i = 0; i < frame->variables; i++) {
        gf_print(job, code, ", v%u = 0", i);
    }
    gf_print(job, code, ";\n");
    if (frame->suspends) {
        gf_print(job, code, "uint64_t *F = enter(c, %u, %u);\nif (!F) return 0;\n", frame->slots,
                 site);
        gf_print(job, code, "if (c->resuming) switch (" GF_RESUME_SLOT ") {\n");
        for (uint32_t point = 1; point <= emitter->resume_points; point++) {
            gf_print(job, code, "case %u: goto r%u;\n", point, point);
        }
        gf_print(job, code, "default: return lost(c, %u);\n}\n", site);
    }
    if (frame->stack_bytes > 0) {
        gf_print(job, code, "%s = reserve(c, %u, %u);\n", frame->stack, frame->stack_bytes, site);
    } else if (frame->suspends) {
        gf_print(job, code, "%s = c->place->stack;\n", frame->stack);
    }
}

static void print_array_call(gf_emitter *emitter, const gf_function *function) {
    gf_print(emitter->job, &emitter->code,
             "static uint64_t call%u(gf_context *c, const uint64_t *a) { return f%u(c",
             function->index, function->index);
    for (unsigned i = 0; i < LLVMCountParams(function->ir); i++) {
        LLVMValueRef parameter = LLVMGetParam(function->ir, i);
        const unsigned bits = gf_ir_is(parameter, LLVMPointerTypeKind) ? 64 : gf_ir_bits(parameter);
        gf_print(emitter->job, &emitter->code, ", a[%u] << %u >> %u", i, 64 - bits, 64 - bits);
    }
    gf_print(emitter->job, &emitter->code, "); }\n");
}

void gf_emit_function(gf_emitter *emitter, const gf_function *function) {
    if (LLVMCountParams(function->ir) > GF_MAX_PARAMETERS) {
        gf_job_fail(emitter->job, function->spot, "a function may have at most %d parameters",
                    GF_MAX_PARAMETERS);
    }
    emitter->function = function;
    emitter->spot = function->spot;
    emitter->body.count = 0;
    emitter->names = (gf_map){0};
    emitter->first_cost = (uint32_t)emitter->costs.count;
    emitter->resume_points = 0;
    const gf_frame_plan frame = gf_plan_frame(emitter);
    for (size_t i = 0; i < function->flow->blocks.count; i++) {
        emit_block(emitter, &frame, function->flow->blocks.items[i]);
    }
    if (emitter->body.count > LARGEST_OPTIMISED) {
        gf_print(emitter->job, &emitter->code, "__attribute__((optnone)) ");
    }
    print_head(emitter, function);
    print_entry(emitter, &frame);
    gf_print(emitter->job, &emitter->code, "%s}\n", emitter->body.items);
    print_array_call(emitter, function);
    GF_PUSH(emitter->job, emitter->digests, gf_function_digest(emitter));
    emitter->all_slots += frame.slots;
    emitter->most_slots = GF_MAX(emitter->most_slots, frame.slots);
}
