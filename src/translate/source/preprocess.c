#include "translate/source/preprocess.h"

#include "base/limits.h"
#include "platform/files.h"
#include "platform/same_file.h"
#include "translate/limits.h"
#include "translate/source/constant.h"
#include "translate/source/embed.h"
#include "translate/source/files.h"
#include "translate/source/literals.h"
#include "translate/source/macros.h"

typedef struct preprocessor {
    gf_job *job;
    gf_macros macros;
    gf_tokens output;
    gf_tokens pending; /* text whose macros are not expanded yet */
    gf_map given;      /* from the name of each -D to its gf_tokens */
    gf_names read_once;
    unsigned include_depth;
} preprocessor;

typedef struct condition {
    gf_spot spot;
    bool active, taken, in_else;
} condition;

typedef struct file_reader {
    const gf_token *next;
    GF_LIST(condition) conditions;
    GF_LIST(const gf_token *) repeats;
    /* What #line has made of the file and its line numbers. */
    uint16_t shown_file;
    int64_t line_shift;
} file_reader;

/* One directive: its name, and the rest of its line. */
typedef struct directive {
    const gf_token *name, *rest;
    size_t count;
    gf_spot spot;
} directive;

static void read_file(preprocessor *pp, uint16_t file, gf_spot from);

static bool is_active(const file_reader *reader) {
    const size_t depth = reader->conditions.count;
    return depth == 0 || reader->conditions.items[depth - 1].active;
}

static gf_spot shown_spot(const file_reader *reader, gf_spot spot) {
    const int64_t line = GF_MIN(GF_MAX(spot.line + reader->line_shift, 1), GF_MAX_SOURCE_LINE);
    return (gf_spot){(uint32_t)line, reader->shown_file, false};
}

static gf_tokens expanded(preprocessor *pp, const gf_token *tokens, size_t count) {
    gf_tokens result = {0};
    gf_macros_expand(&pp->macros, tokens, count, &result);
    gf_tokens_finish(pp->job, &result);
    return result;
}

static void flush(preprocessor *pp) {
    gf_macros_expand(&pp->macros, pp->pending.items, pp->pending.count, &pp->output);
    pp->pending.count = 0;
}

static void emit(preprocessor *pp, gf_token_kind kind, const char *text, gf_spot spot) {
    GF_PUSH(pp->job, pp->output, (gf_token){.kind = kind, .text = text, .spot = spot});
}

static int64_t value_of(preprocessor *pp, const gf_token *tokens, size_t count, gf_spot spot) {
    gf_tokens decided = {0};
    for (size_t i = 0; i < count; i++) {
        gf_token token = tokens[i];
        if (gf_token_is(&token, "defined")) {
            const size_t brackets = i + 1 < count && gf_token_is(&tokens[i + 1], "(");
            if (i + 1 + 2 * brackets >= count) {
                gf_job_fail(pp->job, spot, "'defined' needs the name of a macro");
            }
            token.kind = GF_TOKEN_NUMBER;
            token.text = gf_macro_exists(&pp->macros, tokens[i + 1 + brackets].text) ? "1" : "0";
            i += 1 + 2 * brackets;
        }
        GF_PUSH(pp->job, decided, token);
    }
    const gf_tokens plain = expanded(pp, decided.items, decided.count);
    return gf_constant_value(pp->job, plain.items, plain.count, spot);
}

static const gf_token *named(const preprocessor *pp, const directive *line) {
    if (line->count == 0 || line->rest->kind != GF_TOKEN_NAME) {
        gf_job_fail(pp->job, line->spot, "#%s needs a name", line->name->text);
    }
    return line->rest;
}

static bool holds(preprocessor *pp, const directive *line) {
    if (gf_token_among(line->name, "if elif")) {
        return value_of(pp, line->rest, line->count, line->spot) != 0;
    }
    return gf_token_is(line->name, "else") ||
           gf_macro_exists(&pp->macros, named(pp, line)->text) == gf_token_is(line->name, "ifdef");
}

