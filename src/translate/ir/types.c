#include "translate/ir/types.h"

#include <llvm-c/DebugInfo.h>

#include <stdlib.h>

/* Where LLVM keeps the operands of its debugging nodes. */
enum {
    ENUMERATOR_NAME = 0,
    TYPE_NAME = 2,
    BASE_TYPE = 3,
    ELEMENTS = 4,
    SIGNATURE = 3,
    VARIABLE_TYPE = 3,
    FUNCTION_TYPE = 4,
};

/* NULL where a node has nothing, which as a type means void. */
typedef GF_LIST(LLVMValueRef) nodes;

static nodes operands_of(gf_job *job, LLVMValueRef node) {
    nodes all = {.count = node != NULL ? LLVMGetMDNodeNumOperands(node) : 0};
    all.items = GF_NEW(job, LLVMValueRef, all.count + 1);
    if (node != NULL) {
        LLVMGetMDNodeOperands(node, all.items);
    }
    return all;
}

static LLVMValueRef operand(gf_job *job, LLVMValueRef node, size_t index) {
    const nodes all = operands_of(job, node);
    return index < all.count ? all.items[index] : NULL;
}

static const char *text_operand(gf_job *job, LLVMValueRef node, size_t index) {
    LLVMValueRef string = operand(job, node, index);
    unsigned length = 0;
    const char *text = string != NULL ? LLVMGetMDString(string, &length) : NULL;
    return length > 0 ? gf_intern(job, text, length) : NULL;
}

/* The C API has no call for a node's tag, encoding or value, but it prints them as "KEY: VALUE". */
static const char *field(gf_job *job, LLVMValueRef node, const char *key) {
    char *printed = LLVMPrintValueToString(node);
    const char *found = strstr(printed, key);
    const char *value = found != NULL ? found + strlen(key) : "";
    value = gf_intern(job, value, strcspn(value, ",)"));
    LLVMDisposeMessage(printed);
    return value;
}

static int64_t number_field(gf_job *job, LLVMValueRef node, const char *key) {
    return strtoll(field(job, node, key), NULL, 10);
}

static uint32_t bits_of(LLVMValueRef node) {
    return (uint32_t)LLVMDITypeGetSizeInBits(LLVMValueAsMetadata(node));
}

static uint32_t add(gf_types *types, gf_image_type type) {
    GF_PUSH(types->job, types->all, type);
    return (uint32_t)types->all.count - 1;
}

static uint32_t remember(gf_types *types, LLVMValueRef node, uint32_t index) {
    uint32_t *kept = GF_NEW(types->job, uint32_t, 1);
    *kept = index;
    gf_map_put(types->job, &types->by_node, node, kept);
    return index;
}

static uint32_t give_parts(gf_types *types, uint32_t index, gf_parts parts) {
    types->all.items[index].first_part = (uint32_t)types->parts.count;
    types->all.items[index].count = (uint32_t)parts.count;
    for (size_t i = 0; i < parts.count; i++) {
        GF_PUSH(types->job, types->parts, parts.items[i]);
    }
    return index;
}

static uint32_t read_type(gf_types *types, LLVMValueRef node, const char *alias);

static uint32_t read_base(gf_types *types, LLVMValueRef node, const char *alias) {
    return read_type(types, operand(types->job, node, BASE_TYPE), alias);
}

static uint32_t read_basic(gf_types *types, LLVMValueRef node) {
    const char *encoding = field(types->job, node, "encoding: DW_ATE_");
    const gf_type_kind kind = strcmp(encoding, "float") == 0     ? GF_TYPE_FLOAT
                              : strcmp(encoding, "boolean") == 0 ? GF_TYPE_BOOL
                              : encoding[0] == 's'               ? GF_TYPE_SIGNED
                                                                 : GF_TYPE_UNSIGNED;
    const char *name = kind == GF_TYPE_BOOL ? "bool" : text_operand(types->job, node, TYPE_NAME);
    return add(types, (gf_image_type){.name = name, .kind = kind, .size = bits_of(node) / 8});
}

