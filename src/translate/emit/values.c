#include "translate/emit/values.h"

#include "translate/ir/fold.h"
#include "translate/ir/promotion.h"

#include <inttypes.h>

const char *gf_value(gf_emitter *emitter, LLVMValueRef value) {
    const char *name = gf_map_get(&emitter->names, value);
    uint64_t folded = 0;
    if (name != NULL) {
        return name;
    }
    if (LLVMIsPoison(value)) {
        GF_EMIT(emitter, "c->services->doubt(c, \"a constant that C leaves undefined\", %u);",
                gf_emitter_site(emitter));
    }
    LLVMValueRef global = LLVMIsAGlobalVariable(gf_ir_base(value));
    const gf_object *object = global != NULL ? gf_object_of(emitter->program, global) : NULL;
    if (global != NULL && (object == NULL || !object->placed)) {
        gf_emit_refusal(emitter,
                        gf_job_format(emitter->job,
                                      "%s is not in the program, because main never uses it",
                                      gf_source_name(emitter->job, global)));
    }
    if (gf_fold(emitter->program, value, &folded)) {
        return gf_job_format(emitter->job, "0x%" PRIx64 "ULL", folded);
    }
    return gf_job_format(emitter->job, "(uint64_t)(%s)", gf_computation(emitter, value));
}

const char *gf_operand(gf_emitter *emitter, LLVMValueRef instruction, unsigned index) {
    return gf_value(emitter, LLVMGetOperand(instruction, index));
}

static const char *masked(gf_emitter *emitter, const char *value, unsigned bits) {
    return gf_job_format(emitter->job, "(uint64_t)(%s) & 0x%" PRIx64, value, gf_ir_mask(bits));
}

static const char *signed_operand(gf_emitter *emitter, LLVMValueRef instruction, unsigned index) {
    LLVMValueRef operand = LLVMGetOperand(instruction, index);
    const char *value = gf_value(emitter, operand);
    if (emitter->departs_from_c && gf_departure_of(instruction) == GF_TAKEN_AS_UNSIGNED) {
        return value;
    }
    return gf_ir_is(operand, LLVMPointerTypeKind)
               ? gf_job_format(emitter->job, "sign(%s >> 48, 16)", value)
               : gf_job_format(emitter->job, "sign(%s, %u)", value, gf_ir_bits(operand));
}

const char *gf_converted(gf_emitter *emitter, const char *value, LLVMTypeRef from, LLVMTypeRef to) {
    const bool from_pointer = LLVMGetTypeKind(from) == LLVMPointerTypeKind;
    if (from == to || (from_pointer && LLVMGetTypeKind(to) == LLVMPointerTypeKind)) {
        return value;
    }
    value = from_pointer ? gf_job_format(emitter->job, "%s >> 48", value) : value;
    if (LLVMGetTypeKind(to) == LLVMPointerTypeKind) {
        return gf_job_format(emitter->job, "%s << 48", value);
    }
    return LLVMGetTypeKind(to) == LLVMIntegerTypeKind
               ? masked(emitter, value, LLVMGetIntTypeWidth(to))
               : value;
}

static const char *element_pointer(gf_emitter *emitter, LLVMValueRef instruction) {
    const gf_offset offset = gf_offset_of(emitter->program, instruction);
    gf_output sum = {0};
    gf_print(emitter->job, &sum, "%uULL", offset.constant);
    for (size_t i = 0; i < offset.indices.count; i++) {
        LLVMValueRef index = offset.indices.items[i].index;
        gf_print(emitter->job, &sum, " + (uint64_t)sign(%s, %u) * %u", gf_value(emitter, index),
                 gf_ir_bits(index), offset.indices.items[i].stride);
    }
    return gf_job_format(emitter->job, "%s + ((%s) << 48)", gf_operand(emitter, instruction, 0),
                         sum.items);
}

static const char *integer_comparison(gf_emitter *emitter, LLVMValueRef instruction) {
    static const char *const marks[] = {"==", "!=", ">", ">=", "<", "<=", ">", ">=", "<", "<="};
    const LLVMIntPredicate predicate = LLVMGetICmpPredicate(instruction);
    const char *mark = marks[predicate - LLVMIntEQ];
    if (predicate >= LLVMIntSGT) {
        return gf_job_format(emitter->job, "%s %s %s", signed_operand(emitter, instruction, 0),
                             mark, signed_operand(emitter, instruction, 1));
    }
    const char *part =
        gf_ir_is(LLVMGetOperand(instruction, 0), LLVMPointerTypeKind) ? " >> 48" : "";
    return gf_job_format(emitter->job, "%s%s %s %s%s", gf_operand(emitter, instruction, 0), part,
                         mark, gf_operand(emitter, instruction, 1), part);
}

