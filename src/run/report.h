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

/* Which of a C program's variables are wanted, and how. Any other model has only one form. */
typedef enum gf_state_form {
    GF_STATE_TO_READ, /* all of them, with long arrays cut short */
    GF_STATE_TO_PIN,  /* those that a golden holds */
    GF_STATE_AS_JSON, /* all of them, whole, and also in `values` and `types` */
} gf_state_form;

/* Zeroed, it is empty. A failed allocation sets `failed`, so a reader checks once. */
struct gf_report {
    size_t count, capacity;
    gf_report_entry *entries;
    struct json_t *values, *types;
    bool failed;
    gf_state_form form; /* that `describe` is asked for */
};

/* Adds the text, or the number if `text` is NULL. */
void gf_report_add(gf_report *report, gf_text name, int64_t number, const gf_text *text);
/* Replaces what the report holds. */
void gf_report_collect(gf_report *report, const gf_model *model, const void *state,
                       gf_state_form form);
bool gf_reports_equal(const gf_report *one, const gf_report *other);
void gf_report_free(gf_report *report); /* and leaves it empty */

#endif
