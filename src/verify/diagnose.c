#include "verify/diagnose.h"

#include "verify/estimated.h"

/* Ticks to either side of one that was given. */
enum { NEAR = 3, FAR = 600 };

static gf_range widened(gf_range range, uint64_t reach) {
    if (range.kind == GF_AT_TICK) {
        range.first = range.first > reach ? range.first - reach : 0;
        range.last += reach;
    }
    return range;
}

static void add(gf_verdict *verdict, gf_diagnosis diagnosis) {
    if (verdict->diagnosis_count < GF_MAX_DIAGNOSES) {
        verdict->diagnoses[verdict->diagnosis_count++] = diagnosis;
    }
}

/* A variation that breaks the model explains nothing. */
static void consider(gf_verdict *verdict, const gf_setup *setup, gf_range range,
                     gf_diagnosis diagnosis) {
    gf_attempt attempt = {0};
    gf_error unused;
    if (gf_trial_try(&verdict->trial, setup, range, &attempt, &unused) && attempt.finding.found) {
        /* Of ticks that look alike, the one that was asked about. */
        const uint64_t asked = verdict->range.kind == GF_AT_TICK ? verdict->range.first : 0;
        diagnosis.tick =
            (uint32_t)GF_MIN(GF_MAX(asked, attempt.finding.tick), attempt.finding.last_alike);
        add(verdict, diagnosis);
    }
    gf_setup_release(attempt.setup);
}

static void consider_faults(gf_verdict *verdict, gf_setup *varied, gf_range range) {
    const gf_model *model = varied->model;
    const unsigned given = varied->config.fault;
    for (unsigned fault = 0; fault <= gf_fault_count(model); fault++) {
        varied->config.fault = fault;
        if (fault != given) {
            consider(
                verdict, varied, range,
                (gf_diagnosis){GF_CAUSE_FAULT, .fault = fault ? &model->faults[fault - 1] : NULL});
        }
    }
    varied->config.fault = given;
}

static void consider_regions(gf_verdict *verdict, gf_setup *varied) {
    const gf_region *given = varied->config.region;
    const uint32_t nearest = verdict->attempt.finding.tick;
    /* A C program is too slow for its whole range to be searched in each. */
    const bool only_near =
        varied->model->game != NULL && verdict->range.first != verdict->range.last;
    const gf_range range =
        only_near ? widened((gf_range){GF_AT_TICK, nearest, nearest}, NEAR) : verdict->range;
    for (const gf_region *region = varied->config.machine->regions; region->name; region++) {
        varied->config.region = region;
        if (region != given && region->variant_of == NULL && region != given->variant_of) {
            consider(verdict, varied, range, (gf_diagnosis){GF_CAUSE_REGION, .region = region});
        }
    }
    varied->config.region = given;
}

/* The simplest explanation first; the others are tried only without one. */
bool gf_diagnose(gf_verdict *verdict, bool region_open, gf_error *error) {
    const gf_range range = verdict->range;
    const gf_finding *nearest = &verdict->attempt.finding;
    const bool one_tick = range.kind == GF_AT_TICK && range.first == range.last;
    const int *count = &verdict->diagnosis_count;
    gf_setup *varied = gf_setup_copy(verdict->trial.setup, error);
    if (varied == NULL) {
        return false;
    }
    if (one_tick) {
        consider(verdict, varied, widened(range, NEAR), (gf_diagnosis){.cause = GF_CAUSE_TICK});
    }
    if (*count == 0) {
        consider_faults(verdict, varied, widened(range, one_tick ? NEAR : 0));
    }
    if (*count == 0 && verdict->is_shifted) {
        add(verdict, verdict->shifted);
    }
    if (*count == 0 && region_open && verdict->capture.has_memory) {
        consider_regions(verdict, varied);
    }
    if (*count == 0 && nearest->mid_tick && !verdict->attempt.only_frame_differs) {
        add(verdict, (gf_diagnosis){GF_CAUSE_MID_TICK, .tick = nearest->tick});
    }
    if (*count == 0 && one_tick) {
        gf_range far = widened(range, FAR);
        if (varied->model->game != NULL) {
            far.last = gf_last_tick_of_program(varied, range.last, far.last);
        }
        consider(verdict, varied, far, (gf_diagnosis){.cause = GF_CAUSE_TICK});
    }
    gf_setup_release(varied);
    return true;
}

const char *gf_diagnosis_name(const gf_diagnosis *diagnosis) {
    static const char *const names[] = {"no-fault", "other-tick", "other-region",
                                        "mid-tick", "shifted",    "scrolled"};
    return diagnosis->fault != NULL ? diagnosis->fault->name : names[diagnosis->cause];
}