/* A predicate's bits say whether it holds for equal, greater, less and unordered. */
static const char *float_comparison(gf_emitter *emitter, LLVMValueRef instruction) {
    const char *left = gf_operand(emitter, instruction, 0);
    const char *right = gf_operand(emitter, instruction, 1);
    return gf_job_format(emitter->job, "(float_ordering(%s, %s) & %u) != 0", left, right,
                         (unsigned)LLVMGetFCmpPredicate(instruction));
}

static const char *division(gf_emitter *emitter, LLVMValueRef instruction, bool is_signed,
                            bool for_remainder) {
    const char *(*operand)(gf_emitter *, LLVMValueRef, unsigned) =
        is_signed ? signed_operand : gf_operand;
    uint64_t divisor = 0;
    const char *left = operand(emitter, instruction, 0);
    const char *right = operand(emitter, instruction, 1);
    if (gf_fold(emitter->program, LLVMGetOperand(instruction, 1), &divisor) && divisor != 0 &&
        gf_ir_bits(instruction) < 64) {
        return gf_job_format(emitter->job, "%s %c %s", left, for_remainder ? '%' : '/', right);
    }
    return gf_job_format(emitter->job, "divide(c, %s, %s, %d, %u)", left, right, for_remainder,
                         gf_emitter_site(emitter));
}

/* C leaves a longer shift open. Both compilers' routines take the low bits of the count. */
static const char *shift(gf_emitter *emitter, LLVMValueRef instruction, LLVMOpcode opcode) {
    const unsigned bits = gf_ir_bits(instruction);
    return gf_job_format(
        emitter->job, "%s %s (%s & %u)",
        (opcode == LLVMAShr ? signed_operand : gf_operand)(emitter, instruction, 0),
        opcode == LLVMShl ? "<<" : ">>", gf_operand(emitter, instruction, 1),
        bits == 16 || bits == 32 ? bits - 1 : 63);
}

static const char *binary(gf_emitter *emitter, LLVMValueRef instruction, const char *mark) {
    const char *left = gf_operand(emitter, instruction, 0);
    const char *right = gf_operand(emitter, instruction, 1);
    return gf_job_format(emitter->job, "%s %s %s", left, mark, right);
}

static const char *float_sum(gf_emitter *emitter, LLVMValueRef instruction, const char *name) {
    const char *left = gf_operand(emitter, instruction, 0);
    const char *right = gf_operand(emitter, instruction, 1);
    return gf_job_format(emitter->job, "float_result(c, float_%s(%s, %s), %u)", name, left, right,
                         gf_emitter_site(emitter));
}

/* Even unoptimised, Oscar64 makes these two exact, where a product would lose its last digit. */
static const char *float_product(gf_emitter *emitter, LLVMValueRef instruction) {
    enum { ONE = 0x3F800000, TWO = 0x40000000 };
    for (unsigned i = 0; i < 2; i++) {
        uint64_t factor = 0;
        if (gf_fold(emitter->program, LLVMGetOperand(instruction, i), &factor) &&
            (factor == ONE || factor == TWO)) {
            const char *other = gf_operand(emitter, instruction, 1 - i);
            return factor == ONE ? other
                                 : gf_job_format(emitter->job, "float_add(%s, %s)", other, other);
        }
    }
    return float_sum(emitter, instruction, "multiply");
}