static uint32_t read_pointer(gf_types *types, LLVMValueRef node) {
    const uint32_t target = read_base(types, node, NULL);
    const char *name = gf_job_format(types->job, "%s *", types->all.items[target].name);
    return add(types, (gf_image_type){name, GF_TYPE_POINTER, .size = 2, .target = target});
}

/* One node has all the dimensions; here each is an array of the next. */
static uint32_t read_array(gf_types *types, LLVMValueRef node) {
    const nodes dimensions = operands_of(types->job, operand(types->job, node, ELEMENTS));
    uint32_t index = read_base(types, node, NULL);
    for (size_t i = dimensions.count; i-- > 0;) {
        const int64_t declared = number_field(types->job, dimensions.items[i], "count: ");
        const uint32_t count = declared > 0 ? (uint32_t)declared : 0;
        const gf_image_type element = types->all.items[index];
        const size_t stem =
            element.kind == GF_TYPE_ARRAY ? strcspn(element.name, "[") : strlen(element.name);
        const char *name = gf_job_format(types->job, "%.*s[%u]%s", (int)stem, element.name, count,
                                         element.name + stem);
        index = add(types, (gf_image_type){name, GF_TYPE_ARRAY, element.size * count, index,
                                           .count = count});
    }
    return index;
}

/* One without a tag goes by the name of its typedef. */
static gf_image_type tagged(gf_job *job, LLVMValueRef node, gf_type_kind kind, const char *alias) {
    const char *word = kind == GF_TYPE_ENUM ? "enum" : kind == GF_TYPE_UNION ? "union" : "struct";
    const char *tag = text_operand(job, node, TYPE_NAME);
    const char *name = tag != NULL ? gf_job_format(job, "%s %s", word, tag) : alias ? alias : word;
    return (gf_image_type){name, kind, .size = bits_of(node) / 8};
}

/* The members of a member without a name count as the record's own, as they do in C. */
static void read_members(gf_types *types, LLVMValueRef record, int64_t start, gf_parts *members) {
    gf_job *job = types->job;
    const nodes elements = operands_of(job, operand(job, record, ELEMENTS));
    for (size_t i = 0; i < elements.count; i++) {
        LLVMValueRef node = elements.items[i];
        LLVMMetadataRef member = LLVMValueAsMetadata(node);
        const char *name = text_operand(job, node, TYPE_NAME);
        const int64_t offset = start + (int64_t)LLVMDITypeGetOffsetInBits(member);
        const bool is_bit_field = (LLVMDITypeGetFlags(member) & LLVMDIFlagBitField) != 0;
        if (LLVMGetMetadataKind(member) != LLVMDIDerivedTypeMetadataKind) {
            continue;
        }
        if (name != NULL) {
            const uint32_t type = read_base(types, node, NULL);
            GF_PUSH(job, *members,
                    (gf_image_part){name, offset, type, is_bit_field ? bits_of(node) : 0});
        } else if (!is_bit_field) {
            read_members(types, operand(job, node, BASE_TYPE), offset, members);
        }
    }
}

/* Remembered first, because a member may point back to it. */
static uint32_t read_record(gf_types *types, LLVMValueRef node, gf_type_kind kind,
                            const char *alias) {
    const uint32_t index = remember(types, node, add(types, tagged(types->job, node, kind, alias)));
    gf_parts members = {0};
    read_members(types, node, 0, &members);
    return give_parts(types, index, members);
}

static uint32_t read_enum(gf_types *types, LLVMValueRef node, const char *alias) {
    gf_job *job = types->job;
    const nodes elements = operands_of(job, operand(job, node, ELEMENTS));
    gf_image_type type = tagged(job, node, GF_TYPE_ENUM, alias);
    gf_parts constants = {0};
    type.target = read_base(types, node, NULL);
    for (size_t i = 0; i < elements.count; i++) {
        GF_PUSH(job, constants,
                (gf_image_part){.name = text_operand(job, elements.items[i], ENUMERATOR_NAME),
                                .value = number_field(job, elements.items[i], "value: ")});
    }
    return give_parts(types, add(types, type), constants);
}

