/* What a translated program and goldframe know of each other. The translator also puts this text
 * at the top of the C that it writes, so it includes nothing of ours. */
#ifndef GF_RUNTIME_ABI_H
#define GF_RUNTIME_ABI_H

#include <stdbool.h>
#include <stdint.h>

/* A pointer remembers the object that it came from. From the top, 16 bits each: its address, and
 * that object's address, size and index. Index 0 is a raw address, which may point anywhere. */
typedef uint64_t gf_pointer;
#define GF_POINTER(address, base, size, object) \
    ((uint64_t)(address) << 48 | (uint64_t)(base) << 32 | (uint64_t)(size) << 16 | (object))
#define GF_ADDRESS(pointer) ((uint16_t)((pointer) >> 48))
#define GF_BASE(pointer) ((uint16_t)((pointer) >> 32))
#define GF_SIZE(pointer) ((uint16_t)((pointer) >> 16))
#define GF_OBJECT(pointer) ((uint16_t)(pointer))
enum { GF_RAW_ADDRESS, GF_HEAP_OBJECT, GF_FIRST_OBJECT };

/* The value of a local variable that is not set yet. No number of 32 bits and no pointer is this,
 * and as either it reads as 0. */
#define GF_UNSET GF_POINTER(0, UINT16_MAX, 0, GF_RAW_ADDRESS)

/* A line of source: the index of its file, and its number. */
typedef uint32_t gf_site;
#define GF_SITE(file, line) ((uint32_t)(file) << 20 | (line))
#define GF_SITE_FILE(site) ((site) >> 20)
#define GF_SITE_LINE(site) ((site)&0xFFFFF)

enum { GF_REMEMBERED_POINTERS = 2048, GF_MAX_PARAMETERS = 32 };

/* Where the program is. With its frames and the machine's memory, this is all of its state. */
typedef struct gf_place {
    uint64_t review_at;   /* a loop that goes round at or after this cycle calls `review` */
    uint32_t frames_used; /* in slots of 64 bits */
    gf_site caller;       /* the user's latest call into a library */
    uint16_t stack;       /* of the variables whose address is taken; it grows down */
    bool free_running;    /* it can never reach a wait again */
    bool used_floats;
    /* Memory holds only a pointer's address, so the rest is kept here, by where it was stored. */
    gf_pointer pointers[GF_REMEMBERED_POINTERS];
} gf_place;

/* Made afresh each time that goldframe calls into the program. */
typedef struct gf_context {
    const struct gf_services *services;
    gf_place *place;
    uint64_t *frames;
    uint32_t frame_slots;
    uint16_t stack_bottom;
    uint8_t *ram;
    uint64_t *now;
    const uint64_t *free_until, *unwatched_until;
    const uint32_t *costs;
    uint64_t *spent;
    uint16_t arguments;  /* where a caller put the last named argument of a variadic function */
    uint16_t jump_value; /* on its way from longjmp to setjmp */
    /* To stop, each function notes its place in its frame and returns. To go on, each is called
     * again and jumps to that place. */
    bool unwinding, resuming;
} gf_context;

typedef enum gf_wait_kind {
    GF_WAIT_ESTIMATED, /* a loop in C, which spends nothing itself */
    GF_WAIT_EXACT,     /* a loop in assembler */
    GF_WAIT_ENDLESS,
} gf_wait_kind;

/* Those that return bool say whether they have set `unwinding`. */
typedef struct gf_services {
    void (*spend)(gf_context *context, uint32_t cost, uint32_t times);
    void (*spend_to_store)(gf_context *context, uint32_t cost);
    uint64_t (*load)(gf_context *context, gf_pointer from, unsigned size, gf_site site);
    void (*store)(gf_context *context, gf_pointer to, unsigned size, uint64_t value, gf_site site);

    bool (*begin_wait)(gf_context *context);
    bool (*idle)(gf_context *context, gf_wait_kind kind, gf_site site);
    bool (*end_wait)(gf_context *context);
    bool (*review)(gf_context *context, gf_site site);
    bool (*exit)(gf_context *context, uint16_t status);
    /* Unwinds, and resumes at once. */
    bool (*restart)(gf_context *context);

    uint8_t (*read_register)(gf_context *context, unsigned which);
    void (*write_register)(gf_context *context, unsigned which, uint8_t value);
    uint8_t (*jump)(gf_context *context, uint16_t address, gf_site site);
    /* Through a pointer. `arguments` has room for GF_MAX_PARAMETERS. */
    uint64_t (*call)(gf_context *context, uint16_t address, const uint64_t *arguments,
                     gf_site site);

    void (*doubt)(gf_context *context, const char *what, gf_site site);
    void (*fail)(gf_context *context, const char *why, gf_site site);
} gf_services;

typedef struct gf_image_file {
    const char *path;
    bool is_users;
} gf_image_file;

typedef struct gf_image_object {
    const char *name;
    uint16_t address; /* 0 for a local variable */
    uint16_t size;
    /* Of a __striped array, else 0. Its pointers have size 0, so that every access is looked at. */
    uint16_t element_size;
} gf_image_object;

typedef struct gf_image_function {
    const char *name;
    uint16_t address; /* 0 unless the program takes it */
    gf_site site;
    /* An integer is zero-extended, a float is its bits, and a pointer is a gf_pointer. */
    uint64_t (*call)(gf_context *context, const uint64_t *arguments);
} gf_image_function;

