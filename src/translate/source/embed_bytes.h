/* Bytes that last as long as their job. */
#ifndef GF_TRANSLATE_SOURCE_EMBED_BYTES_H
#define GF_TRANSLATE_SOURCE_EMBED_BYTES_H

#include <stddef.h>
#include <stdint.h>

typedef struct gf_embedded {
    const uint8_t *bytes;
    size_t size;
} gf_embedded;

#endif
