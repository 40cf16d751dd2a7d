/* Writing all of a buffer to an open stream, for the rest of this folder. */
#ifndef GF_PLATFORM_WRITING_H
#define GF_PLATFORM_WRITING_H

#include "base/buffer.h"

#include <stdio.h>

static inline bool gf_write_all(FILE *file, const gf_buffer *contents) {
    return fwrite(gf_buffer_text(contents), 1, contents->size, file) == contents->size &&
           fflush(file) == 0;
}

/* Takes NULL, for a file that could not be opened. */
static inline bool gf_write_and_close(FILE *file, const gf_buffer *contents) {
    if (file == NULL) {
        return false;
    }
    const bool written = gf_write_all(file, contents);
    return fclose(file) == 0 && written;
}

#endif
