#include "fuzz/fuzz.h"
#include "vice/program.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    gf_program program;
    gf_error error;
    if (gf_program_parse(&program, bytes, size, &error)) {
        REQUIRE(program.load_address + program.size <= 0x10000);
        REQUIRE(program.entry >= GF_NO_ADDRESS && program.entry <= UINT16_MAX);
        REQUIRE(program.tick == GF_NO_ADDRESS ||
                (size_t)(program.tick - program.load_address) < program.size);
    }
    return 0;
}
