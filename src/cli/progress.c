#include "cli/progress.h"

#include "estimates/spread_report.h"
#include "platform/files.h"

enum { NOT_SHOWN = -1, NO_TERMINAL = -2 };

static void report(void *meter, uint64_t done, uint64_t total) {
    gf_meter_update(meter, done, total);
}

void gf_meter_start(gf_meter *meter, const char *label) {
    *meter = (gf_meter){.progress = {report, meter},
                        .label = label,
                        .started = time(NULL),
                        .shown = gf_is_terminal(stderr) ? NOT_SHOWN : NO_TERMINAL};
}

void gf_meter_update(gf_meter *meter, uint64_t done, uint64_t total) {
    if (meter->shown == NO_TERMINAL || done >= total) {
        return;
    }
    const int percent = (int)(done * 100 / total);
    if (percent != meter->shown && difftime(time(NULL), meter->started) > 1) {
        fprintf(stderr, "\r%s: %3d%%", meter->label, percent);
        meter->shown = percent;
    }
}

void gf_meter_clear(gf_meter *meter) {
    if (meter->shown >= 0) {
        fputs("\r\033[K", stderr);
        meter->shown = NOT_SHOWN;
    }
}

void gf_warn_of_doubt(const gf_doubt *doubt) {
    if (doubt != NULL && doubt->what != NULL) {
        fprintf(stderr,
                "warning: %s at line %u, cycle %u of frame %u is not modelled exactly; the real "
                "machine may differ from there on\n",
                doubt->what, doubt->line, doubt->cycle, doubt->frame);
    }
}

void gf_warn_of_spread(const gf_spread *spread) {
    gf_buffer text = {0};
    gf_spread_write_warning(spread, &text);
    fputs(gf_buffer_text(&text), stderr);
    gf_buffer_free(&text);
}
