#include "fuzz/fuzz.h"

#include "compare/compare.h"

#include <goldframe/atari.h>
#include <goldframe/c64.h>
#include <goldframe/sam.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const gf_machine *const machines[] = {&gf_c64, &gf_atari, &gf_sam, NULL};
    gf_golden *goldens = malloc(2 * sizeof *goldens);
    gf_buffer text = {0};
    gf_error error;
    REQUIRE(goldens != NULL);
    if (gf_golden_parse(&goldens[0], machines, bytes, size, &error)) {
        gf_golden_write(&goldens[0], &text);
        REQUIRE(gf_golden_parse(&goldens[1], machines, text.bytes, text.size, &error));
        REQUIRE(!gf_goldens_differ(&goldens[0], &goldens[1], &text));
        gf_golden_free(&goldens[0]);
        gf_golden_free(&goldens[1]);
    }
    gf_buffer_free(&text);
    free(goldens);
    return 0;
}