/* The part of one basic block that is on one line. */
typedef struct gf_image_cost {
    uint32_t function;
    gf_site site;
    bool is_exact;
} gf_image_cost;
/* What a skipped call into machine code spends. It belongs to no function or line. */
enum { GF_COST_MACHINE_CODE };

typedef struct gf_image_data {
    uint16_t address;
    uint32_t size;
    const char *bytes; /* NULL for zeros */
} gf_image_data;

typedef struct gf_image_pointer {
    uint16_t stored_at;
    gf_pointer value;
} gf_image_pointer;

/* Memory that the real build needs, and that no raw address should lead to. */
typedef enum gf_guard_kind { GF_GUARD_REGISTERS, GF_GUARD_PROGRAM, GF_GUARD_STACK } gf_guard_kind;
typedef struct gf_image_guard {
    uint32_t start, end;
    gf_guard_kind kind;
} gf_image_guard;
/* Added to a raw address by assembler and libraries, which may use the compiler's registers. */
#define GF_MAY_USE_REGISTERS GF_POINTER(0, 1, 0, GF_RAW_ADDRESS)

typedef enum gf_type_kind {
    GF_TYPE_VOID,
    GF_TYPE_BOOL,
    GF_TYPE_SIGNED,
    GF_TYPE_UNSIGNED,
    GF_TYPE_FLOAT,
    GF_TYPE_ENUM,
    GF_TYPE_POINTER,
    GF_TYPE_ARRAY,
    GF_TYPE_STRUCT,
    GF_TYPE_UNION,
    GF_TYPE_FUNCTION,
} gf_type_kind;

/* Without typedefs and qualifiers. */
typedef struct gf_image_type {
    const char *name;
    gf_type_kind kind;
    uint32_t size;
    uint32_t target; /* the type that it points to, is an array of, returns or is stored as */
    uint32_t first_part, count; /* an array has only the count, of its elements */
} gf_image_type;

/* A member, a parameter, or a constant of an enum. */
typedef struct gf_image_part {
    const char *name;
    int64_t value; /* for a member, its offset in bits */
    uint32_t type;
    uint32_t bits; /* of a bit-field; else 0 */
} gf_image_part;

typedef enum gf_symbol_kind {
    GF_SYMBOL_VARIABLE,
    GF_SYMBOL_CONSTANT,
    GF_SYMBOL_FUNCTION,
    GF_SYMBOL_UNCALLABLE, /* a function that returns a struct, or is variadic */
} gf_symbol_kind;

/* A variable or function of the user's, under a name that no other has. */
typedef struct gf_image_symbol {
    const char *name;
    gf_symbol_kind kind;
    uint32_t type;
    uint32_t index; /* of its object or function */
} gf_image_symbol;
#define GF_EXIT_STATUS_NAME "exit_status" /* nor has any this one */

static inline bool gf_symbol_is_function(const gf_image_symbol *symbol) {
    return symbol->kind == GF_SYMBOL_FUNCTION || symbol->kind == GF_SYMBOL_UNCALLABLE;
}

/* The one symbol of a build. CMake makes its name, GF_IMAGE_SYMBOL, from a digest of this file.
 * Function 0 starts the program. */
typedef struct gf_image {
    const gf_image_file *files;
    const gf_image_object *objects;
    const gf_image_function *functions;
    const gf_image_cost *costs;
    const gf_image_data *data;
    const gf_image_pointer *pointers; /* that are in the data */
    uint32_t file_count, object_count, function_count, cost_count, data_count, pointer_count;

    /* Each ends with one whose name is NULL. */
    const gf_image_symbol *symbols;
    const gf_image_type *types;
    const gf_image_part *parts;

    const gf_image_guard *guards; /* ends with an empty one */
    const bool *guarded_pages;    /* for each of the 256, whether it has any */

    const char *const *cost_names; /* ends with NULL */
    const char *cost_file;
    const char *const *warnings; /* ends with NULL */
    bool warns_of_machine_code;
    uint32_t frame_slots;
    uint32_t cleared_bytes; /* by the start-up code */
    uint16_t stack_bottom, stack_top;
} gf_image;

/* Whether the CPU sees RAM at these addresses, whatever the banking, and no KERNAL variable. */
static inline bool gf_is_plain_ram(uint32_t address, uint32_t size) {
    return (address >= 0x0300 && address + size <= 0xA000) ||
           (address >= 0xC000 && address + size <= 0xD000);
}

static inline bool gf_stays_inside(gf_pointer pointer, uint32_t size) {
    return (uint16_t)(GF_ADDRESS(pointer) - GF_BASE(pointer)) + size <= GF_SIZE(pointer) ||
           GF_OBJECT(pointer) == GF_RAW_ADDRESS;
}

/* Where the byte that C counts at `offset` lies in an object, which may be striped. */
static inline uint32_t gf_striped_offset(uint32_t offset, uint32_t size, uint32_t element_size) {
    return element_size == 0
               ? offset
               : offset % element_size * (size / element_size) + offset / element_size;
}

static inline gf_pointer *gf_remembered_pointer(gf_place *place, uint16_t stored_at) {
    return &place->pointers[stored_at / 2 % GF_REMEMBERED_POINTERS];
}

#endif
