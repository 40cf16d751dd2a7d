#include "translate/ir/link.h"

#include "platform/same_file.h"
#include "translate/ir/program.h"

#include <llvm-c/BitReader.h>
#include <llvm-c/Linker.h>

typedef struct definition {
    LLVMValueRef value;
    size_t unit;
} definition;

typedef struct linker {
    gf_job *job;
    const gf_plan *plan;
    LLVMModuleRef *modules; /* the program's, those of --with, and then the rest */
    size_t count, given;
    bool *only_replaces; /* for each of --with */
    gf_map definitions;  /* by name */
} linker;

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

static gf_spot spot_of(const linker *link, LLVMValueRef value) {
    if (LLVMIsAFunction(value)) {
        return gf_ir_spot(value);
    }
    const gf_placement *placement = gf_placement_of(link->plan, value);
    return placement != NULL ? placement->spot : (gf_spot){0};
}

static bool is_users(const linker *link, gf_spot spot) {
    return spot.line > 0 && link->job->files.items[spot.file].origin == GF_FROM_USER;
}

static LLVMValueRef namesake(LLVMModuleRef module, LLVMValueRef value) {
    return (LLVMIsAFunction(value) ? LLVMGetNamedFunction : LLVMGetNamedGlobal)(module,
                                                                                gf_ir_name(value));
}

static bool is_new_to_program(const linker *link, size_t unit, LLVMValueRef value) {
    bool is_new = is_public_definition(value) && is_users(link, spot_of(link, value));
    for (size_t i = 0; is_new && i < link->count; i++) {
        LLVMValueRef other = i != unit ? namesake(link->modules[i], value) : NULL;
        is_new = other == NULL || LLVMIsDeclaration(other);
    }
    return is_new;
}

/* A file that defines something of its own may be a part of the real build, and no stand-in. */
static bool only_replaces(const linker *link, size_t unit) {
    bool adds = false;
    GF_EACH_FUNCTION(function, link->modules[unit]) {
        adds |= is_new_to_program(link, unit, function);
    }
    GF_EACH_GLOBAL(variable, link->modules[unit]) {
        adds |= is_new_to_program(link, unit, variable);
    }
    return !adds;
}

static bool is_called(const linker *link, const char *name) {
    for (size_t i = 0; i < link->count; i++) {
        LLVMValueRef function = LLVMGetNamedFunction(link->modules[i], name);
        if (function != NULL && LLVMGetLinkage(function) == LLVMExternalLinkage &&
            LLVMGetFirstUse(function) != NULL) {
            return true;
        }
    }
    return false;
}

/* In a file of --with, a function that nothing calls is taken to be meant for a static namesake. */
static void expose_replaced_statics(const linker *link, size_t with) {
    GF_EACH_FUNCTION(stand_in, link->modules[with]) {
        if (!is_public_definition(stand_in) || is_called(link, gf_ir_name(stand_in))) {
            continue;
        }
        for (size_t i = 0; i < link->count; i++) {
            LLVMValueRef replaced = namesake(link->modules[i], stand_in);
            if (replaced != NULL && (i < with || i >= link->given) &&
                (link->only_replaces[with] ||
                 (is_users(link, gf_ir_spot(replaced)) &&
                  LLVMCountParams(replaced) == LLVMCountParams(stand_in)))) {
                LLVMSetLinkage(replaced, LLVMExternalLinkage);
            }
        }
    }
}

static bool has_value(const linker *link, LLVMValueRef value) {
    const gf_placement *placement =
        LLVMIsAFunction(value) ? NULL : gf_placement_of(link->plan, value);
    return placement == NULL || placement->has_value;
}

/* Oscar64 makes one of two inline functions, and of two variables if one has no value. */
static bool are_merged(const linker *link, LLVMValueRef one, LLVMValueRef other) {
    if (link->job->request->compiler != GF_OSCAR64) {
        return false;
    }
    if (LLVMIsAFunction(one)) {
        return gf_map_get(&link->plan->inline_hints, gf_source_name(link->job, one)) != NULL;
    }
    LLVMTargetDataRef target = LLVMGetModuleDataLayout(LLVMGetGlobalParent(one));
    return !(has_value(link, one) && has_value(link, other)) &&
           LLVMABISizeOfType(target, LLVMGlobalGetValueType(one)) ==
               LLVMABISizeOfType(target, LLVMGlobalGetValueType(other));
}

