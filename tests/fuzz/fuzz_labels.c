#include "fuzz/fuzz.h"
#include "vice/program.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    uint16_t address;
    gf_error error = {""};
    REQUIRE(gf_label_find(bytes, size, "tick", &address, &error) || error.message[0] != '\0');
    return 0;
}
