/* The whole program: the functions and variables that it can reach, and all that is known of them.
 */
#ifndef GF_TRANSLATE_IR_PROGRAM_H
#define GF_TRANSLATE_IR_PROGRAM_H

#include "runtime/abi.h"
#include "translate/ir/llvm.h"
#include "translate/plan.h"

#include <llvm-c/Target.h>

/* How the program comes to use something. */
typedef struct gf_reach {
    /* From main. The rest is the user's, and is kept only for unit tests and named state. */
    bool needed;
    gf_spot blame;       /* the user's line that leads here */
    const char *through; /* the library function that this line calls, if any */
} gf_reach;

typedef struct gf_function {
    LLVMValueRef ir;
    const char *name;
    uint32_t index;
    gf_spot spot;
    gf_reach reach;
    bool address_taken;
    uint16_t address;

    /* From waits.c. */
    struct gf_flow *flow;
    unsigned effects; /* gf_effect bits */
    bool only_waits, being_analysed;
} gf_function;

typedef struct gf_object {
    LLVMValueRef ir; /* a global, or an alloca */
    const char *name;
    uint16_t index; /* in a gf_pointer */
    gf_reach reach;
    const gf_placement *placement; /* NULL for what the compiler made, such as a string */
    uint32_t size, element_size;   /* the second only if it is striped */
    bool placed;
    uint16_t address;
} gf_object;

typedef struct gf_program {
    gf_job *job;
    const gf_plan *plan;
    LLVMModuleRef module;
    LLVMTargetDataRef target;
    GF_LIST(gf_function *) functions; /* the first starts the program */
    GF_LIST(gf_object *) objects;
    gf_map by_ir; /* both kinds */
    bool recurses, calls_through_pointers, pointed_function_waits;

    gf_map maybe_unset; /* from unset.c: the values that can be GF_UNSET */

    /* From layout.c. */
    uint32_t loaded_from, loaded_to; /* what the .prg covers */
    struct {
        uint32_t start, used_to, end; /* the last is where the stack begins, if it is there */
    } code_region;                    /* the first that has code */
    uint32_t cleared_bytes;
    uint16_t stack_bottom, stack_top;
} gf_program;

/* Fills in the functions and objects. */
void gf_program_collect(gf_program *program);
/* Adds a local variable that stays in memory. */
gf_object *gf_program_add_local(gf_program *program, LLVMValueRef variable, uint32_t size);

/* NULL for anything that the program does not define, or that is not a function. */
gf_function *gf_function_of(const gf_program *program, LLVMValueRef value);
gf_object *gf_object_of(const gf_program *program, LLVMValueRef value);
/* NULL for what the compiler made, such as a string. */
const gf_placement *gf_placement_of(const gf_plan *plan, LLVMValueRef global);
gf_pointer gf_object_pointer(const gf_object *object);
uint32_t gf_size_of(const gf_program *program, LLVMTypeRef type);
bool gf_is_users(const gf_program *program, gf_spot spot);
/* As the source has it. */
const char *gf_source_name(gf_job *job, LLVMValueRef value);

/* The message for a function that is only declared. */
const char *gf_not_defined(const gf_program *program, LLVMValueRef function);
/* Stops the translation at the user's line, for something at `spot` that `reach` leads to. */
_Noreturn void gf_program_refuse(const gf_program *program, const gf_reach *reach, gf_spot spot,
                                 const char *why);

#endif
