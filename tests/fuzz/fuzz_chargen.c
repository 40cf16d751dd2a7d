#include "fuzz/fuzz.h"

#include "run/setup.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    uint8_t chargen[GF_CHARGEN_SIZE];
    gf_error error;
    const bool parsed = gf_chargen_parse(chargen, bytes, size, &error);
    REQUIRE(parsed == (size == 2048 || size == 2050 || size == 4096 || size == 4098));
    REQUIRE(!parsed || chargen[GF_CHARGEN_SIZE - 1] == bytes[size - 1]);
    return 0;
}
