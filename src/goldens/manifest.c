#include "goldens/manifest.h"

#include "base/error.h"
#include "base/limits.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct parser {
    gf_lines lines;
    gf_buffer fixtures, moments, settings;
    gf_fixture shared;  /* what is given before the first fixture */
    gf_fixture current; /* unnamed until then */
} parser;

bool gf_fixture_name(gf_fixture *fixture, gf_text name, gf_error *error) {
    bool valid = name.length > 0 && name.length <= GF_FIXTURE_MAX_NAME && name.start[0] != '-';
    for (size_t i = 0; valid && i < name.length; i++) {
        valid = (unsigned char)name.start[i] < 0x80 &&
                (isalnum(name.start[i]) || name.start[i] == '-' || name.start[i] == '_');
    }
    if (!valid) {
        return gf_error_set(error,
                            "'%.*s' cannot name a fixture: use 1 to %d of a-z, A-Z, 0-9, '_' and "
                            "(not first) '-'",
                            GF_TEXT_ARGS(name), GF_FIXTURE_MAX_NAME);
    }
    memcpy(fixture->name, name.start, name.length);
    fixture->name[name.length] = '\0';
    return true;
}

static gf_manifest parsed_so_far(const parser *in) {
    return (gf_manifest){(void *)in->fixtures.bytes, in->fixtures.size / sizeof(gf_fixture),
                         (void *)in->moments.bytes, (void *)in->settings.bytes, in->shared.build};
}

static int in_order(const void *left, const void *right) {
    const gf_moment *a = left;
    const gf_moment *b = right;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind
                              : (a->number > b->number) - (a->number < b->number);
}

/* The current fixture's moments are the last in the list. */
static void sort_moments(parser *in) {
    const size_t given = in->current.moment_count;
    gf_moment *moments = parsed_so_far(in).moments + in->moments.size / sizeof *moments - given;
    qsort(moments, given, sizeof *moments, in_order);
    size_t kept = 1;
    for (size_t i = 1; i < given; i++) {
        if (in_order(&moments[kept - 1], &moments[i]) != 0) {
            moments[kept++] = moments[i];
        }
    }
    in->current.moment_count = kept;
    in->moments.size -= (given - kept) * sizeof *moments;
}

static bool end_fixture(parser *in, gf_error *error) {
    gf_fixture *fixture = &in->current;
    if (fixture->name[0] == '\0') {
        in->shared = *fixture;
        return true;
    }
    if (fixture->model.length == 0) {
        fixture->model = in->shared.model;
    }
    if (fixture->region_count == 0) {
        fixture->region_count = in->shared.region_count;
        memcpy(fixture->regions, in->shared.regions, sizeof fixture->regions);
    }
    if (fixture->model.length == 0 || fixture->moment_count == 0) {
        return gf_error_set(error, "line %u: fixture %s needs %s", fixture->line, fixture->name,
                            fixture->model.length == 0 ? "a model" : "ticks or frames");
    }
    if (!in->moments.failed) {
        sort_moments(in);
    }
    gf_buffer_append(&in->fixtures, fixture, sizeof *fixture);
    return (!in->moments.failed && !in->fixtures.failed && !in->settings.failed) ||
           gf_error_set(error, "out of memory");
}

static bool begin_fixture(parser *in, gf_text name, gf_error *error) {
    in->current = (gf_fixture){.line = in->lines.number};
    if (!gf_fixture_name(&in->current, name, error)) {
        return false;
    }
    const gf_manifest earlier = parsed_so_far(in);
    const gf_fixture *twin = gf_manifest_find(&earlier, in->current.name);
    return twin == NULL ||
           gf_error_set(error, "line %u already has a fixture %s", twin->line, twin->name);
}

static bool parse_range(parser *in, gf_moment_kind kind, gf_text word, gf_error *error) {
    uint64_t first;
    uint64_t last;
    uint64_t step;
    if (!gf_text_range(word, GF_MAX_TICKS, &first, &last, &step)) {
        return gf_error_set(error, "'%.*s' is not N, A..B or A..B/STEP, rising from 0 to %d",
                            GF_TEXT_ARGS(word), GF_MAX_TICKS);
    }
    if (in->moments.size / sizeof(gf_moment) + (last - first) / step >= GF_MANIFEST_MAX_MOMENTS) {
        return gf_error_set(error, "more than the limit of %d ticks and frames in one manifest",
                            GF_MANIFEST_MAX_MOMENTS);
    }
    for (gf_moment moment = {kind, first}; moment.number <= last; moment.number += step) {
        gf_buffer_append(&in->moments, &moment, sizeof moment);
        in->current.moment_count++;
    }
    return true;
}

/* "2,867" could be one number or two. */
static bool looks_grouped(gf_text list) {
    gf_text before;
    while (gf_text_split(list, ",", &before, &list)) {
        size_t digits = 0;
        while (digits < list.length && isdigit((unsigned char)list.start[digits])) {
            digits++;
        }
        if (digits == 3) {
            return true;
        }
    }
    return false;
}

