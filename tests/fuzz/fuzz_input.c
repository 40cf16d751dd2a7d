#include "fuzz/fuzz.h"

#include "run/input.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    gf_input input = {0};
    gf_input again = {0};
    gf_buffer text = {0};
    gf_error error;
    if (gf_input_parse(&input, bytes, size, &error)) {
        gf_input_write(&input, &text);
        REQUIRE(gf_input_parse(&again, text.bytes, text.size, &error));
        REQUIRE(again.count == input.count);
        for (size_t i = 0; i < input.count; i++) {
            REQUIRE(again.changes[i].tick == input.changes[i].tick);
            REQUIRE(gf_controls_equal(gf_input_at(&again, input.changes[i].tick),
                                      input.changes[i].controls));
        }
    }
    gf_buffer_free(&text);
    gf_input_free(&again);
    gf_input_free(&input);
    return 0;
}
