#include "goldens/junit.h"

#include "base/json.h"

#include <string.h>

static void write_escaped(const char *text, gf_buffer *xml) {
    json_t *string = gf_json_text(text);
    const bool is_utf8 = json_is_string(string);
    json_decref(string);
    for (const char *at = text; *at != '\0'; at++) {
        const unsigned char byte = (unsigned char)*at;
        if (strncmp(at, "\xEF\xBF\xBE", 3) == 0 || strncmp(at, "\xEF\xBF\xBF", 3) == 0) {
            gf_buffer_puts(xml, "?"); /* XML forbids U+FFFE and U+FFFF */
            at += 2;
        } else if (strchr("<>&\"'", *at) != NULL) {
            gf_buffer_printf(xml, "&#%d;", *at);
        } else {
            const bool allowed = byte < 0x80 ? byte >= ' ' || byte == '\n' : is_utf8;
            gf_buffer_append(xml, allowed ? at : "?", 1);
        }
    }
}

static void write_attribute(const char *name, const char *value, gf_buffer *xml) {
    gf_buffer_printf(xml, " %s=\"", name);
    write_escaped(value, xml);
    gf_buffer_puts(xml, "\"");
}

void gf_junit_add(gf_junit *report, const gf_junit_case *test) {
    static const char *const elements[] = {"system-out", "failure", "error"};
    gf_buffer *xml = &report->cases;
    report->counts[test->result]++;
    gf_buffer_puts(xml, "    <testcase");
    write_attribute("classname", test->group, xml);
    write_attribute("name", test->name, xml);
    if (test->result == GF_JUNIT_PASS && test->details[0] == '\0') {
        gf_buffer_puts(xml, "/>\n");
        return;
    }
    gf_buffer_printf(xml, ">\n      <%s", elements[test->result]);
    if (test->result != GF_JUNIT_PASS) {
        write_attribute("message", test->message, xml);
    }
    gf_buffer_puts(xml, ">");
    write_escaped(test->details, xml);
    gf_buffer_printf(xml, "</%s>\n    </testcase>\n", elements[test->result]);
}

void gf_junit_write(const gf_junit *report, const char *suite, gf_buffer *xml) {
    const unsigned *counts = report->counts;
    gf_buffer_puts(xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite");
    write_attribute("name", suite, xml);
    gf_buffer_printf(xml, " tests=\"%u\" failures=\"%u\" errors=\"%u\" skipped=\"0\">\n",
                     counts[GF_JUNIT_PASS] + counts[GF_JUNIT_FAILURE] + counts[GF_JUNIT_ERROR],
                     counts[GF_JUNIT_FAILURE], counts[GF_JUNIT_ERROR]);
    gf_buffer_append(xml, report->cases.bytes, report->cases.size);
    gf_buffer_puts(xml, "  </testsuite>\n</testsuites>\n");
    xml->failed |= report->cases.failed;
}

void gf_junit_free(gf_junit *report) {
    gf_buffer_free(&report->cases);
    *report = (gf_junit){0};
}
