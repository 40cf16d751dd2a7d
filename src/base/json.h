/* JSON in and out, through Jansson. */
#ifndef GF_BASE_JSON_H
#define GF_BASE_JSON_H

#include "base/buffer.h"

#include <jansson.h>

/* Returns a new reference, or NULL with the line and column in the error. */
json_t *gf_json_parse(const void *bytes, size_t size, gf_error *error);
/* Appends the value and a newline, and releases it. NULL, from a failed json_pack, fails the
 * buffer. */
void gf_json_write(json_t *value, gf_buffer *text);
/* A string, or JSON's null if the bytes are not UTF-8, as a file's name need not be. */
json_t *gf_json_text(const char *text);

#endif
