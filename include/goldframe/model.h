/* A model: one 8-bit program written again for the host. Every command works through this. */
#ifndef GOLDFRAME_MODEL_H
#define GOLDFRAME_MODEL_H

#include <goldframe/system.h>

/* gf_c64, gf_atari or gf_sam, from that machine's header. */
typedef struct gf_machine gf_machine;

/* A model may name any number of costs; GF_MAX_COSTS is kept for programs that use the name. */
enum { GF_MAX_COSTS = 128, GF_MAX_OPTIONS = 16 };

/* A setting for --set. It is a choice if it has `choices`, a number if max > min, else text. */
typedef struct gf_option {
    const char *name;
    const char *help;
    const char *default_value;
    const char *const *choices; /* ends with NULL */
    int32_t min, max;
    /* Optional: refuses a value, saying why. */
    bool (*accepts)(const char *value, gf_error *error);
} gf_option;

/* A known mistake that the model can make on purpose, with --set fault=NAME. */
typedef struct gf_fault {
    const char *name;
    const char *mistake;
    const char *cure;
} gf_fault;

/* A decimal number on screen that the program measured by timing itself. */
typedef struct gf_readout {
    const char *name;
    uint8_t row, column, digits;
    /* It may be off by the larger of these. Only its low digits show, so 99 is next to 00. */
    uint32_t tolerance;
    uint8_t tolerance_percent;
    /* Optional: whether the readout is on screen. Its cells are exact while it is not. */
    bool (*shown)(const void *state);
} gf_readout;

/* The emulator's cycle count when the real program's boot begins, which places the beam. */
typedef struct gf_start {
    const char *region;
    uint64_t cycle;
} gf_start;

/* Collects a model's named state. */
typedef struct gf_report gf_report;
void gf_report_number(gf_report *report, const char *name, int64_t value);
void gf_report_text(gf_report *report, const char *name, const char *value);

/* Zero means default. Each list ends with an entry whose first member is NULL. */
typedef struct gf_model {
    const char *name;
    const char *summary;
    const gf_machine *machine;

    /* The state starts as zeros and is copied with memcpy, so it must not point into itself, and
     * the model must keep nothing that changes anywhere else. */
    size_t state_size;
    gf_routine *boot;
    gf_routine *tick;
    gf_routine *wait;         /* between ticks; gf_wait_frame by default */
    uint32_t frames_per_tick; /* what a tick may take before it loses frames; 1 by default */
    void (*describe)(const void *state, gf_report *report);

    /* Named "step.part": `budget` adds up the parts of each step. */
    const char *const *cost_names;
    const char *costs; /* the text of the built-in cost file */

    const gf_option *options;
    const gf_fault *faults;
    const gf_readout *readouts;
    const gf_start *starts; /* by default the boot begins with frame 0 */
    /* The name of a text option that holds the path of the model's saved file. */
    const char *save_option;

    /* Reserved for goldframe: leave both NULL. gf_game_open sets the first. goldframe_add_game sets
     * the second, in a model that stands for a C program until a command needs it. */
    struct gf_game *game;
    const struct gf_game_desc *program;
} gf_model;

#endif
