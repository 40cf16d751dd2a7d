#include "fuzz/fuzz.h"

#include "capture/palette.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    gf_palette palette;
    gf_error error;
    if (gf_vpl_parse(&palette, bytes, size, &error)) {
        REQUIRE(palette.count == 16);
        for (int i = 0; i < palette.count; i++) {
            REQUIRE(palette.rgb[i] <= 0xFFFFFF);
        }
    }
    return 0;
}