static void branch(preprocessor *pp, file_reader *reader, const directive *line) {
    if (gf_token_among(line->name, "if ifdef ifndef")) {
        const bool skipped = !is_active(reader);
        GF_PUSH(pp->job, reader->conditions, (condition){.spot = line->spot, .taken = skipped});
    } else if (reader->conditions.count == 0) {
        gf_job_fail(pp->job, line->spot, "#%s has no #if", line->name->text);
    }
    condition *top = &reader->conditions.items[reader->conditions.count - 1];
    if (gf_token_is(line->name, "endif")) {
        reader->conditions.count--;
        return;
    }
    if (top->in_else) {
        gf_job_fail(pp->job, line->spot, "#%s follows an #else", line->name->text);
    }
    top->in_else = gf_token_is(line->name, "else");
    top->active = !top->taken && holds(pp, line);
    top->taken |= top->active;
}

static void include(preprocessor *pp, const directive *line) {
    gf_tokens name = {.items = (gf_token *)line->rest, .count = line->count};
    if (line->count == 0 || line->rest->kind == GF_TOKEN_NAME) {
        name = expanded(pp, line->rest, line->count);
    }
    size_t end = 0;
    while (end < name.count && !gf_token_is(&name.items[end], ">")) {
        end++;
    }
    const bool quoted = name.items->kind == GF_TOKEN_STRING;
    if (!quoted && (!gf_token_is(name.items, "<") || end == name.count)) {
        gf_job_fail(pp->job, line->spot, "#include needs \"FILE\" or <FILE>");
    }
    const char *path = quoted ? gf_literal_inside(pp->job, name.items)
                              : gf_tokens_text(pp->job, name.items + 1, end - 1);
    read_file(pp, gf_source_find(pp->job, line->spot, path, quoted), line->spot);
}

static void pragma(preprocessor *pp, const directive *line) {
    if (line->count > 0 && gf_token_is(line->rest, "once")) {
        const char *path = pp->job->files.items[line->name->spot.file].path;
        GF_PUSH(pp->job, pp->read_once, path);
    } else if (line->count > 0) {
        emit(pp, GF_TOKEN_PRAGMA, line->rest->text, line->spot);
        gf_macros_expand(&pp->macros, line->rest + 1, line->count - 1, &pp->output);
        emit(pp, GF_TOKEN_PRAGMA_END, "", line->spot);
    }
}

static void renumber(preprocessor *pp, file_reader *reader, const directive *line) {
    const gf_tokens words = expanded(pp, line->rest, line->count);
    uint64_t number = 0;
    if (!gf_token_integer(words.items, &number) || number > GF_MAX_SOURCE_LINE) {
        gf_job_fail(pp->job, line->spot, "#line needs a number up to %d", GF_MAX_SOURCE_LINE);
    }
    reader->line_shift = (int64_t)number - line->name->spot.line - 1;
    if (words.items[1].kind == GF_TOKEN_STRING) {
        gf_path path;
        gf_error error;
        const gf_source_file real = pp->job->files.items[line->name->spot.file];
        if (gf_path_beside(&path, real.path, gf_literal_inside(pp->job, &words.items[1]), &error)) {
            reader->shown_file = gf_source_label(pp->job, path.text, real.origin);
        }
    }
}

/* #for(NAME, COUNT) TEXT */
static void repeat_line(preprocessor *pp, const directive *line) {
    const gf_token *rest = line->rest;
    size_t end = 1;
    for (int depth = 1; end < line->count && depth > 0; end++) {
        depth += gf_token_is(&rest[end], "(") - gf_token_is(&rest[end], ")");
    }
    if (end < 5 || !gf_token_is(rest, "(") || rest[1].kind != GF_TOKEN_NAME ||
        !gf_token_is(&rest[2], ",")) {
        gf_job_fail(pp->job, line->spot, "#for is written #for(NAME, COUNT) TEXT");
    }
    const int64_t times = value_of(pp, rest + 3, end - 4, line->spot);
    for (int64_t i = 0; i < times; i++) {
        const size_t first = pp->output.count;
        gf_macros_use_tokens(&pp->macros, line->count, line->spot);
        gf_macro_define_number(&pp->macros, &rest[1], i);
        gf_macros_expand(&pp->macros, rest + end, line->count - end, &pp->output);
        if (first < pp->output.count) {
            pp->output.items[first].starts_line = true;
        }
    }
    gf_macro_remove(&pp->macros, rest[1].text);
}

static void until(preprocessor *pp, file_reader *reader, const directive *line) {
    if (reader->repeats.count == 0) {
        gf_job_fail(pp->job, line->spot, "#until has no #repeat");
    }
    if (value_of(pp, line->rest, line->count, line->spot) != 0) {
        reader->repeats.count--;
    } else {
        reader->next = reader->repeats.items[reader->repeats.count - 1];
    }
}

