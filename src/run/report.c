#include "run/report.h"

#include "base/json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ESCAPE_LENGTH = sizeof "\\xNN" - 1 };

/* C1 controls take two bytes in UTF-8, and both are escaped. */
static bool is_control(gf_text text, size_t at) {
    const unsigned char *bytes = (const unsigned char *)text.start;
    const size_t lead = at > 0 && bytes[at] != 0xC2 ? at - 1 : at;
    return bytes[at] < 0x20 || bytes[at] == 0x7F ||
           (bytes[lead] == 0xC2 && lead + 1 < text.length && (bytes[lead + 1] & 0xE0) == 0x80);
}

/* Returns the place after the terminating NUL. */
static char *copy_escaped(char *to, gf_text text) {
    for (size_t i = 0; i < text.length; i++) {
        if (is_control(text, i)) {
            to += snprintf(to, ESCAPE_LENGTH + 1, "\\x%02x", (unsigned char)text.start[i]);
        } else {
            *to++ = text.start[i];
        }
    }
    *to = '\0';
    return to + 1;
}

static bool make_room(gf_report *report) {
    if (report->count == report->capacity) {
        const size_t capacity = 2 * report->capacity + 16;
        gf_report_entry *entries = realloc(report->entries, capacity * sizeof *entries);
        if (entries == NULL) {
            return false;
        }
        report->entries = entries;
        report->capacity = capacity;
    }
    return true;
}

void gf_report_add(gf_report *report, gf_text name, int64_t number, const gf_text *text) {
    const gf_text value = text != NULL ? *text : gf_text_of("");
    char *strings =
        make_room(report) ? malloc(ESCAPE_LENGTH * (name.length + value.length) + 2) : NULL;
    if (strings == NULL) {
        report->failed = true;
        return;
    }
    char *after_name = copy_escaped(strings, name);
    copy_escaped(after_name, value);
    report->entries[report->count++] = (gf_report_entry){strings, text != NULL, number, after_name};
}

void gf_report_number(gf_report *report, const char *name, int64_t value) {
    gf_report_add(report, gf_text_of(name), value, NULL);
}

void gf_report_text(gf_report *report, const char *name, const char *value) {
    const gf_text text = gf_text_of(value != NULL ? value : "");
    gf_report_add(report, gf_text_of(name), 0, value != NULL ? &text : NULL);
}

void gf_report_collect(gf_report *report, const gf_model *model, const void *state,
                       gf_state_form form) {
    gf_report_free(report);
    report->form = form;
    if (model->describe != NULL) {
        model->describe(state, report);
    }
}

bool gf_reports_equal(const gf_report *one, const gf_report *other) {
    bool equal = one->count == other->count;
    for (size_t i = 0; equal && i < one->count; i++) {
        const gf_report_entry *a = &one->entries[i];
        const gf_report_entry *b = &other->entries[i];
        equal = a->is_text == b->is_text && a->number == b->number &&
                strcmp(a->name, b->name) == 0 && strcmp(a->text, b->text) == 0;
    }
    return equal;
}

void gf_report_free(gf_report *report) {
    for (size_t i = 0; i < report->count; i++) {
        free(report->entries[i].name);
    }
    free(report->entries);
    json_decref(report->values);
    json_decref(report->types);
    *report = (gf_report){0};
}
