#include "cli/moments.h"

#include <inttypes.h>
#include <string.h>

static const char *const placeholders[] = {"{tick}", "{frame}", "{cycle}"};

bool gf_args_moments(const gf_args *args, const gf_setup *setup, gf_moments *moments,
                     gf_error *error) {
    int given = 0;
    for (gf_moment_kind kind = GF_AT_TICK; kind <= GF_AT_CYCLE; kind++) {
        if (gf_arg(args, gf_moment_word(kind)) != NULL) {
            moments->kind = kind;
            given++;
        }
    }
    if (given != 1) {
        return gf_error_set(error, "give exactly one of --tick, --frame and --cycle");
    }
    const char *word = gf_moment_word(moments->kind);
    if (!gf_text_range(gf_text_of(gf_arg(args, word)), INT64_MAX, &moments->first, &moments->last,
                       &moments->step)) {
        return gf_error_set(
            error, "--%s: '%s' is not a whole number N, or a rising range A..B or A..B/STEP", word,
            gf_arg(args, word));
    }
    uint64_t time;
    return gf_moment_time(setup, (gf_moment){moments->kind, moments->first}, &time, error) &&
           gf_moment_time(setup, (gf_moment){moments->kind, moments->last}, &time, error);
}

bool gf_moment_path(gf_path *path, const char *pattern, gf_moment moment, gf_error *error) {
    gf_buffer name = {0};
    gf_text rest = gf_text_of(pattern);
    for (bool more = true; more;) {
        gf_text before;
        more = gf_text_split(rest, placeholders[moment.kind], &before, &rest);
        gf_buffer_append(&name, before.start, before.length);
        if (more) {
            gf_buffer_printf(&name, "%05" PRIu64, moment.number);
        }
    }
    const bool made = name.failed ? gf_error_set(error, "out of memory")
                                  : gf_path_format(path, error, "%s", gf_buffer_text(&name));
    gf_buffer_free(&name);
    return made;
}

bool gf_names_moments(const char *pattern, gf_moment_kind kind) {
    return strstr(pattern, placeholders[kind]) != NULL;
}
