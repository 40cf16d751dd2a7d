/* Stands in for libFuzzer: gives a target each file named, whole and cut short. */
#include "fuzz/fuzz.h"

#include "platform/files.h"

#include <string.h>

enum { CUTS = 32 };

/* In a block of just that size, so that AddressSanitizer sees a read past the end. */
static void replay(const uint8_t *bytes, size_t size) {
    uint8_t *copy = malloc(GF_MAX(size, 1U));
    REQUIRE(copy != NULL);
    memcpy(copy, bytes, size);
    LLVMFuzzerTestOneInput(copy, size);
    free(copy);
}

int main(int argc, char **argv) {
    REQUIRE(argc > 1); /* a target without seeds would test nothing */
    for (int i = 1; i < argc; i++) {
        fprintf(stderr, "%s\n", argv[i]);
        gf_buffer contents = {0};
        gf_error error;
        REQUIRE(gf_file_read(argv[i], &contents, &error));
        for (size_t cut = 0; cut <= CUTS; cut++) {
            replay(contents.bytes, contents.size * cut / CUTS);
        }
        gf_buffer_free(&contents);
    }
    return EXIT_SUCCESS;
}