/* `first` is from the file `unit`, which is linked earlier. */
static void judge_duplicate(const linker *link, size_t unit, LLVMValueRef first,
                            LLVMValueRef second) {
    const gf_spot own = spot_of(link, first);
    const gf_spot other = spot_of(link, second);
    const bool are_alike = LLVMGetValueKind(first) == LLVMGetValueKind(second);
    if (!is_users(link, own) || !is_users(link, other) ||
        (are_alike && are_merged(link, first, second))) {
        return;
    }
    const char *path = link->job->files.items[other.file].path;
    if (own.line == other.line && gf_is_same_file(link->job->files.items[own.file].path, path)) {
        return; /* from a header that both include */
    }
    if (unit == 0 || unit >= link->given || !are_alike) {
        gf_job_fail(link->job, own, "%s is also defined at %s:%u; make one static, or rename it",
                    gf_ir_name(first), path, other.line);
    }
    if (!link->only_replaces[unit]) {
        gf_job_warn(link->job, own,
                    "this is taken for a stand-in for the %s of %s:%u. If it is none, rename it; "
                    "if it is, move it to a file that only replaces definitions",
                    gf_ir_name(first), path, other.line);
    }
}

/* The first definition wins, but a variable with a value wins over one without. */
static void add_definition(linker *link, size_t unit, LLVMValueRef value) {
    if (!is_public_definition(value)) {
        return;
    }
    const char *name = gf_intern_string(link->job, gf_ir_name(value));
    definition *known = gf_map_get(&link->definitions, name);
    if (known == NULL) {
        known = GF_NEW(link->job, definition, 1);
        *known = (definition){value, unit};
        gf_map_put(link->job, &link->definitions, name, known);
        return;
    }
    judge_duplicate(link, known->unit, known->value, value);
    const bool later_wins =
        LLVMIsAGlobalVariable(value) && !has_value(link, known->value) && has_value(link, value);
    LLVMSetLinkage(later_wins ? known->value : value, LLVMWeakAnyLinkage);
    *known = later_wins ? (definition){value, unit} : *known;
}

/* The linker drops a static that nothing uses. This keeps it, under a name that no other has. */
static void keep_static(gf_job *job, LLVMValueRef value, size_t unit) {
    if (LLVMGetLinkage(value) == LLVMInternalLinkage) {
        const char *name = gf_job_format(job, "%s@%zu", gf_ir_name(value), unit);
        LLVMSetValueName2(value, name, strlen(name));
        LLVMSetLinkage(value, LLVMExternalLinkage);
    }
}

/* The last file of --with comes first, so that its definitions win. */
static size_t unit_in_turn(const linker *link, size_t turn) {
    return turn < link->given ? link->given - 1 - turn : turn;
}

LLVMModuleRef gf_link(gf_job *job, const gf_plan *plan, const gf_names *bitcode) {
    LLVMContextRef context = LLVMContextCreate();
    linker link = {.job = job,
                   .plan = plan,
                   .modules = GF_NEW(job, LLVMModuleRef, bitcode->count),
                   .count = bitcode->count,
                   .given = plan->given_units,
                   .only_replaces = GF_NEW(job, bool, bitcode->count)};
    LLVMContextSetDiagnosticHandler(context, keep_message, &job->error);
    for (size_t i = 0; i < link.count; i++) {
        link.modules[i] = read_module(job, context, bitcode->items[i]);
    }
    for (size_t i = 1; i < link.given; i++) {
        link.only_replaces[i] = only_replaces(&link, i);
        expose_replaced_statics(&link, i);
    }
    for (size_t turn = 0; turn < link.count; turn++) {
        const size_t unit = unit_in_turn(&link, turn);
        GF_EACH_FUNCTION(function, link.modules[unit]) {
            add_definition(&link, unit, function);
            keep_static(job, function, unit);
        }
        GF_EACH_GLOBAL(variable, link.modules[unit]) {
            add_definition(&link, unit, variable);
            keep_static(job, variable, unit);
        }
    }
    LLVMModuleRef whole = link.modules[unit_in_turn(&link, 0)];
    for (size_t turn = 1; turn < link.count; turn++) {
        if (LLVMLinkModules2(whole, link.modules[unit_in_turn(&link, turn)])) {
            gf_job_fail(job, (gf_spot){0}, "%s: %s", job->request->sources[0], job->error.message);
        }
    }
    return whole;
}
