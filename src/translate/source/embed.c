#include "translate/source/embed.h"

#include "base/limits.h"
#include "translate/source/embed_packing.h"
#include "translate/source/embed_pads.h"
#include "translate/source/files.h"
#include "translate/source/literals.h"

enum { MEMORY_SIZE = 0x10000, MOST_TO_PACK = 1 << 20 };

typedef struct embedding {
    uint64_t limit, offset;
    gf_pad_part part;     /* GF_PAD_PARTS for a plain file */
    const gf_token *form; /* the last of lzo, rle and word, or NULL */
    uint16_t file;
} embedding;

static void read_word(gf_job *job, gf_spot spot, const gf_token *word, embedding *asked) {
    if (gf_token_among(word, "lzo rle word")) {
        asked->form = word;
        return;
    }
    gf_output known = {0};
    for (int part = 0; part < GF_PAD_PARTS; part++) {
        if (gf_token_is(word, gf_pad_part_names[part])) {
            asked->part = (gf_pad_part)part;
            return;
        }
        gf_print(job, &known, ", %s", gf_pad_part_names[part]);
    }
    gf_job_fail(job, spot,
                "#embed cannot do '%s'; after a limit and an offset, it knows lzo, rle, word%s",
                word->text, known.items);
}

static embedding read_directive(gf_job *job, const gf_token *tokens, size_t count, gf_spot spot) {
    embedding asked = {.limit = MEMORY_SIZE, .part = GF_PAD_PARTS};
    size_t name = 0;
    while (name < count && tokens[name].kind != GF_TOKEN_STRING &&
           !gf_token_is(&tokens[name], "<")) {
        name++;
    }
    const bool quoted = name < count && tokens[name].kind == GF_TOKEN_STRING;
    if (!quoted && (name + 2 >= count || !gf_token_is(&tokens[count - 1], ">"))) {
        gf_job_fail(job, spot, "#embed ends with the name of a file, in quotes");
    }
    size_t next = 0;
    if (gf_token_integer(&tokens[next], &asked.limit) &&
        gf_token_integer(&tokens[++next], &asked.offset)) {
        next++;
    }
    for (; next < name; next++) {
        read_word(job, spot, &tokens[next], &asked);
    }
    const char *path = quoted ? gf_literal_inside(job, &tokens[name])
                              : gf_tokens_text(job, &tokens[name + 1], count - name - 2);
    asked.file = gf_source_find(job, spot, path, quoted);
    return asked;
}

/* As in Oscar64, a limit and an offset do not apply to a part. */
static gf_embedded selected(gf_job *job, gf_spot spot, const embedding *asked) {
    const gf_source_file file = job->files.items[asked->file];
    if (asked->part != GF_PAD_PARTS) {
        return gf_pad_read(job, spot, &file, asked->part);
    }
    const size_t start = (size_t)GF_MIN(asked->offset, file.size);
    return (gf_embedded){file.bytes + start, (size_t)GF_MIN(asked->limit, file.size - start)};
}

const char *gf_embed(gf_job *job, const gf_token *tokens, size_t count, gf_spot spot) {
    const embedding asked = read_directive(job, tokens, count, spot);
    const bool as_words = asked.form != NULL && gf_token_is(asked.form, "word");
    gf_embedded data = selected(job, spot, &asked);
    if (asked.form != NULL && !as_words && data.size <= MOST_TO_PACK) {
        data = gf_token_is(asked.form, "lzo") ? gf_pack_lzo(job, data) : gf_pack_rle(job, data);
    }
    if (data.size > MEMORY_SIZE) {
        gf_job_fail(job, spot, "#embed: %zu bytes of %s are more than the C64 has", data.size,
                    job->files.items[asked.file].path);
    }
    const size_t width = as_words ? 2 : 1;
    gf_output numbers = {0};
    for (size_t i = 0; i + width <= data.size; i += width) {
        gf_print(job, &numbers, "%uU,",
                 data.bytes[i] | (as_words ? (unsigned)data.bytes[i + 1] << 8U : 0U));
    }
    return numbers.count > 0 ? numbers.items : "";
}