/* It ends at the file's name, and so it may stand among other tokens on a line. */
static void embed(preprocessor *pp, file_reader *reader, const directive *line) {
    size_t count = 0;
    for (bool ended = false; !ended && count < line->count; count++) {
        ended = line->rest[count].kind == GF_TOKEN_STRING || gf_token_is(&line->rest[count], ">");
    }
    const gf_tokens words = expanded(pp, line->rest, count);
    const char *numbers = gf_embed(pp->job, words.items, words.count, line->name->spot);
    gf_macros_use_tokens(&pp->macros, strlen(numbers) / 4, line->spot);
    emit(pp, GF_TOKEN_VERBATIM, numbers, line->spot);
    reader->next = line->rest + count + gf_token_is(line->rest + count, ",");
}

static bool obey_oscar64(preprocessor *pp, file_reader *reader, const directive *line) {
    if (gf_token_is(line->name, "assign")) {
        const gf_token *name = named(pp, line);
        gf_macro_define_number(&pp->macros, name,
                               value_of(pp, name + 1, line->count - 1, line->spot));
    } else if (gf_token_is(line->name, "repeat")) {
        GF_PUSH(pp->job, reader->repeats, reader->next);
    } else if (gf_token_is(line->name, "until")) {
        until(pp, reader, line);
    } else if (gf_token_is(line->name, "for")) {
        repeat_line(pp, line);
    } else if (gf_token_is(line->name, "embed")) {
        embed(pp, reader, line);
    } else {
        return false;
    }
    return true;
}

static void define(preprocessor *pp, const directive *line) {
    gf_macro_define(&pp->macros, line->rest, line->count, line->spot);
    const gf_tokens *given = gf_map_get(&pp->given, line->rest->text);
    bool differs = given != NULL && given->count != line->count;
    for (size_t i = 0; given != NULL && !differs && i < given->count; i++) {
        differs = given->items[i].text != line->rest[i].text;
    }
    if (differs) {
        gf_job_warn(pp->job, line->spot,
                    "this #define overrides -D %s; put it in #ifndef %s to let the flag decide",
                    line->rest->text, line->rest->text);
    }
}

static void obey(preprocessor *pp, file_reader *reader, const directive *line) {
    gf_job *job = pp->job;
    flush(pp);
    if (gf_token_is(line->name, "define")) {
        define(pp, line);
    } else if (gf_token_is(line->name, "undef")) {
        gf_macro_remove(&pp->macros, named(pp, line)->text);
    } else if (gf_token_is(line->name, "include")) {
        include(pp, line);
    } else if (gf_token_is(line->name, "pragma")) {
        pragma(pp, line);
    } else if (gf_token_is(line->name, "line")) {
        renumber(pp, reader, line);
    } else if (gf_token_is(line->name, "error")) {
        gf_job_fail(job, line->spot, "#error %s", gf_tokens_text(job, line->rest, line->count));
    } else if (!gf_token_is(line->name, "warning") &&
               (job->request->compiler != GF_OSCAR64 || !obey_oscar64(pp, reader, line))) {
        gf_job_fail(job, line->spot, "%s has no #%s", gf_compiler_name(job->request->compiler),
                    line->name->text);
    }
}

static void read_directive(preprocessor *pp, file_reader *reader) {
    directive line = {.name = reader->next + 1, .spot = shown_spot(reader, reader->next->spot)};
    for (reader->next++; !reader->next->starts_line; reader->next++) {
    }
    if (reader->next == line.name) {
        return;
    }
    line.rest = line.name + 1;
    line.count = (size_t)(reader->next - line.rest);
    gf_macros_use_tokens(&pp->macros, line.count, line.spot);
    if (gf_token_among(line.name, "if ifdef ifndef elif else endif")) {
        branch(pp, reader, &line);
    } else if (is_active(reader)) {
        obey(pp, reader, &line);
    }
}

