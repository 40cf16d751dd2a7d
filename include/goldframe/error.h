/* How goldframe reports failure: a function returns false or NULL and leaves a sentence here. */
#ifndef GOLDFRAME_ERROR_H
#define GOLDFRAME_ERROR_H

#include <stdbool.h>

/* To MinGW's gcc, printf means Microsoft's. goldframe formats as C99 does everywhere. */
#if defined(__MINGW32__) && !defined(__clang__)
#define GF_FORMAT_STYLE gnu_printf
#else
#define GF_FORMAT_STYLE printf
#endif

#if defined(__GNUC__)
#define GF_PRINTF(format_index) \
    __attribute__((format(GF_FORMAT_STYLE, format_index, (format_index) + 1)))
#else
#define GF_PRINTF(format_index)
#endif

typedef struct gf_error {
    char message[768];
} gf_error;

/* Writes the message, with control characters made harmless. Always returns false. */
bool gf_error_set(gf_error *error, const char *format, ...) GF_PRINTF(2);

#endif
