/* Dumps, PNGs and snapshots. */
#include "fuzz/fuzz.h"

#include "capture/capture.h"

#include <goldframe/c64.h>

#include <string.h>

/* A snapshot's 64 KB of RAM would slow the fuzzer and teach it nothing, so it is added here. */
static gf_buffer with_ram(const uint8_t *bytes, size_t size) {
    static const uint8_t module[22 + 4 + GF_RAM_SIZE] = {'C', '6',       '4', 'M', 'E',
                                                         'M', [18] = 26, 0,   1};
    gf_buffer file = {0};
    gf_buffer_append(&file, bytes, size);
    if (size > 4 && memcmp(bytes, "VICE", 4) == 0) {
        gf_buffer_append(&file, module, sizeof module);
    }
    return file;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    gf_capture *capture = malloc(sizeof *capture);
    gf_buffer file = with_ram(bytes, size);
    gf_error error;
    REQUIRE(capture != NULL);
    if (gf_capture_read(capture, &(gf_capture_hints){.machine = &gf_c64}, file.bytes, file.size,
                        &error)) {
        const gf_screenshot *shot = &capture->shot;
        REQUIRE(capture->has_memory || capture->has_picture);
        REQUIRE(!capture->has_picture || (shot->picture.width == shot->view.width &&
                                          shot->picture.height == shot->view.height));
        gf_capture_locate(capture, &capture->memory.screen);
        gf_capture_free(capture);
    }
    gf_buffer_free(&file);
    free(capture);
    return 0;
}
