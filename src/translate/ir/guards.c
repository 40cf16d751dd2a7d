#include "translate/ir/guards.h"

#include "base/limits.h"
#include "translate/ir/footprint.h"

/* Tenths of a byte of real code for each instruction here, and bytes that are then taken off. They
 * were chosen so that each of 35 programs for Oscar64 at -O2, and 7 for cc65 at -Oirs, is longer.
 */
enum { USUAL_TENTHS = 25, CC65_TENTHS = 55, SLACK_BYTES = 640 };

/* Even a program without local variables uses this much of cc65's stack. */
enum { CC65_LEAST_STACK = 8 };

static uint32_t count_instructions(LLVMValueRef function) {
    uint32_t count = 0;
    GF_EACH_BLOCK(block, function) {
        GF_EACH_INSTRUCTION(instruction, block) {
            const gf_spot spot = gf_ir_spot(instruction);
            count += spot.exact ? gf_ir_calls(instruction, "__gf_cycles")
                                : spot.line > 0 && !gf_ir_is_remark(instruction) &&
                                      !LLVMIsACastInst(instruction);
        }
    }
    return count;
}

static uint32_t least_code_bytes(const gf_program *program) {
    uint32_t tenths = 0;
    for (size_t i = 0; i < program->functions.count; i++) {
        const gf_function *function = program->functions.items[i];
        const bool by_cc65 =
            program->job->request->compiler == GF_CC65 && gf_is_users(program, function->spot);
        if (function->reach.needed) {
            tenths += count_instructions(function->ir) * (by_cc65 ? CC65_TENTHS : USUAL_TENTHS);
        }
    }
    return tenths / 10 - GF_MIN(tenths / 10, (uint32_t)SLACK_BYTES);
}

/* Such as where the heap starts. Then the program has a right to what follows its variables. */
static bool asks_for_layout(const gf_program *program) {
    for (size_t i = 0; i < program->objects.count; i++) {
        const gf_object *object = program->objects.items[i];
        if (object->reach.needed && gf_map_get(&program->plan->section_marks, object->name)) {
            return true;
        }
    }
    return false;
}

static void add(gf_job *job, gf_guards *guards, uint32_t start, uint32_t end, gf_guard_kind kind) {
    if (start < end) {
        GF_PUSH(job, *guards, (gf_image_guard){start, end, kind});
    }
}

/* A pointer to a variable may have passed through an integer, and then it is a raw address too. */
static void guard_program(const gf_program *program, gf_guards *guards) {
    const uint32_t start = program->code_region.start;
    const uint32_t code = asks_for_layout(program) ? 0 : least_code_bytes(program);
    const uint32_t end = GF_MIN(program->code_region.used_to + code, program->code_region.end);
    bool *is_open = GF_NEW(program->job, bool, UINT16_MAX + 2);
    for (size_t i = 0; i < program->objects.count; i++) {
        const gf_object *object = program->objects.items[i];
        if (object->placed && (!object->reach.needed || gf_address_escapes(object->ir))) {
            memset(is_open + object->address, true, object->size);
        }
    }
    for (uint32_t first = start, next = start; next <= end; next++) {
        if (next == end || is_open[next]) {
            add(program->job, guards, first, next, GF_GUARD_PROGRAM);
            first = next + 1;
        }
    }
}

gf_guards gf_guards_of(const gf_program *program) {
    gf_job *job = program->job;
    gf_guards guards = {0};
    if (job->request->compiler == GF_CC65) {
        add(job, &guards, 0x02, 0x1C, GF_GUARD_REGISTERS);
    } else {
        add(job, &guards, 0x03, 0x27, GF_GUARD_REGISTERS);
        add(job, &guards, 0x43, 0x53, GF_GUARD_REGISTERS);
    }
    if (gf_job_is_given(job, "GOLDFRAME_OWN_LAYOUT")) {
        return guards;
    }
    if (job->request->compiler == GF_CC65) {
        add(job, &guards, program->stack_top - (uint32_t)CC65_LEAST_STACK, program->stack_top,
            GF_GUARD_STACK);
    }
    guard_program(program, &guards);
    return guards;
}
