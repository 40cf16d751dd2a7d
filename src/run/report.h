/* A model's named state at one moment. */
#ifndef GF_RUN_REPORT_H
#define GF_RUN_REPORT_H

#include <goldframe/model.h>

enum { GF_REPORT_MAX_ENTRIES = 64 };

typedef struct gf_report_entry {
    char name[32];
    bool is_text;
    int64_t number;
    char text[64];
} gf_report_entry;

/* Longer names and texts are cut, and further entries dropped. */
struct gf_report {
    unsigned count;
    gf_report_entry entries[GF_REPORT_MAX_ENTRIES];
};

void gf_report_collect(gf_report *report, const gf_model *model, const void *state);

#endif