static void read_tokens(preprocessor *pp, const gf_tokens *tokens, uint16_t file) {
    file_reader reader = {.next = tokens->items, .shown_file = file};
    while (reader.next->kind != GF_TOKEN_END) {
        gf_token token = *reader.next;
        if (gf_token_is(&token, "#") &&
            (token.starts_line || gf_token_is(reader.next + 1, "embed"))) {
            read_directive(pp, &reader);
            continue;
        }
        reader.next++;
        token.spot = shown_spot(&reader, token.spot);
        gf_macros_use_tokens(&pp->macros, 0, token.spot);
        if (is_active(&reader)) {
            GF_PUSH(pp->job, pp->pending, token);
        }
    }
    /* Oscar64 lets the end of an active branch go. */
    if (reader.conditions.count > 0 &&
        (pp->job->request->compiler != GF_OSCAR64 || !is_active(&reader))) {
        gf_job_fail(pp->job, reader.conditions.items->spot, "this #if has no #endif");
    }
    if (reader.repeats.count > 0) {
        gf_job_fail(pp->job, reader.repeats.items[0][-1].spot, "this #repeat has no #until");
    }
    flush(pp);
}

static void read_file(preprocessor *pp, uint16_t file, gf_spot from) {
    const gf_source_file source = pp->job->files.items[file];
    for (size_t i = 0; i < pp->read_once.count; i++) {
        const char *known = pp->read_once.items[i];
        if (known == source.path || gf_is_same_file(known, source.path)) {
            return;
        }
    }
    if (++pp->include_depth > GF_MAX_INCLUDE_DEPTH) {
        gf_job_fail(pp->job, from, "#include is nested more than %d deep", GF_MAX_INCLUDE_DEPTH);
    }
    gf_macros_use_tokens(&pp->macros, source.size / 64, from);
    const gf_tokens tokens =
        gf_tokenise(pp->job, (const char *)source.bytes, source.size, (gf_spot){1, file, false});
    read_tokens(pp, &tokens, file);
    pp->include_depth--;
}

/* NAME or NAME=VALUE, as what would follow #define. */
static gf_tokens tokens_of_definition(gf_job *job, const char *definition) {
    const int name = (int)strcspn(definition, "=");
    const char *text = gf_job_format(job, "%.*s %s", name, definition,
                                     definition[name] == '=' ? definition + name + 1 : "1");
    const gf_tokens tokens = gf_tokenise(job, text, strlen(text), (gf_spot){0});
    if (tokens.items->kind != GF_TOKEN_NAME) {
        gf_job_fail(job, (gf_spot){0}, "-D %s: a macro needs a name", definition);
    }
    return tokens;
}

static void predefine(preprocessor *pp, const char *definition, bool is_given) {
    gf_tokens *tokens = GF_NEW(pp->job, gf_tokens, 1);
    *tokens = tokens_of_definition(pp->job, definition);
    gf_macro_define(&pp->macros, tokens->items, tokens->count, (gf_spot){0});
    if (is_given) {
        gf_map_put(pp->job, &pp->given, tokens->items->text, tokens);
    }
}

gf_tokens gf_preprocess(gf_job *job, uint16_t file) {
    /* The date is fixed, so that the same source always gives the same model. */
    static const char *const common[] = {"__C64__",
                                         "__CBM__",
                                         "__STDC__",
                                         "__STDC_VERSION__=199901L",
                                         "__DATE__=\"Jan  1 2000\"",
                                         "__TIME__=\"00:00:00\"",
                                         NULL};
    static const char *const oscar64[] = {"__OSCAR64C__", "OSCAR_NATIVE_ALL", "OSCAR_TARGET_PRG",
                                          "OSCAR_BASIC_START=0x0801", NULL};
    static const char *const cc65[] = {"__CC65__=0x320",
                                       "__CC65_STD__=2",
                                       "__CC65_STD_C89__=0",
                                       "__CC65_STD_C99__=1",
                                       "__CC65_STD_CC65__=2",
                                       "__STDC_HOSTED__",
                                       NULL};
    const char *const *const lists[] = {common, job->request->compiler == GF_CC65 ? cc65 : oscar64,
                                        job->request->definitions};
    preprocessor pp = {.job = job, .macros.job = job};
    for (size_t i = 0; i < GF_COUNT(lists); i++) {
        for (const char *const *definition = lists[i]; *definition != NULL; definition++) {
            predefine(&pp, *definition, lists[i] == job->request->definitions);
        }
    }
    read_file(&pp, file, (gf_spot){0});
    gf_tokens_finish(job, &pp.output);
    return pp.output;
}
