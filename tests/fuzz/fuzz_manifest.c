#include "fuzz/fuzz.h"

#include "goldens/manifest.h"

#include <string.h>

static gf_buffer written(const gf_manifest *manifest) {
    gf_buffer text = {0};
    for (size_t i = 0; i < manifest->count; i++) {
        gf_fixture_write(&manifest->fixtures[i], &text);
    }
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    gf_manifest manifest;
    gf_manifest again;
    gf_error error;
    if (gf_manifest_parse(&manifest, bytes, size, &error)) {
        gf_buffer first = written(&manifest);
        REQUIRE(gf_manifest_parse(&again, first.bytes, first.size, &error));
        gf_buffer second = written(&again);
        REQUIRE(again.count == manifest.count);
        REQUIRE(strcmp(gf_buffer_text(&first), gf_buffer_text(&second)) == 0);
        gf_manifest_free(&again);
        gf_manifest_free(&manifest);
        gf_buffer_free(&first);
        gf_buffer_free(&second);
    }
    return 0;
}
