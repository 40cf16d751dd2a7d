/* A budget as text for a person, and as CSV. */
#ifndef GF_BUDGET_BUDGET_REPORT_H
#define GF_BUDGET_BUDGET_REPORT_H

#include "budget/budget.h"

#include <stdio.h>

/* `all` gives every function and line of a C program. False if memory is short. */
bool gf_budget_print(const gf_budget *budget, bool all, FILE *out);
/* The report's line that says that its figures are estimates, if they are. */
void gf_budget_print_caveat(const gf_budget *budget, FILE *out);
void gf_budget_print_csv_header(const gf_budget *budget, bool all, FILE *out);
/* The tick just run. */
void gf_budget_print_csv_row(const gf_budget *budget, bool all, FILE *out);

#endif
