/* What is refused before any work or allocation. docs/reference.md states these for users. */
#ifndef GF_BASE_LIMITS_H
#define GF_BASE_LIMITS_H

enum {
    GF_MAX_FILE_BYTES = 64 << 20,
    GF_MAX_TICKS = 100000000,   /* 23 days of play; also the last frame */
    GF_MAX_PICTURE_SIDE = 8192, /* pixels */
    GF_MAX_JSON_BYTES = 16 << 20,
    GF_MAX_JSON_DEPTH = 32,
    GF_MAX_COST_CYCLES = 10000000,
    GF_MAX_PATH = 4096,
};

#define GF_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define GF_MIN(a, b) ((a) < (b) ? (a) : (b))
#define GF_MAX(a, b) ((a) > (b) ? (a) : (b))

#endif
