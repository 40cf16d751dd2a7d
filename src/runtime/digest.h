/* Names a content in 64 bits, with FNV-1a. */
#ifndef GF_RUNTIME_DIGEST_H
#define GF_RUNTIME_DIGEST_H

#include <stddef.h>
#include <stdint.h>

#define GF_DIGEST_START UINT64_C(0xCBF29CE484222325)

/* Continues `digest` with these bytes, and with their number, so that two parts cannot run into
 * each other. */
static inline uint64_t gf_digest(uint64_t digest, const void *bytes, size_t size) {
    const uint64_t prime = 0x100000001B3U;
    for (size_t i = 0; i < size; i++) {
        digest = (digest ^ ((const uint8_t *)bytes)[i]) * prime;
    }
    return (digest ^ (size << 8 | 0xFF)) * prime;
}

#endif
