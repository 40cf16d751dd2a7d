/* Runs the steps that read a dialect on text in memory. */
#ifndef TESTS_TRANSLATE_READING_H
#define TESTS_TRANSLATE_READING_H

#include "translate/source/token.h"

typedef enum step { TOKENISE, PREPROCESS, REWRITE } step;

typedef struct reading {
    gf_request request;
    gf_job job;
    step last_step;
    gf_source_file source;
    gf_tokens tokens;
} reading;

/* False with result->job.error if the text is refused. Free result->job either way. */
bool read_source(reading *result, gf_compiler compiler, step last_step, const void *text,
                 size_t size);

#endif
