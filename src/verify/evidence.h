/* The differences between a capture and the model at the verdict's moment. */
#ifndef GF_VERIFY_EVIDENCE_H
#define GF_VERIFY_EVIDENCE_H

#include "verify/verdict.h"

bool gf_gather_evidence(gf_verdict *verdict, gf_error *error);
/* Appends; a failure sets `failed`. */
bool gf_verdict_write_diff(gf_verdict *verdict, gf_buffer *png, gf_error *error);

#endif
