/* One moment against its two goldens, the text and the picture. */
#ifndef GF_GOLDENS_FIXTURE_CASE_H
#define GF_GOLDENS_FIXTURE_CASE_H

#include "estimates/spread.h"
#include "goldens/outcome.h"
#include "run/still.h"

/* Free its details. */
typedef struct gf_case_result {
    gf_outcome outcome;
    gf_error summary;  /* one line; "" if there is nothing to say */
    gf_buffer details; /* whole lines */
} gf_case_result;

/* Whether this is a CI run, in which a missing golden must stay missing. */
bool gf_in_ci(void);

/* `stem` is the goldens' path without its ending. A golden that exists is never written. One that
 * is missing is, if `may_create` and the other does not differ; all else becomes a candidate.
 * Nothing is written unless `witness`, if given, shows the same; see gf_still_repeats. */
void gf_case_test(const gf_still *still, gf_run *witness, const char *stem, bool may_create,
                  gf_case_result *result);
/* The same with only a text golden, for a still that has no picture. */
void gf_case_test_text(const gf_still *still, const char *stem, bool may_create,
                       gf_case_result *result);
/* Writes each golden that does not match. */
void gf_case_replace(const gf_still *still, gf_run *witness, const char *stem,
                     gf_case_result *result);
/* Moves the candidates over the goldens. False if there are none. */
bool gf_case_accept(const char *stem, gf_case_result *result);

/* For finding what of a case's goldens depends on estimated costs. */
gf_spread *gf_case_spread_new(const gf_setup *setup, gf_error *error);
/* The first doubt in the still's picture, or NULL. */
const gf_doubt *gf_case_doubt(const gf_still *still);

#endif
