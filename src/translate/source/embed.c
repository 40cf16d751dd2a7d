#include "translate/source/embed.h"

#include "base/limits.h"
#include "translate/source/files.h"
#include "translate/source/literals.h"

const char *gf_embed(gf_job *job, const gf_token *tokens, size_t count, gf_spot spot) {
    uint64_t limit = 0x10000;
    uint64_t offset = 0;
    size_t next = 0;
    if (count == 0 || tokens[count - 1].kind != GF_TOKEN_STRING) {
        gf_job_fail(job, spot, "#embed ends with the name of a file, in quotes");
    }
    if (gf_token_integer(&tokens[next], &limit) && gf_token_integer(&tokens[++next], &offset)) {
        next++;
    }
    const size_t width = gf_token_is(&tokens[next], "word") ? 2 : 1;
    if (next + width != count) {
        gf_job_fail(job, spot, "#embed cannot do '%s'", tokens[next + width - 1].text);
    }
    const uint16_t index =
        gf_source_find(job, spot, gf_literal_inside(job, &tokens[count - 1]), true);
    const gf_source_file file = job->files.items[index];
    const size_t start = (size_t)GF_MIN(offset, file.size);
    const size_t end = start + (size_t)GF_MIN(GF_MIN(limit, 0x10000U), file.size - start);
    gf_output numbers = {0};
    for (size_t i = start; i + width <= end; i += width) {
        gf_print(job, &numbers, "%uU,",
                 file.bytes[i] | (width == 2 ? (unsigned)file.bytes[i + 1] << 8U : 0U));
    }
    return numbers.count > 0 ? numbers.items : "";
}