/* With anything in the bits above its type. */
static const char *number(gf_emitter *emitter, LLVMValueRef instruction, LLVMOpcode opcode) {
    gf_job *job = emitter->job;
    switch (opcode) {
    case LLVMAdd:
        return binary(emitter, instruction, "+");
    case LLVMSub:
        return binary(emitter, instruction, "-");
    case LLVMMul:
        return binary(emitter, instruction, "*");
    case LLVMFAdd:
        return float_sum(emitter, instruction, "add");
    case LLVMFSub:
        return float_sum(emitter, instruction, "subtract");
    case LLVMFMul:
        return float_product(emitter, instruction);
    case LLVMFDiv:
        return float_sum(emitter, instruction, "divide");
    case LLVMAnd:
        return binary(emitter, instruction, "&");
    case LLVMOr:
        return binary(emitter, instruction, "|");
    case LLVMXor:
        return binary(emitter, instruction, "^");
    case LLVMUDiv:
    case LLVMURem:
        return division(emitter, instruction, false, opcode == LLVMURem);
    case LLVMSDiv:
    case LLVMSRem:
        return division(emitter, instruction, true, opcode == LLVMSRem);
    case LLVMShl:
    case LLVMLShr:
    case LLVMAShr:
        return shift(emitter, instruction, opcode);
    case LLVMICmp:
        return integer_comparison(emitter, instruction);
    case LLVMFCmp:
        return float_comparison(emitter, instruction);
    case LLVMFNeg:
        return gf_job_format(job, "%s ^ 0x80000000", gf_operand(emitter, instruction, 0));
    case LLVMSExt:
        return signed_operand(emitter, instruction, 0);
    case LLVMPtrToInt:
        return gf_job_format(job, "%s >> 48", gf_operand(emitter, instruction, 0));
    case LLVMFPToSI:
    case LLVMFPToUI:
        return gf_job_format(job, "float_to_integer(%s, %u, %d)",
                             gf_operand(emitter, instruction, 0), gf_ir_bits(instruction),
                             opcode == LLVMFPToSI);
    case LLVMSIToFP:
        return gf_job_format(job, "float_of_integer(%s)", signed_operand(emitter, instruction, 0));
    case LLVMUIToFP:
        return gf_job_format(job, "float_of_integer(%s)", gf_operand(emitter, instruction, 0));
    case LLVMTrunc:
        return gf_operand(emitter, instruction, 0);
    default:
        gf_emit_refusal(emitter, "this is an operation that neither compiler has");
        return "0";
    }
}

/* cc65's releases differ in this, so the model follows C and says where that shows. */
static void doubt_departure(gf_emitter *emitter, LLVMValueRef instruction, const char *in_c) {
    const bool rounds = gf_departure_of(instruction) == GF_ROUNDED_DOWN;
    LLVMValueRef user = gf_ir_only_user(instruction);
    emitter->departs_from_c = true;
    const char *real = rounds ? gf_job_format(emitter->job, "(int64_t)(%s & -%s) / (int64_t)%s",
                                              signed_operand(emitter, instruction, 0),
                                              gf_operand(emitter, instruction, 1),
                                              gf_operand(emitter, instruction, 1))
                              : number(emitter, instruction, gf_ir_opcode(instruction));
    emitter->departs_from_c = false;
    GF_EMIT(
        emitter, "if (((%s) ^ (%s)) & 0x%" PRIx64 ") c->services->doubt(c, \"%s\", %u);", in_c,
        real, gf_ir_mask(gf_ir_bits(LLVMIsATruncInst(user) ? user : instruction)),
        rounds
            ? "a negative number divided by a power of 2, which cc65 2.19 rounds down"
            : "a negative number in arithmetic with an unsigned char, which cc65 2.19 takes as unsigned",
        gf_emitter_site(emitter));
}

static const char *arithmetic(gf_emitter *emitter, LLVMValueRef instruction, LLVMOpcode opcode) {
    const char *value = number(emitter, instruction, opcode);
    if (!emitter->departs_from_c && gf_departure_of(instruction) != GF_AS_IN_C) {
        doubt_departure(emitter, instruction, value);
    }
    return masked(emitter, value, gf_ir_bits(instruction));
}

const char *gf_computation(gf_emitter *emitter, LLVMValueRef instruction) {
    const LLVMOpcode opcode = gf_ir_opcode(instruction);
    if (gf_ir_bits(instruction) == 0 || gf_ir_bits(instruction) > 64) {
        gf_emit_refusal(emitter, "this has a type that neither compiler has");
        return "0";
    }
    switch (opcode) {
    case LLVMGetElementPtr:
        return element_pointer(emitter, instruction);
    case LLVMIntToPtr:
        return gf_job_format(emitter->job, "%s << 48", gf_operand(emitter, instruction, 0));
    case LLVMSelect:
        return gf_job_format(emitter->job, "%s ? %s : %s", gf_operand(emitter, instruction, 0),
                             gf_operand(emitter, instruction, 1),
                             gf_operand(emitter, instruction, 2));
    /* A double is only ever a float on its way to a variadic function. */
    case LLVMFPExt:
    case LLVMFPTrunc:
    case LLVMZExt:
    case LLVMBitCast:
    case LLVMFreeze:
        return gf_operand(emitter, instruction, 0);
    default:
        return arithmetic(emitter, instruction, opcode);
    }
}
