/* Building error messages from the inside out. */
#ifndef GF_BASE_ERROR_H
#define GF_BASE_ERROR_H

#include <goldframe/error.h>

#include <stdarg.h>

#if defined(__GNUC__)
__attribute__((format(GF_FORMAT_STYLE, 2, 0)))
#endif
void gf_error_vset(gf_error *error, const char *format, va_list arguments);
/* Puts "CONTEXT: " before the message, such as a file name. Always returns false. */
bool gf_error_prefix(gf_error *error, const char *format, ...) GF_PRINTF(2);
/* Replaces control characters with '?', so that a user's text cannot steer the terminal. */
void gf_make_printable(char *string);

#endif
