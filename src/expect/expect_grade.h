/* The eight checks of expect.json. */
#ifndef GF_EXPECT_EXPECT_GRADE_H
#define GF_EXPECT_EXPECT_GRADE_H

#include "expect/expect_shot.h"

/* Whether the check reads characters, and so needs a character set. */
bool gf_expectation_reads(const gf_expectation *check);

typedef struct gf_legibility {
    int inked, unreadable; /* cells */
} gf_legibility;

/* Adds the cells of a check that reads characters. */
void gf_legibility_add(gf_legibility *total, const gf_shot *shot, gf_area cells,
                       const uint8_t *charset);

/* Grades one region, whose shot must hold the check's area; `same` reads both. Appends what it
 * found to `finding`. */
bool gf_expectation_grade(const gf_expectation *check, gf_expect_region region,
                          const gf_shot shots[GF_EXPECT_REGIONS], const uint8_t *charset,
                          gf_buffer *finding);

#endif
