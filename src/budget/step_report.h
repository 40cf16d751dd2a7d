/* The tables of a budget's steps, and for a C program those of its functions and lines. */
#ifndef GF_BUDGET_STEP_REPORT_H
#define GF_BUDGET_STEP_REPORT_H

#include "budget/budget.h"

#include <stdio.h>

/* A C program's tables have only the heaviest rows, unless `all`. False if memory is short. */
bool gf_print_steps(const gf_budget *budget, bool all, FILE *out);

#endif
