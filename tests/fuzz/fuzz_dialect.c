#include "fuzz/fuzz.h"

#include "translate/reading.h"

/* Any text is rewritten or refused with a place in it, under both compilers. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    for (int compiler = GF_OSCAR64; compiler <= GF_CC65; compiler++) {
        reading result;
        if (!read_source(&result, (gf_compiler)compiler, REWRITE, bytes, size)) {
            REQUIRE(strchr(result.job.error.message, ':') != NULL);
        }
        gf_job_free(&result.job);
    }
    return 0;
}
