/* What the sources say about the whole program: its files, and where things go in memory. */
#ifndef GF_TRANSLATE_PLAN_H
#define GF_TRANSLATE_PLAN_H

#include "translate/map.h"
#include "translate/source/token.h"

/* The tokens between a function's braces, by their indices. */
typedef struct gf_body {
    size_t first, end;
} gf_body;
typedef GF_LIST(gf_body) gf_bodies;

/* One file, as standard C. In its text each file is named by its index in job->files, followed by
 * GF_EXACT_MARK where gf_spot.exact is set. */
typedef struct gf_unit {
    uint16_t file;
    gf_tokens tokens;
    gf_bodies bodies;
} gf_unit;
#define GF_EXACT_MARK "x"

/* Follows a cast to int, which would otherwise leave no trace in what clang writes. */
#define GF_CAST_MARK "(long long)"

/* A function round a constant that Oscar64 takes for a char, where clang would write an int. */
#define GF_CHAR_MARK "__gf_char"

/* Of one variable. Its index is the name of the variable's section in the standard C. */
typedef struct gf_placement {
    const char *section;
    bool has_value, striped, exported;
    gf_spot spot;
} gf_placement;
/* With that index, the name of a variable as large as one element of a striped array. */
#define GF_ELEMENT_NAME "__gf_element_"

typedef struct gf_memory_region {
    const char *name;
    uint32_t start, end;
    gf_names sections;
    gf_spot spot;
} gf_memory_region;

/* A name for the address at which a section starts or ends. */
typedef struct gf_section_mark {
    const char *section;
    bool is_end;
} gf_section_mark;

/* From `#pragma unroll`. */
typedef struct gf_unrolling {
    gf_spot loop;
    uint32_t copies;
} gf_unrolling;
enum { GF_UNROLL_BY_PAGE = 0, GF_UNROLL_FULLY = 0x10000 };

/* All names are interned. */
/* A local or a parameter that is declared `register`. */
typedef struct gf_register_variable {
    gf_spot spot;
    bool is_pointer;
} gf_register_variable;

typedef struct gf_plan {
    GF_LIST(gf_unit) units;
    size_t given_units; /* the first ones: the program, and the files of --with */
    GF_LIST(gf_placement) placements;
    GF_LIST(gf_memory_region) regions;
    GF_LIST(gf_unrolling) unrollings;
    GF_LIST(gf_spot) casts; /* of anything but a number */
    GF_LIST(gf_register_variable) registers;
    gf_map section_marks; /* to a gf_section_mark */
    gf_map alignments;    /* to a uint32_t */
    gf_map polls;         /* functions that only read the joysticks or the keyboard */
    gf_map inline_hints;  /* functions that the real compiler is asked to inline */
    gf_names references;  /* kept although nothing uses them */
    uint32_t stack_size;  /* 0 for the compiler's default */
} gf_plan;

/* Adds a file that is not there yet. */
void gf_plan_add_unit(gf_job *job, gf_plan *plan, uint16_t file);

#endif
