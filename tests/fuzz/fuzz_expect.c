/* Grades what it parses, so that an area which was wrongly let through is read out of bounds. */
#include "fuzz/fuzz.h"

#include "expect/expect_grade.h"
#include "run/setup.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const gf_shot shots[GF_EXPECT_REGIONS] = {{.held = {0, 0, 384, 272}},
                                                     {.held = {0, 0, 384, 247}}};
    gf_expect expect;
    gf_error error;
    if (!gf_expect_parse(&expect, bytes, size, &error)) {
        return 0;
    }
    gf_buffer findings = {0};
    for (size_t i = 0; i < expect.count; i++) {
        const gf_expectation *check = &expect.checks[i];
        REQUIRE(check->applies[GF_EXPECT_PAL] || check->applies[GF_EXPECT_NTSC]);
        for (gf_expect_region region = 0; region < GF_EXPECT_REGIONS; region++) {
            if (check->applies[region]) {
                REQUIRE(gf_area_contains(shots[region].held, check->area[region]));
                gf_expectation_grade(check, region, shots, gf_builtin_font, &findings);
            }
        }
    }
    gf_buffer_free(&findings);
    gf_expect_free(&expect);
    return 0;
}
