#include "platform/shell.h"

#include "platform/host.h"

#include <string.h>

#define PLAIN "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:"

static void quote_for_unix(gf_buffer *buffer, const char *word) {
    gf_buffer_puts(buffer, "'");
    for (const char *at = word; *at != '\0'; at++) {
        /* This ends the quotes and gives the mark; then they open again. */
        gf_buffer_puts(buffer, *at == '\'' ? "'\\'" : "");
        gf_buffer_append(buffer, at, 1);
    }
    gf_buffer_puts(buffer, "'");
}

/* Backslashes stand for themselves, except before a quote, where they are doubled. */
static void quote_for_windows(gf_buffer *buffer, const char *word) {
    gf_buffer_puts(buffer, "\"");
    for (const char *at = word; *at != '\0'; at++) {
        const char after_backslashes = at[strspn(at, "\\")];
        gf_buffer_puts(buffer, after_backslashes == '"' || after_backslashes == '\0' ? "\\" : "");
        gf_buffer_append(buffer, at, 1);
    }
    gf_buffer_puts(buffer, "\"");
}

void gf_buffer_put_word(gf_buffer *buffer, const char *word) {
    if (word[0] != '\0' && word[strspn(word, GF_ON_WINDOWS ? PLAIN "\\" : PLAIN ",@")] == '\0') {
        gf_buffer_puts(buffer, word);
    } else if (GF_ON_WINDOWS) {
        quote_for_windows(buffer, word);
    } else {
        quote_for_unix(buffer, word);
    }
}
