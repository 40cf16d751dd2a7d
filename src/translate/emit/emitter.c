#include "translate/emit/emitter.h"

gf_site gf_site_of(gf_spot spot) {
    return GF_SITE(spot.file, spot.line);
}

gf_site gf_emitter_site(const gf_emitter *emitter) {
    return gf_site_of(emitter->spot);
}

uint32_t gf_add_cost(gf_emitter *emitter, uint32_t cycles, bool is_exact) {
    const uint32_t index = (uint32_t)emitter->costs.count;
    GF_PUSH(
        emitter->job, emitter->costs,
        (gf_cost){emitter->function, index - emitter->first_cost, emitter->spot, cycles, is_exact});
    return index;
}

void gf_emit_refusal(gf_emitter *emitter, const char *why) {
    if (emitter->function->reach.needed) {
        gf_program_refuse(emitter->program, &emitter->function->reach, emitter->spot, why);
    }
    gf_output quoted = {0};
    gf_print_quoted(emitter->job, &quoted, why, strlen(why));
    GF_EMIT(emitter, "c->services->fail(c, %s, %u);", quoted.items, gf_emitter_site(emitter));
}

uint32_t gf_add_resume_point(gf_emitter *emitter) {
    return ++emitter->resume_points;
}
