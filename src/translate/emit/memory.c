#include "translate/emit/memory.h"

#include "runtime/polling.h"
#include "translate/emit/values.h"
#include "translate/ir/fold.h"

enum { LARGEST_SCALAR = 4 };

unsigned gf_stored_size(LLVMValueRef value) {
    return (gf_ir_bits(value) + 7) / 8;
}

/* The object, if the access is known to fall inside it and in plain RAM. */
static bool is_safe(const gf_emitter *emitter, LLVMValueRef pointer, unsigned size,
                    gf_pointer *known) {
    return gf_fold(emitter->program, pointer, known) && GF_OBJECT(*known) != GF_RAW_ADDRESS &&
           gf_stays_inside(*known, size) && gf_is_plain_ram(GF_ADDRESS(*known), size);
}

static bool has_known_size(gf_emitter *emitter, LLVMValueRef value) {
    const bool known = gf_ir_bits(value) > 0 && gf_ir_bits(value) <= 64;
    if (!known) {
        gf_emit_refusal(emitter, "this has a type that neither compiler has");
    }
    return known;
}

/* A look at the beam in a wait of one block, from which no value gets out. */
static bool is_bare_poll(const gf_emitter *emitter, LLVMValueRef load) {
    const int32_t address = gf_raw_address(emitter->program, LLVMGetOperand(load, 0));
    const gf_block *block =
        gf_map_get(&emitter->function->flow->by_ir, LLVMGetInstructionParent(load));
    bool bare = address >= 0 && gf_address_is_beam((uint16_t)address) && block->edge_count == 2 &&
                ((block->edges[0].idles && block->edges[0].to == block) ||
                 (block->edges[1].idles && block->edges[1].to == block));
    for (LLVMValueRef next = load; bare && next != NULL; next = LLVMGetNextInstruction(next)) {
        bare = !LLVMIsAStoreInst(next) && (!LLVMIsACallInst(next) || gf_ir_is_remark(next));
        GF_EACH_USE(use, next) {
            bare &= LLVMGetInstructionParent(LLVMGetUser(use)) == block->ir;
        }
    }
    return bare;
}

const char *gf_emit_load(gf_emitter *emitter, LLVMValueRef load) {
    const unsigned size = gf_stored_size(load);
    const char *pointer = gf_operand(emitter, load, 0);
    gf_pointer known = 0;
    if (!has_known_size(emitter, load)) {
        return "0";
    }
    const char *value =
        is_safe(emitter, LLVMGetOperand(load, 0), size, &known)
            ? gf_job_format(emitter->job, "peek(c, %u, %u)", GF_ADDRESS(known), size)
            : gf_job_format(emitter->job, "load(c, %s, %u, %u)", pointer, size,
                            is_bare_poll(emitter, load) ? (gf_site)GF_BARE_POLL
                                                        : gf_emitter_site(emitter));
    if (gf_ir_is(load, LLVMPointerTypeKind)) {
        return gf_job_format(emitter->job, "recall(c, %s, %s)", pointer, value);
    }
    return gf_ir_bits(load) % 8 == 0
               ? value
               : gf_job_format(emitter->job, "%s & ((1ULL << %u) - 1)", value, gf_ir_bits(load));
}

/* Returns the bytes to store, as C. */
static const char *prepare_store(gf_emitter *emitter, const char *pointer, LLVMValueRef value) {
    if (!has_known_size(emitter, value)) {
        return "0";
    }
    const char *whole = gf_value(emitter, value);
    if (!gf_ir_is(value, LLVMPointerTypeKind)) {
        return whole;
    }
    GF_EMIT(emitter, "remember(c, %s, %s);", pointer, whole);
    return gf_job_format(emitter->job, "%s >> 48", whole);
}

void gf_emit_store_at(gf_emitter *emitter, const char *pointer, LLVMValueRef value) {
    const char *bytes = prepare_store(emitter, pointer, value);
    GF_EMIT(emitter, "store(c, %s, %u, %s, %u);", pointer, gf_stored_size(value), bytes,
            gf_emitter_site(emitter));
}

/* Assembler and libraries name the zero page on purpose. A pointer that they are given is another
 * matter. */
static bool may_use_registers(const gf_emitter *emitter, LLVMValueRef store) {
    LLVMValueRef base = gf_ir_base(LLVMGetOperand(store, 1));
    const gf_spot spot = gf_ir_spot(store);
    return (spot.exact || !gf_is_users(emitter->program, spot)) &&
           (gf_ir_opcode(base) == LLVMIntToPtr || LLVMIsAConstantPointerNull(base)) &&
           gf_raw_address(emitter->program, base) <= UINT8_MAX;
}

void gf_emit_store(gf_emitter *emitter, LLVMValueRef store) {
    LLVMValueRef value = LLVMGetOperand(store, 0);
    const char *pointer = gf_operand(emitter, store, 1);
    gf_pointer known = 0;
    /* A larger object may be a screen or a font, and then the beam must first catch up. */
    if (is_safe(emitter, LLVMGetOperand(store, 1), gf_stored_size(value), &known) &&
        GF_SIZE(known) <= LARGEST_SCALAR) {
        const char *bytes = prepare_store(emitter, pointer, value);
        GF_EMIT(emitter, "poke(c, %u, %u, %s);", GF_ADDRESS(known), gf_stored_size(value), bytes);
    } else if (may_use_registers(emitter, store)) {
        gf_emit_store_at(
            emitter, gf_job_format(emitter->job, "(%s | GF_MAY_USE_REGISTERS)", pointer), value);
    } else {
        gf_emit_store_at(emitter, pointer, value);
    }
}
