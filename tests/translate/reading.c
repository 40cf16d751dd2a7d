#include "translate/reading.h"

#include "translate/source/dialect.h"
#include "translate/source/files.h"
#include "translate/source/preprocess.h"

static void take_steps(gf_job *job, void *context) {
    reading *result = context;
    const uint16_t file = gf_source_add(job, result->source);
    gf_plan plan = {0};
    if (result->last_step == TOKENISE) {
        result->tokens = gf_tokenise(job, (const char *)result->source.bytes, result->source.size,
                                     (gf_spot){1, file, false});
    } else if (result->last_step == PREPROCESS) {
        result->tokens = gf_preprocess(job, file);
    } else {
        const gf_unit unit = gf_read_unit(job, &plan, file);
        gf_unit_text(job, &unit);
        result->tokens = unit.tokens;
    }
}

bool read_source(reading *result, gf_compiler compiler, step last_step, const void *text,
                 size_t size) {
    static const char *const none[] = {NULL};
    /* As one of the stand-ins, so that no #include reaches the disk. */
    *result =
        (reading){.request = {.compiler = compiler, .includes = none, .definitions = none},
                  .job.request = &result->request,
                  .last_step = last_step,
                  .source = {"goldframe's test/game.c", GF_FROM_STAND_IN, size ? text : "", size}};
    return gf_job_run(&result->job, take_steps, result);
}
