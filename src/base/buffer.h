/* Growing bytes, for what is read or about to be written. Zeroed, it is empty. */
#ifndef GF_BASE_BUFFER_H
#define GF_BASE_BUFFER_H

#include <goldframe/error.h>

#include <stddef.h>
#include <stdint.h>

/* Once anything is appended, a NUL follows the last byte. A failed allocation sets `failed` and
 * drops what follows, so a writer checks once, at the end. */
typedef struct gf_buffer {
    uint8_t *bytes;
    size_t size, capacity;
    bool failed;
} gf_buffer;

void gf_buffer_append(gf_buffer *buffer, const void *bytes, size_t size);
void gf_buffer_puts(gf_buffer *buffer, const char *text);
void gf_buffer_printf(gf_buffer *buffer, const char *format, ...) GF_PRINTF(2);
const char *gf_buffer_text(const gf_buffer *buffer); /* "" when empty */
void gf_buffer_free(gf_buffer *buffer);              /* and leaves it empty */

#endif