static bool parse_moments(parser *in, gf_moment_kind kind, gf_text list, gf_error *error) {
    if (looks_grouped(list)) {
        return gf_error_set(error,
                            "in '%.*s', put a blank between numbers, and no comma inside one",
                            GF_TEXT_ARGS(list));
    }
    gf_text word;
    while (gf_text_next_word(&list, ",", &word)) {
        if (!parse_range(in, kind, word, error)) {
            return false;
        }
    }
    return true;
}

static bool parse_regions(gf_fixture *fixture, gf_text list, gf_error *error) {
    gf_text word;
    while (gf_text_next_word(&list, ",", &word)) {
        if (fixture->region_count == GF_FIXTURE_MAX_REGIONS) {
            return gf_error_set(error, "more than %d regions", GF_FIXTURE_MAX_REGIONS);
        }
        fixture->regions[fixture->region_count++] = word;
    }
    return true;
}

static bool parse_option(gf_fixture *fixture, gf_text assignment, gf_error *error) {
    if (fixture->option_count == GF_FIXTURE_MAX_OPTIONS) {
        return gf_error_set(error, "more than %d options", GF_FIXTURE_MAX_OPTIONS);
    }
    fixture->options[fixture->option_count++] = assignment;
    return true;
}

static bool set_once(gf_text *setting, gf_text key, gf_text value, gf_error *error) {
    if (setting->length > 0) {
        return gf_error_set(error, "'%.*s' is given twice; is a 'fixture' line missing?",
                            GF_TEXT_ARGS(key));
    }
    *setting = value;
    return true;
}

static bool is_either(gf_text key, const char *singular, const char *plural) {
    return gf_text_is(key, singular) || gf_text_is(key, plural);
}

const char *gf_game_setting_key(gf_recipe_list list) {
    static const char *const keys[GF_RECIPE_LISTS] = {"with", "include", "define", "pin"};
    return keys[list];
}

static void add_game_setting(parser *in, gf_recipe_list list, gf_text value) {
    gf_buffer_append(&in->settings, &(gf_game_setting){list, value}, sizeof(gf_game_setting));
    in->current.build.setting_count += !in->settings.failed;
}

/* "A B" could be two macros, or one and its value. */
static bool is_one_definition(gf_text definition, gf_error *error) {
    gf_text name;
    gf_text value;
    gf_text word = {0};
    gf_text_split(definition, "=", &name, &value);
    const size_t length = name.length;
    return (gf_text_next_word(&name, "", &word) && word.length == length) ||
           gf_error_set(error, "'%.*s' is not one NAME or NAME=VALUE, with no blank before the '='",
                        GF_TEXT_ARGS(definition));
}

/* A path or a macro's value may hold blanks, so only pins can share a line. */
static bool parse_game_setting(parser *in, gf_recipe_list list, gf_text value, gf_error *error) {
    if (list != GF_RECIPE_PINS) {
        add_game_setting(in, list, value);
        return list != GF_RECIPE_DEFINITIONS || is_one_definition(value, error);
    }
    gf_text word;
    while (gf_text_next_word(&value, ",", &word)) {
        add_game_setting(in, list, word);
    }
    return true;
}

static bool parse_setting(parser *in, gf_text key, gf_text value, gf_error *error) {
    gf_fixture *fixture = &in->current;
    if (gf_text_is(key, "model")) {
        return set_once(&fixture->model, key, value, error);
    }
    if (is_either(key, "region", "regions")) {
        return parse_regions(fixture, value, error);
    }
    if (gf_text_is(key, "compiler")) {
        return set_once(&fixture->build.compiler, key, value, error);
    }
    for (gf_recipe_list list = 0; list < GF_RECIPE_LISTS; list++) {
        if (gf_text_is(key, gf_game_setting_key(list)) ||
            (list == GF_RECIPE_PINS && gf_text_is(key, "pins"))) {
            return parse_game_setting(in, list, value, error);
        }
    }
    if (gf_text_is(key, "allow") && gf_text_is(value, "overruns")) {
        fixture->build.allows_overruns = true;
        return true;
    }
    if (fixture->name[0] == '\0') {
        return gf_error_set(error,
                            "only 'model' and 'regions', and the settings of a C program, may come "
                            "before the first 'fixture NAME', not '%.*s'",
                            GF_TEXT_ARGS(key));
    }
    if (is_either(key, "tick", "ticks")) {
        return parse_moments(in, GF_AT_TICK, value, error);
    }
    if (is_either(key, "frame", "frames")) {
        return parse_moments(in, GF_AT_FRAME, value, error);
    }
    if (gf_text_is(key, "set")) {
        return parse_option(fixture, value, error);
    }
    if (gf_text_is(key, "input")) {
        return set_once(&fixture->input, key, value, error);
    }
    if (gf_text_is(key, "costs")) {
        return set_once(&fixture->costs, key, value, error);
    }
    if (gf_text_is(key, "allow") && gf_text_is(value, "doubts")) {
        fixture->allows_doubts = true;
        return true;
    }
    return gf_error_set(
        error,
        "'%.*s' is not one of: fixture, model, regions, set, input, costs, ticks, "
        "frames, allow doubts, compiler, with, include, define, pin, allow overruns",
        GF_TEXT_ARGS(key));
}

