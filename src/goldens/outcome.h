/* What became of one moment of a fixture. */
#ifndef GF_GOLDENS_OUTCOME_H
#define GF_GOLDENS_OUTCOME_H

typedef enum gf_outcome {
    GF_CASE_MATCHES,
    GF_CASE_DIFFERS,
    GF_CASE_MISSING,
    GF_CASE_CREATED,  /* it was missing, so nothing has been compared yet */
    GF_CASE_DOUBTFUL, /* its picture is not modelled exactly, and the fixture does not allow that */
    GF_CASE_ORPHANED,
    GF_CASE_BROKEN, /* a file could not be read or written, or the model failed */
    GF_CASE_ACCEPTED,
    GF_CASE_UNCHANGED,
    GF_CASE_OUTCOMES,
} gf_outcome;

#endif
