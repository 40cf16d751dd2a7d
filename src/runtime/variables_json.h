/* A C program's variables and their types as JSON. docs/reference.md has the layout. */
#ifndef GF_RUNTIME_VARIABLES_JSON_H
#define GF_RUNTIME_VARIABLES_JSON_H

#include "run/report.h"
#include "runtime/variables.h"

/* Fills the report's `values` and `types`. */
void gf_variables_to_json(gf_scope scope, gf_report *report);

#endif
