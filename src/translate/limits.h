/* What the translator refuses. docs/reference.md states these for users. */
#ifndef GF_TRANSLATE_LIMITS_H
#define GF_TRANSLATE_LIMITS_H

enum {
    GF_MAX_SOURCE_BYTES = 4 << 20,
    GF_MAX_SOURCE_FILES = 4000, /* those looked for in vain too */
    GF_MAX_SOURCE_LINE = 999999,
    GF_MAX_TOKENS = 4000000, /* that one C file reads or expands to */
    /* A larger variable that the program never uses is left out, as the real linker does. */
    GF_LARGEST_UNUSED_OBJECT = 1024,
    GF_MAX_INCLUDE_DEPTH = 64,
    GF_MAX_NESTING = 200, /* of brackets, or of macros in the arguments of macros */
};

#endif