/* The result comes first, and a "..." is a last void. */
static uint32_t read_function(gf_types *types, LLVMValueRef node) {
    const nodes signature = operands_of(types->job, operand(types->job, node, SIGNATURE));
    const uint32_t result = read_type(types, signature.items[0], NULL);
    gf_parts parameters = {0};
    for (size_t i = 1; i < signature.count && signature.items[i] != NULL; i++) {
        const uint32_t type = read_type(types, signature.items[i], NULL);
        GF_PUSH(types->job, parameters, (gf_image_part){.name = "", .type = type});
    }
    const gf_image_type function = {"function", GF_TYPE_FUNCTION, .target = result};
    return give_parts(types, add(types, function), parameters);
}

static uint32_t read_by_tag(gf_types *types, LLVMValueRef node, const char *alias) {
    const char *tag = field(types->job, node, "tag: DW_TAG_");
    if (strcmp(tag, "pointer_type") == 0) {
        return read_pointer(types, node);
    }
    if (strcmp(tag, "array_type") == 0) {
        return read_array(types, node);
    }
    if (strcmp(tag, "enumeration_type") == 0) {
        return read_enum(types, node, alias);
    }
    if (strcmp(tag, "structure_type") == 0 || strcmp(tag, "union_type") == 0) {
        return read_record(types, node, tag[0] == 'u' ? GF_TYPE_UNION : GF_TYPE_STRUCT, alias);
    }
    const char *name = text_operand(types->job, node, TYPE_NAME); /* a typedef's; const has none */
    return read_base(types, node, name != NULL ? name : alias);
}

static uint32_t read_type(gf_types *types, LLVMValueRef node, const char *alias) {
    if (types->all.count == 0) {
        add(types, (gf_image_type){.name = "void", .kind = GF_TYPE_VOID});
    }
    if (node == NULL) {
        return 0;
    }
    const uint32_t *known = gf_map_get(&types->by_node, node);
    if (known != NULL) {
        return *known;
    }
    switch (LLVMGetMetadataKind(LLVMValueAsMetadata(node))) {
    case LLVMDIBasicTypeMetadataKind:
        return remember(types, node, read_basic(types, node));
    case LLVMDISubroutineTypeMetadataKind:
        return remember(types, node, read_function(types, node));
    default:
        return remember(types, node, read_by_tag(types, node, alias));
    }
}

static LLVMMetadataRef description_of(LLVMValueRef variable) {
    size_t count = 0;
    LLVMValueMetadataEntry *entries = LLVMGlobalCopyAllMetadata(variable, &count);
    LLVMMetadataRef found = NULL;
    for (unsigned i = 0; i < count; i++) {
        LLVMMetadataRef node = LLVMValueMetadataEntriesGetMetadata(entries, i);
        if (LLVMGetMetadataKind(node) == LLVMDIGlobalVariableExpressionMetadataKind) {
            found = LLVMDIGlobalVariableExpressionGetVariable(node);
        }
    }
    LLVMDisposeValueMetadataEntries(entries);
    return found;
}

bool gf_type_of(gf_types *types, LLVMValueRef global, uint32_t *index) {
    const bool is_function = LLVMIsAFunction(global) != NULL;
    LLVMMetadataRef description = is_function ? LLVMGetSubprogram(global) : description_of(global);
    if (description == NULL) {
        return false;
    }
    LLVMValueRef node = LLVMMetadataAsValue(LLVMGetTypeContext(LLVMTypeOf(global)), description);
    *index = read_type(
        types, operand(types->job, node, is_function ? FUNCTION_TYPE : VARIABLE_TYPE), NULL);
    return true;
}
