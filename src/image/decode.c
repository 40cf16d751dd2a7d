#include "image/decode.h"

#include "base/limits.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#pragma GCC diagnostic ignored \
    "-Wunused-function" /* stb_image declares one that it never defines */

/* A small file can inflate without end. No picture within the limit needs more than this. */
static void *grow(void *block, size_t size) {
    const size_t most = (size_t)GF_MAX_PICTURE_SIDE * GF_MAX_PICTURE_SIDE * 4 * GF_RGBA_SIZE;
    return size <= most ? realloc(block, size) : NULL;
}

/* Static, so that a game can have an stb_image of its own. */
#define STB_IMAGE_STATIC
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ONLY_PNG
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_MAX_DIMENSIONS GF_MAX_PICTURE_SIDE
#define STBI_MALLOC(size) calloc(1, size)
#define STBI_REALLOC grow
#define STBI_FREE free
#define STBI_ASSERT(condition) ((void)0) /* some are about the file, which is refused anyway */
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb_image.h>

typedef struct source {
    const uint8_t *bytes;
    size_t left;
    bool overrun; /* stb_image would take what is missing for zeros */
} source;

static void skip_bytes(void *context, int count) {
    source *s = context;
    const size_t skipped = GF_MIN((size_t)count, s->left);
    s->overrun |= skipped == 0 && count > 0;
    s->bytes += skipped;
    s->left -= skipped;
}

static int take_bytes(void *context, char *bytes, int count) {
    source *s = context;
    const size_t taken = GF_MIN((size_t)count, s->left);
    memcpy(bytes, s->bytes, taken);
    skip_bytes(s, count);
    return (int)taken;
}

static int is_at_end(void *context) {
    return ((const source *)context)->left == 0;
}

static bool starts_with(const uint8_t *bytes, size_t size, const char *signature) {
    return size >= strlen(signature) && memcmp(bytes, signature, strlen(signature)) == 0;
}

static uint32_t read_32(const uint8_t *at) {
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

/* stb_image ignores a PNG's checksums, so a damaged file could pass for another picture. */
static bool check_chunks(const uint8_t *bytes, size_t size, gf_error *error) {
    enum { SIGNATURE = 8, FIELD = 4, OVERHEAD = 3 * FIELD };
    for (size_t at = SIGNATURE;; at += OVERHEAD + read_32(bytes + at)) {
        if (size < at + OVERHEAD || read_32(bytes + at) > size - at - OVERHEAD) {
            return gf_error_set(error, "a damaged PNG: the file is cut short");
        }
        const uint8_t *chunk = bytes + at + FIELD;
        const uint32_t length = FIELD + read_32(bytes + at);
        const bool is_critical = chunk[0] < 'a';
        if (is_critical && crc32(0, chunk, length) != read_32(chunk + length)) {
            return gf_error_set(error, "a damaged PNG: the chunk at byte %zu fails its checksum",
                                at);
        }
        if (memcmp(chunk, "IEND", FIELD) == 0) {
            return true;
        }
    }
}

static bool explain(gf_rgba *rgba, const source *s, gf_error *error) {
    const char *reason = rgba->pixels == NULL ? stbi_failure_reason() : NULL;
    reason = reason != NULL ? reason : "";
    if (strcmp(reason, "unknown image type") == 0) {
        rgba->is_picture = false;
        return gf_error_set(error, "not a PNG, BMP or GIF");
    }
    if (strcmp(reason, "too large") == 0) {
        return gf_error_set(error, "the picture is past the limit of %d pixels a side",
                            GF_MAX_PICTURE_SIDE);
    }
    if (strcmp(reason, "outofmem") == 0) {
        return gf_error_set(error, "out of memory");
    }
    if (strncmp(reason, "BMP ", 4) == 0) {
        return gf_error_set(error, "a compressed BMP (%s); save it uncompressed, or as a PNG",
                            reason + 4);
    }
    return gf_error_set(error, "a damaged picture: %s",
                        s->overrun          ? "the file is cut short"
                        : reason[0] != '\0' ? reason
                                            : "it has no pixels");
}

bool gf_decode(gf_rgba *rgba, const uint8_t *bytes, size_t size, gf_error *error) {
    static const stbi_io_callbacks callbacks = {take_bytes, skip_bytes, is_at_end};
    source s = {bytes != NULL ? bytes : (const uint8_t *)"", size, false};
    *rgba = (gf_rgba){.is_picture = true};
    if (starts_with(s.bytes, size, "\xFF\xD8\xFF")) {
        return gf_error_set(error, "a JPEG picture, whose compression blurs the pixels; have the "
                                   "emulator save a PNG, BMP or GIF");
    }
    if (starts_with(s.bytes, size, "\x89PNG") && !check_chunks(s.bytes, size, error)) {
        return false;
    }
    rgba->pixels =
        stbi_load_from_callbacks(&callbacks, &s, &rgba->width, &rgba->height, NULL, GF_RGBA_SIZE);
    if (rgba->pixels != NULL && !s.overrun && rgba->width > 0 && rgba->height > 0) {
        return true;
    }
    explain(rgba, &s, error);
    free(rgba->pixels);
    rgba->pixels = NULL;
    return false;
}
