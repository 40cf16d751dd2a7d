#include "base/error.h"

#include <stdio.h>

void gf_make_printable(char *string) {
    for (unsigned char *at = (unsigned char *)string; *at != 0; at++) {
        if (*at < 0x20 || *at == 0x7F) {
            *at = '?';
        } else if (at[0] == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0) { /* C1 controls */
            at[0] = at[1] = '?';
        }
    }
}

void gf_error_vset(gf_error *error, const char *format, va_list arguments) {
    /* Not formatted in place: an argument may be the old message. */
    gf_error next;
    vsnprintf(next.message, sizeof next.message, format, arguments);
    gf_make_printable(next.message);
    *error = next;
}

bool gf_error_set(gf_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    gf_error_vset(error, format, arguments);
    va_end(arguments);
    return false;
}

bool gf_error_prefix(gf_error *error, const char *format, ...) {
    gf_error context;
    va_list arguments;
    va_start(arguments, format);
    gf_error_vset(&context, format, arguments);
    va_end(arguments);
    return gf_error_set(error, "%s: %s", context.message, error->message);
}
