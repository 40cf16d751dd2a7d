#include "run/report.h"

#include "base/text.h"

#include <stdio.h>

static void add(gf_report *report, const char *name, int64_t number, const char *text) {
    if (report->count == GF_REPORT_MAX_ENTRIES) {
        return;
    }
    gf_report_entry *entry = &report->entries[report->count++];
    *entry = (gf_report_entry){.is_text = text != NULL, .number = number};
    snprintf(entry->name, sizeof entry->name, "%s", name);
    snprintf(entry->text, sizeof entry->text, "%s", text != NULL ? text : "");
    gf_make_printable(entry->text);
}

void gf_report_number(gf_report *report, const char *name, int64_t value) {
    add(report, name, value, NULL);
}

void gf_report_text(gf_report *report, const char *name, const char *value) {
    add(report, name, 0, value);
}

void gf_report_collect(gf_report *report, const gf_model *model, const void *state) {
    report->count = 0;
    if (model->describe != NULL) {
        model->describe(state, report);
    }
}