static bool parse_entry(parser *in, gf_text entry, gf_error *error) {
    gf_text key;
    gf_text_next_word(&entry, "=:", &key);
    gf_text value = gf_text_trim(entry);
    if (value.length > 0 && (value.start[0] == '=' || value.start[0] == ':')) {
        value = gf_text_trim((gf_text){value.start + 1, value.length - 1});
    }
    bool parsed;
    if (value.length == 0) {
        parsed = gf_error_set(error, "'%.*s' needs a value after it", GF_TEXT_ARGS(key));
    } else if (gf_text_is(key, "goldframe-manifest")) {
        parsed = gf_text_is(value, "1") ||
                 gf_error_set(error, "manifest format '%.*s' needs a newer goldframe",
                              GF_TEXT_ARGS(value));
    } else if (!gf_text_is(key, "fixture")) {
        parsed = parse_setting(in, key, value, error);
    } else if (end_fixture(in, error)) {
        parsed = begin_fixture(in, value, error);
    } else {
        return false;
    }
    return parsed || gf_error_prefix(error, "line %u", in->lines.number);
}

bool gf_manifest_parse(gf_manifest *manifest, const void *bytes, size_t size, gf_error *error) {
    parser in = {0};
    gf_text entry;
    bool parsed = gf_lines_open(&in.lines, bytes, size, error);
    while (parsed && gf_lines_next_entry(&in.lines, &entry)) {
        parsed = parse_entry(&in, entry, error);
    }
    parsed = parsed && end_fixture(&in, error);
    *manifest = parsed_so_far(&in);
    if (!parsed) {
        gf_manifest_free(manifest);
    }
    manifest->shared.settings = manifest->settings;
    for (size_t i = 0, moment = 0, setting = manifest->shared.setting_count; i < manifest->count;
         i++) {
        gf_fixture *fixture = &manifest->fixtures[i];
        fixture->moments = manifest->moments + moment;
        fixture->build.settings = manifest->settings != NULL ? manifest->settings + setting : NULL;
        moment += fixture->moment_count;
        setting += fixture->build.setting_count;
    }
    return parsed;
}

void gf_manifest_free(gf_manifest *manifest) {
    free(manifest->fixtures);
    free(manifest->moments);
    free(manifest->settings);
    *manifest = (gf_manifest){0};
}

const gf_fixture *gf_manifest_find(const gf_manifest *manifest, const char *name) {
    const gf_text wanted = gf_text_of(name);
    for (size_t i = 0; i < manifest->count; i++) {
        if (gf_text_is(wanted, manifest->fixtures[i].name)) {
            return &manifest->fixtures[i];
        }
    }
    return NULL;
}

bool gf_manifest_can_hold(const char *value, gf_error *error) {
    return strpbrk(value, "#\r\n") == NULL ||
           gf_error_set(error, "a manifest cannot hold the '#' or line break in '%s'", value);
}

static void write_setting(const char *key, const gf_text *values, unsigned count, gf_buffer *text) {
    if (count == 0 || values[0].length == 0) {
        return;
    }
    /* The parser drops one leading '=' or ':'. */
    const bool needs_sign = values[0].start[0] == '=' || values[0].start[0] == ':';
    gf_buffer_printf(text, "    %s%s", key, needs_sign ? " =" : "");
    for (unsigned i = 0; i < count; i++) {
        gf_buffer_printf(text, " %.*s", (int)values[i].length, values[i].start);
    }
    gf_buffer_puts(text, "\n");
}

static void write_build(const gf_fixture_build *build, gf_buffer *text) {
    write_setting("compiler", &build->compiler, 1, text);
    for (size_t i = 0; i < build->setting_count; i++) {
        const gf_game_setting *setting = &build->settings[i];
        write_setting(gf_game_setting_key(setting->list), &setting->value, 1, text);
    }
    if (build->allows_overruns) {
        gf_buffer_puts(text, "    allow overruns\n");
    }
}

void gf_fixture_write(const gf_fixture *fixture, gf_buffer *text) {
    gf_buffer_printf(text, "\nfixture %s\n", fixture->name);
    write_setting("model", &fixture->model, 1, text);
    write_build(&fixture->build, text);
    write_setting("regions", fixture->regions, fixture->region_count, text);
    for (unsigned i = 0; i < fixture->option_count; i++) {
        write_setting("set", &fixture->options[i], 1, text);
    }
    write_setting("input", &fixture->input, 1, text);
    write_setting("costs", &fixture->costs, 1, text);
    for (size_t i = 0; i < fixture->moment_count; i++) {
        gf_buffer_printf(text, "    %ss %" PRIu64 "\n", gf_moment_word(fixture->moments[i].kind),
                         fixture->moments[i].number);
    }
    if (fixture->allows_doubts) {
        gf_buffer_puts(text, "    allow doubts\n");
    }
}
