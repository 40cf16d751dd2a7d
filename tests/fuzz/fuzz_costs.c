#include "fuzz/fuzz.h"
#include "fuzz/sample_model.h"

#include "run/costs.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    uint32_t cycles[2][3] = {{0}};
    gf_costs costs = {.cycles = cycles[0]};
    gf_costs again = {.cycles = cycles[1]};
    gf_error error;
    if (gf_costs_parse(&costs, &sample_model, bytes, size, false, &error)) {
        gf_buffer text = {0};
        gf_costs_write(&costs, &sample_model, NULL, &text);
        REQUIRE(gf_costs_parse(&again, &sample_model, text.bytes, text.size, true, &error));
        REQUIRE(memcmp(again.cycles, costs.cycles, sizeof cycles[0]) == 0);
        gf_buffer_free(&text);
    }
    return 0;
}
