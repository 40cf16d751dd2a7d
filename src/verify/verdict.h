/* What `verify` found, and how it is written. */
#ifndef GF_VERIFY_VERDICT_H
#define GF_VERIFY_VERDICT_H

#include "compare/compare.h"
#include "verify/trial.h"

enum { GF_MAX_DIAGNOSES = 8 };

typedef enum gf_cause {
    GF_CAUSE_FAULT,    /* the model matches with this fault, or with none */
    GF_CAUSE_TICK,     /* at another tick */
    GF_CAUSE_REGION,   /* in another region */
    GF_CAUSE_MID_TICK, /* in the middle of a tick's work */
    GF_CAUSE_SHIFT,    /* with the whole picture moved */
    GF_CAUSE_SCROLL,   /* with what is inside the border moved */
} gf_cause;

typedef struct gf_diagnosis {
    gf_cause cause;
    const gf_fault *fault;
    const gf_region *region;
    uint32_t tick;
    gf_point shift; /* of the capture, to the right and down */
} gf_diagnosis;

/* Differing pixels of a picture. */
typedef struct gf_pixel_count {
    long all, outside_cells;
    int x, y; /* the first outside the cells, or else the first */
} gf_pixel_count;

typedef struct gf_verdict {
    bool match;
    gf_range range; /* that was searched */
    gf_capture capture;
    gf_trial trial;
    gf_attempt attempt; /* its finding's tick is the one that was given, found or nearest */
    bool font_matters;
    gf_spread *spread; /* of the verdict's moment */
    bool has_nearest;
    uint32_t nearest; /* picture */
    bool is_shifted;
    gf_diagnosis shifted; /* it is given only if nothing simpler explains the picture */
    int diagnosis_count;
    gf_diagnosis diagnoses[GF_MAX_DIAGNOSES];

    /* The evidence, which a matching picture has only if it was asked for. */
    gf_run *run;
    gf_still still;
    gf_comparison comparison;
    gf_golden seen;   /* a picture's cells: the expected ones, but read where they differ */
    gf_picture marks; /* a gf_mark for each pixel, if a picture was compared */
    gf_pixel_count pixels;
} gf_verdict;

void gf_verdict_free(gf_verdict *verdict);
/* Whether the evidence is of the picture, not of memory. */
bool gf_verdict_is_of_picture(const gf_verdict *verdict);

/* The tick that was given, found or nearest, or else the frame or cycle that was given. */
gf_moment gf_verdict_moment(const gf_verdict *verdict);
/* Sets `nearest`, unless that has been done. */
bool gf_verdict_find_nearest(gf_verdict *verdict, gf_error *error);

/* These append; a failure sets `failed`. */
void gf_verdict_write(const gf_verdict *verdict, gf_buffer *text);
void gf_verdict_write_json(const gf_verdict *verdict, gf_buffer *text);

#endif
