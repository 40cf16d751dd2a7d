#include "translate/source/pragmas.h"

#include "base/limits.h"
#include "platform/files.h"
#include "translate/source/constant.h"
#include "translate/source/files.h"

enum { MAX_ARGUMENTS = 64, BASIC_START = 0x0801, MEMORY_END = 0x10000 };

typedef struct argument {
    const gf_token *tokens;
    size_t count;
} argument;

typedef struct pragma {
    gf_rewriter *rewriter;
    gf_job *job;
    gf_plan *plan;
    const gf_token *name;
    argument arguments[MAX_ARGUMENTS];
    size_t count;
} pragma;

static _Noreturn void reject(const pragma *given, const char *why) {
    gf_job_fail(given->job, given->name->spot, "#pragma %s: %s", given->name->text, why);
}

/* Splits what stands in the first brackets at its commas, and moves past the pragma. */
static void read_arguments(pragma *given) {
    gf_rewriter *rewriter = given->rewriter;
    int depth = 0;
    for (const gf_token *token = gf_take(rewriter); token->kind != GF_TOKEN_PRAGMA_END;
         token = gf_take(rewriter)) {
        depth -= gf_token_among(token, ") }");
        if ((depth == 0 && gf_token_is(token, "(")) || (depth == 1 && gf_token_is(token, ","))) {
            if (given->count == MAX_ARGUMENTS) {
                reject(given, "it has too many arguments");
            }
            given->arguments[given->count++].tokens = token + 1;
        } else if (depth > 0 && given->count > 0) {
            given->arguments[given->count - 1].count++;
        }
        depth += gf_token_among(token, "( {");
    }
}

static bool has(const pragma *given, size_t index) {
    return given->arguments[index].count > 0;
}

static const char *name_at(const pragma *given, size_t index) {
    if (given->arguments[index].count != 1) {
        reject(given, gf_job_format(given->job, "argument %zu must be a name", index + 1));
    }
    const gf_token *token = given->arguments[index].tokens;
    return token->kind == GF_TOKEN_STRING ? gf_literal_inside(given->job, token) : token->text;
}

static uint32_t number_at(const pragma *given, size_t index, uint32_t most) {
    const argument number = given->arguments[index];
    if (number.count == 1 && number.tokens->kind == GF_TOKEN_CHARACTER) {
        return gf_literal_character(given->job, number.tokens, NULL);
    }
    for (size_t i = 0; i < number.count; i++) {
        if (number.tokens[i].kind == GF_TOKEN_NAME) {
            reject(given, gf_job_format(given->job, "%s is not a number or a macro",
                                        number.tokens[i].text));
        }
    }
    const int64_t value =
        gf_constant_value(given->job, number.tokens, number.count, given->name->spot);
    if (value < 0 || value > most) {
        reject(given, gf_job_format(given->job, "argument %zu must be 0 to %u", index + 1, most));
    }
    return (uint32_t)value;
}

static void compile(const pragma *given) {
    const char *name = name_at(given, 0);
    const uint16_t file = gf_source_find(given->job, given->name->spot, name, true);
    const char *in_library = gf_source_library_name(given->job, file);
    const int stand_in = in_library != NULL ? gf_source_stand_in(given->job, in_library) : -1;
    if (strcmp(gf_path_extension(name), ".cpp") == 0) {
        reject(given, gf_job_format(given->job, "%s is C++, and only C can be translated", name));
    }
    gf_plan_add_unit(given->job, given->plan, stand_in >= 0 ? (uint16_t)stand_in : file);
}

static void charmap(const pragma *given) {
    const uint32_t from = number_at(given, 0, UINT8_MAX);
    const uint32_t to = number_at(given, 1, UINT8_MAX);
    const uint32_t count = has(given, 2) ? number_at(given, 2, UINT8_MAX + 1) : 1;
    for (uint32_t i = 0; i < count; i++) {
        given->rewriter->charmap.code[(uint8_t)(from + i)] = (uint8_t)(to + i);
    }
}

/* region(NAME, START, END, FLAGS, BANK, {SECTION...}, RUNS_AT) */
static void region(const pragma *given) {
    if (has(given, 4)) {
        reject(given,
               "a bank is part of a cartridge, an overlay or an inlay, which are not modelled");
    }
    if (has(given, 6)) {
        reject(given, "code that is copied to another address cannot be translated");
    }
    gf_memory_region added = {.name = name_at(given, 0),
                              .start = number_at(given, 1, MEMORY_END),
                              .end = number_at(given, 2, MEMORY_END),
                              .spot = given->name->spot};
    if (added.end < added.start) {
        reject(given, "it ends before it starts");
    }
    if (strcmp(added.name, "startup") == 0 && added.start != BASIC_START) {
        reject(given, "a program that RUN does not start, such as a cartridge, is not modelled");
    }
    const argument sections = given->arguments[5];
    for (size_t i = 0; i < sections.count; i++) {
        if (sections.tokens[i].kind == GF_TOKEN_NAME) {
            GF_PUSH(given->job, added.sections, sections.tokens[i].text);
        }
    }
    for (size_t i = 0; i < given->plan->regions.count; i++) {
        if (given->plan->regions.items[i].name == added.name) {
            return; /* from a header that two files include */
        }
    }
    GF_PUSH(given->job, given->plan->regions, added);
}

/* section(NAME, FLAGS, START, END, KIND) */
static void section(const pragma *given) {
    for (size_t index = 2; index <= 3; index++) {
        if (has(given, index)) {
            gf_section_mark *mark = GF_NEW(given->job, gf_section_mark, 1);
            *mark = (gf_section_mark){name_at(given, 0), index == 3};
            gf_map_put(given->job, &given->plan->section_marks, name_at(given, index), mark);
        }
    }
}

