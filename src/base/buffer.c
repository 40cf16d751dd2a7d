#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(gf_buffer *buffer, size_t more) {
    if (buffer->failed) {
        return false;
    }
    if (buffer->size + more < buffer->capacity) {
        return true;
    }
    const size_t capacity = 2 * buffer->size + more + 256;
    uint8_t *bytes = realloc(buffer->bytes, capacity);
    if (bytes == NULL) {
        buffer->failed = true;
        return false;
    }
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return true;
}

void gf_buffer_append(gf_buffer *buffer, const void *bytes, size_t size) {
    if (!make_room(buffer, size)) {
        return;
    }
    if (size > 0) {
        memcpy(buffer->bytes + buffer->size, bytes, size);
    }
    buffer->size += size;
    buffer->bytes[buffer->size] = 0;
}

void gf_buffer_puts(gf_buffer *buffer, const char *text) {
    gf_buffer_append(buffer, text, strlen(text));
}

void gf_buffer_printf(gf_buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (make_room(buffer, length)) {
        va_start(arguments, format);
        vsnprintf((char *)buffer->bytes + buffer->size, length + 1, format, arguments);
        va_end(arguments);
        buffer->size += length;
    }
}

const char *gf_buffer_text(const gf_buffer *buffer) {
    return buffer->bytes != NULL ? (const char *)buffer->bytes : "";
}

void gf_buffer_free(gf_buffer *buffer) {
    free(buffer->bytes);
    *buffer = (gf_buffer){0};
}
