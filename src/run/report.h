/* A model's named state at one moment, kept whole. */
#ifndef GF_RUN_REPORT_H
#define GF_RUN_REPORT_H

#include "base/text.h"

#include <goldframe/model.h>

/* In the name and the text, a control character is spelt \xNN. */
typedef struct gf_report_entry {
    char *name;
    bool is_text;
    int64_t number;
    const char *text; /* in the name's allocation; "" for a number */
} gf_report_entry;

/* Zeroed, it is empty. A failed allocation sets `failed`, so a reader checks once. */
struct gf_report {
    size_t count, capacity;
    gf_report_entry *entries;
    bool failed;
};

/* Adds the text, or the number if `text` is NULL. */
void gf_report_add(gf_report *report, gf_text name, int64_t number, const gf_text *text);
/* Replaces what the report holds. */
void gf_report_collect(gf_report *report, const gf_model *model, const void *state);
bool gf_reports_equal(const gf_report *one, const gf_report *other);
void gf_report_free(gf_report *report); /* and leaves it empty */

#endif