static void data(const pragma *given) {
    given->rewriter->data_section = name_at(given, 0);
}

static void bss(const pragma *given) {
    given->rewriter->bss_section = name_at(given, 0);
}

static void align(const pragma *given) {
    uint32_t *alignment = GF_NEW(given->job, uint32_t, 1);
    *alignment = number_at(given, 1, MEMORY_END);
    gf_map_put(given->job, &given->plan->alignments, name_at(given, 0), alignment);
}

static void reference(const pragma *given) {
    GF_PUSH(given->job, given->plan->references, name_at(given, 0));
}

static void stack_size(const pragma *given) {
    given->plan->stack_size = GF_MAX(number_at(given, 0, MEMORY_END), 1U);
}

/* It changes only the estimates, so a count that is not a plain number is passed over. */
static void unroll(const pragma *given) {
    const gf_token *how = given->arguments[0].tokens;
    if (given->arguments[0].count != 1) {
        return;
    }
    const uint32_t copies = gf_token_is(how, "page")   ? GF_UNROLL_BY_PAGE
                            : gf_token_is(how, "full") ? GF_UNROLL_FULLY
                            : how->kind == GF_TOKEN_NUMBER
                                ? GF_MAX(number_at(given, 0, UINT32_MAX), 1U)
                                : 1;
    GF_PUSH(given->job, given->plan->unrollings,
            (gf_unrolling){given->rewriter->next->spot, copies});
}

static void overlay(const pragma *given) {
    reject(given, "an overlay is loaded from disk, which is not modelled");
}

static void own_start(const pragma *given) {
    reject(given, "a program's own start-up code or run-time library cannot be translated");
}

static void place(const pragma *given) {
    reject(given, "give the variable a section and a region of its own instead");
}

/* cc65's take ([push,] VALUE) or (pop). */
static const gf_token *setting(const pragma *given) {
    if (given->count == 0 || !has(given, given->count - 1)) {
        reject(given, "it needs a value");
    }
    return given->arguments[given->count - 1].tokens;
}

static bool switched_on(const pragma *given) {
    return gf_token_among(setting(given), "on true") || strcmp(setting(given)->text, "1") == 0;
}

static void segment(const pragma *given) {
    static const char *const usual[] = {"pop",  "CODE", "RODATA",   "DATA",   "BSS",
                                        "ONCE", "INIT", "ZEROPAGE", "LOWCODE"};
    const char *name = name_at(given, given->count > 0 ? given->count - 1 : 0);
    for (size_t i = 0; i < GF_COUNT(usual); i++) {
        if (strcmp(name, usual[i]) == 0) {
            return;
        }
    }
    reject(given, gf_job_format(given->job,
                                "only a linker configuration says where %s lies, and goldframe "
                                "reads none; copy the data to its place when the program starts",
                                name));
}

static void static_locals(const pragma *given) {
    given->rewriter->static_locals = switched_on(given);
}

static void signed_chars(const pragma *given) {
    if (switched_on(given)) {
        reject(given, "write 'signed char' instead");
    }
}

static void put_names(const pragma *given, gf_map *set) {
    for (size_t i = 0; i < given->count; i++) {
        gf_map_put(given->job, set, name_at(given, i), given->name);
    }
}

static void intrinsic(const pragma *given) {
    put_names(given, &given->rewriter->intrinsics);
}

/* For stand-ins: see src/translate/README.md. */
static void goldframe(const pragma *given) {
    const gf_token *what = given->name + 1;
    if (gf_token_is(what, "replace")) {
        put_names(given, &given->rewriter->replaced);
    } else if (gf_token_is(what, "poll")) {
        put_names(given, &given->plan->polls);
    } else if (gf_token_is(what, "exact")) {
        given->rewriter->exact = switched_on(given);
    } else {
        reject(given, "it takes replace, poll or exact");
    }
}

typedef struct handler {
    const char *names;
    void (*obey)(const pragma *given);
} handler;

/* The others change only warnings or the real compiler's choice of instructions. */
static const handler oscar64[] = {
    {"compile", compile},
    {"charmap", charmap},
    {"region", region},
    {"section", section},
    {"data", data},
    {"bss", bss},
    {"align", align},
    {"reference", reference},
    {"stacksize", stack_size},
    {"unroll", unroll},
    {"overlay", overlay},
    {"place", place},
    {"intrinsic", intrinsic},
    {"startup runtime bytecode", own_start},
    {"goldframe", goldframe},
    {0},
};
static const handler cc65[] = {
    {"charmap", charmap},
    {"bss data code rodata bssseg dataseg codeseg rodataseg", segment},
    {"static staticlocals", static_locals},
    {"signed signedchars", signed_chars},
    {"compile", compile},
    {"goldframe", goldframe},
    {0},
};

void gf_obey_pragmas(gf_rewriter *rewriter) {
    while (rewriter->next->kind == GF_TOKEN_PRAGMA) {
        pragma given = {rewriter, rewriter->job, rewriter->plan, .name = gf_take(rewriter)};
        const gf_token word = {.kind = GF_TOKEN_NAME, .text = given.name->text};
        read_arguments(&given);
        for (const handler *known = rewriter->is_oscar64 ? oscar64 : cc65; known->names; known++) {
            if (gf_token_among(&word, known->names)) {
                known->obey(&given);
            }
        }
    }
}
