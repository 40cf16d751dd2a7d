/* Writing command lines, for a person to paste or for the system to start. */
#ifndef GF_PLATFORM_SHELL_H
#define GF_PLATFORM_SHELL_H

#include "base/buffer.h"

/* Appends it as one word of a command on this system, in quotes if it needs them. */
void gf_buffer_put_word(gf_buffer *buffer, const char *word);

#endif
