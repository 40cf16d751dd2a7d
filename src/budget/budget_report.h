/* A budget as text for a person, and as CSV. */
#ifndef GF_BUDGET_BUDGET_REPORT_H
#define GF_BUDGET_BUDGET_REPORT_H

#include "budget/budget.h"

#include <stdio.h>

void gf_budget_print(const gf_budget *budget, FILE *out);
/* `with_steps` adds a column for the cycles of each step. */
void gf_budget_print_csv_header(const gf_budget *budget, bool with_steps, FILE *out);
/* The tick just run. */
void gf_budget_print_csv_row(const gf_budget *budget, bool with_steps, FILE *out);

#endif
