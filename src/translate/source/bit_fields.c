#include "translate/source/bit_fields.h"

#include <stdlib.h>

enum { UNIT_BITS = 16 };

/* The index of the next of `marks` outside brackets, or of the closing semicolon. */
static size_t find(const gf_tokens *output, size_t at, const char *marks) {
    for (int depth = 0; at + 1 < output->count; at++) {
        if (depth == 0 && gf_token_among(&output->items[at], marks)) {
            break;
        }
        depth += gf_token_among(&output->items[at], "( [ {") -
                 gf_token_among(&output->items[at], ") ] }");
    }
    return at;
}

static bool are_bit_fields(const gf_tokens *output, size_t first) {
    return gf_token_is(&output->items[find(output, first, ": ,")], ":");
}

void gf_make_bit_fields_unsigned(gf_rewriter *rewriter, size_t first) {
    const gf_tokens *output = &rewriter->output;
    for (size_t at = first; at < output->count; at = find(output, at, ",") + 1) {
        if (!are_bit_fields(output, at)) {
            return;
        }
    }
    gf_token *type = NULL;
    for (gf_token *word = output->items + first; !gf_token_is(word, ":"); word++) {
        if (gf_token_among(word, "signed unsigned int")) {
            word->text = "";
            type = word;
        }
    }
    if (type != NULL) {
        type->text = "unsigned";
    }
}

/* 0 for a width that is no plain number. Such a field begins a new unit. */
static unsigned long width_of(const gf_tokens *output, size_t colon, size_t end) {
    return end == colon + 2 ? strtoul(output->items[colon + 1].text, NULL, 0) : 0;
}

void gf_pad_bit_fields(gf_rewriter *rewriter, size_t first, unsigned *bits) {
    const gf_tokens *output = &rewriter->output;
    for (size_t at = first; at < output->count;) {
        const size_t colon = find(output, at, ": ,");
        const size_t end = find(output, colon, ",");
        gf_token *start = &output->items[at];
        const unsigned long width = width_of(output, colon, end);
        if (*bits != 0 && (width == 0 || width > UNIT_BITS - *bits)) {
            start->text =
                gf_job_format(rewriter->job, at == first ? "unsigned : %u; %s" : ": %u, %s",
                              UNIT_BITS - *bits, start->text);
            *bits = 0;
        }
        *bits = (unsigned)((*bits + width) % UNIT_BITS);
        at = end + 1;
    }
}
