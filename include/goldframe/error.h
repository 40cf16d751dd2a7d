/* How goldframe reports failure: a function returns false or NULL and leaves a sentence here. */
#ifndef GOLDFRAME_ERROR_H
#define GOLDFRAME_ERROR_H

#include <stdbool.h>

#if defined(__GNUC__)
#define GF_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define GF_PRINTF(format_index)
#endif

typedef struct gf_error {
    char message[768];
} gf_error;

/* Writes the message, with control characters made harmless. Always returns false. */
bool gf_error_set(gf_error *error, const char *format, ...) GF_PRINTF(2);

#endif
