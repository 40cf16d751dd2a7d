#include "translate/emit/data.h"

#include "translate/emit/memory.h"
#include "translate/ir/fold.h"

#include <llvm/Config/llvm-config.h>

#include <inttypes.h>

typedef struct writer {
    const gf_program *program;
    const gf_object *object;
    uint8_t *bytes;
    gf_output *pointers;
} writer;

static void put(const writer *to, uint32_t offset, uint64_t value, unsigned size) {
    const gf_object *object = to->object;
    for (unsigned i = 0; i < size && offset + i < object->size; i++) {
        to->bytes[gf_striped_offset(offset + i, object->size, object->element_size)] =
            (uint8_t)(value >> 8 * i);
    }
}

static void write_scalar(const writer *to, uint32_t offset, LLVMValueRef constant) {
    uint64_t value = 0;
    if (!gf_fold(to->program, constant, &value)) {
        gf_program_refuse(
            to->program, &to->object->reach,
            to->object->placement ? to->object->placement->spot : (gf_spot){0},
            "this initialiser computes with an address in a way that goldframe cannot");
    }
    if (gf_ir_is(constant, LLVMPointerTypeKind)) {
        if (GF_OBJECT(value) != GF_RAW_ADDRESS) {
            gf_print(to->program->job, to->pointers, "{%u, 0x%" PRIx64 "ULL},\n",
                     to->object->address + offset, value);
        }
        value = GF_ADDRESS(value);
    }
    put(to, offset, value, gf_stored_size(constant));
}

static LLVMValueRef element_of(LLVMValueRef array, unsigned index) {
#if LLVM_VERSION_MAJOR >= 15
    return LLVMGetAggregateElement(array, index);
#else
    return LLVMIsAConstantDataArray(array) ? LLVMGetElementAsConstant(array, index)
                                           : LLVMGetOperand(array, index);
#endif
}

static void write_constant(const writer *to, uint32_t offset, LLVMValueRef constant) {
    LLVMTypeRef type = LLVMTypeOf(constant);
    if (LLVMIsNull(constant) || LLVMIsUndef(constant)) {
        return;
    }
    if (LLVMGetTypeKind(type) == LLVMStructTypeKind) {
        for (unsigned i = 0; i < LLVMCountStructElementTypes(type); i++) {
            write_constant(to, offset + (uint32_t)LLVMOffsetOfElement(to->program->target, type, i),
                           LLVMGetOperand(constant, i));
        }
    } else if (LLVMGetTypeKind(type) == LLVMArrayTypeKind) {
        const uint32_t stride = gf_size_of(to->program, LLVMGetElementType(type));
        for (unsigned i = 0; i < LLVMGetArrayLength(type); i++) {
            write_constant(to, offset + i * stride, element_of(constant, i));
        }
    } else {
        write_scalar(to, offset, constant);
    }
}

/* Oscar64 clears only its own section for variables without a value. */
static bool is_cleared(const gf_object *object) {
    const gf_placement *placement = object->placement;
    return placement == NULL || placement->has_value || strcmp(placement->section, "bss") == 0 ||
           strcmp(placement->section, "zeropage") == 0;
}

void gf_emit_data(gf_emitter *emitter) {
    gf_job *job = emitter->job;
    const gf_program *program = emitter->program;
    gf_output pointers = {0};
    gf_print(job, &pointers, "static const gf_image_pointer pointers[] = {\n");
    gf_print(job, &emitter->code, "static const gf_image_data data[] = {\n{%u, %u, 0},\n",
             program->loaded_from, program->loaded_to - program->loaded_from);
    for (size_t i = 0; i < program->objects.count; i++) {
        const gf_object *object = program->objects.items[i];
        if (!object->placed || object->size == 0 || !is_cleared(object)) {
            continue;
        }
        const writer to = {program, object, gf_job_alloc(job, object->size), &pointers};
        LLVMValueRef value = LLVMGetInitializer(object->ir);
        gf_print(job, &emitter->code, "{%u, %u, ", object->address, object->size);
        if (LLVMIsNull(value)) {
            gf_print(job, &emitter->code, "0");
        } else {
            write_constant(&to, 0, value);
            gf_print_quoted(job, &emitter->code, to.bytes, object->size);
        }
        gf_print(job, &emitter->code, "},\n");
    }
    gf_print(job, &emitter->code, "{0}};\n%s{0}};\n", pointers.items);
}
