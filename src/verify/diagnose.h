/* Looks for what explains a mismatch. */
#ifndef GF_VERIFY_DIAGNOSE_H
#define GF_VERIFY_DIAGNOSE_H

#include "verify/verdict.h"

bool gf_diagnose(gf_verdict *verdict, bool region_open, gf_error *error);
/* The fault's name, or the cause's, such as "no-fault" or "other-tick". */
const char *gf_diagnosis_name(const gf_diagnosis *diagnosis);

#endif
