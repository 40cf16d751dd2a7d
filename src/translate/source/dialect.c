#include "translate/source/dialect.h"

#include "base/text.h"
#include "platform/files.h"
#include "translate/source/files.h"
#include "translate/source/preprocess.h"
#include "translate/source/statements.h"

enum { LONGEST_GAP = 8 }; /* of empty lines; a longer one takes a #line */

static void print_tokens(gf_job *job, gf_output *text, const gf_tokens *tokens) {
    gf_spot at = {0};
    for (size_t i = 0; i < tokens->count; i++) {
        const gf_token *token = &tokens->items[i];
        const gf_spot spot = token->spot;
        if (token->text[0] == '\0') {
            continue;
        }
        if (at.line == 0 || spot.file != at.file || spot.exact != at.exact || spot.line < at.line ||
            spot.line > at.line + LONGEST_GAP) {
            gf_print(job, text, "\n#line %u \"%u%s\"\n", spot.line, spot.file,
                     spot.exact ? GF_EXACT_MARK : "");
            at = spot;
        }
        for (; at.line < spot.line; at.line++) {
            gf_print(job, text, "\n");
        }
        gf_print(job, text, "%s ", token->text);
    }
    gf_print(job, text, "\n");
}

gf_unit gf_read_unit(gf_job *job, gf_plan *plan, uint16_t file) {
    const gf_tokens tokens = gf_preprocess(job, file);
    gf_rewriter rewriter = {.job = job,
                            .plan = plan,
                            .is_oscar64 = job->request->compiler == GF_OSCAR64,
                            .next = tokens.items,
                            .charmap = gf_charmap_of(job->request->compiler),
                            .static_locals = job->request->compiler == GF_CC65 &&
                                             job->files.items[file].origin == GF_FROM_USER &&
                                             gf_job_is_given(job, "GOLDFRAME_STATIC_LOCALS"),
                            .data_section = gf_intern_string(job, "data"),
                            .bss_section = gf_intern_string(job, "bss")};
    gf_rewrite_file(&rewriter);
    return (gf_unit){file, rewriter.output, rewriter.bodies};
}

bool gf_unit_excuse(gf_job *job, gf_unit *unit, gf_spot spot, const char *error) {
    gf_token *tokens = unit->tokens.items;
    for (size_t i = 0;
         job->files.items[spot.file].origin == GF_FROM_LIBRARY && i < unit->bodies.count; i++) {
        const gf_body body = unit->bodies.items[i];
        const gf_spot first = tokens[body.first].spot;
        if (first.file != spot.file || spot.line < first.line ||
            spot.line > tokens[body.end].spot.line) {
            continue;
        }
        gf_output refusal = {0};
        const char *construct =
            gf_job_format(job, "%s:%u (%s)", job->files.items[spot.file].path, spot.line, error);
        gf_print(job, &refusal, "__gf_refuse(");
        gf_print_quoted(job, &refusal, construct, strlen(construct));
        gf_print(job, &refusal, ");");
        for (size_t k = body.first; k < body.end; k++) {
            tokens[k].text = k == body.first ? refusal.items : "";
        }
        return true;
    }
    return false;
}

const char *gf_unit_text(gf_job *job, const gf_unit *unit) {
    gf_output text = {0};
    gf_print(job, &text, "%s", gf_built_in_file_named("built_ins.h")->bytes);
    print_tokens(job, &text, &unit->tokens);
    return text.items;
}

/* cc65's library is object code, so each of its headers brings our stand-in of the same name. */
static void add_stand_ins_for_headers(gf_job *job, gf_plan *plan) {
    for (size_t i = 0; job->request->compiler == GF_CC65 && i < job->files.count; i++) {
        const char *name = gf_source_library_name(job, (uint16_t)i);
        if (name == NULL || job->files.items[i].bytes == NULL) {
            continue;
        }
        const int stem = (int)(strlen(name) - strlen(gf_path_extension(name)));
        const int stand_in = gf_source_stand_in(job, gf_job_format(job, "%.*s.c", stem, name));
        if (stand_in >= 0) {
            gf_plan_add_unit(job, plan, (uint16_t)stand_in);
        }
    }
}

void gf_read_program(gf_job *job, gf_plan *plan) {
    static const gf_section_mark heap_start = {"heap", false};
    static const gf_section_mark heap_end = {"heap", true};
    gf_map_put(job, &plan->section_marks, gf_intern_string(job, "__gf_heap_start"), &heap_start);
    gf_map_put(job, &plan->section_marks, gf_intern_string(job, "__gf_heap_end"), &heap_end);
    for (const char *const *source = job->request->sources; *source != NULL; source++) {
        if (!gf_text_is(gf_text_of(gf_path_extension(*source)), ".c")) {
            gf_job_fail(
                job, (gf_spot){0},
                "%s: only C files can be translated; write stand-ins in C for its functions",
                *source);
        }
        gf_plan_add_unit(job, plan, gf_source_open(job, *source));
    }
    plan->given_units = plan->units.count;
    gf_plan_add_unit(job, plan, (uint16_t)gf_source_stand_in(job, "start.c"));
    for (size_t i = 0; i < plan->units.count; i++) {
        const gf_unit unit = gf_read_unit(job, plan, plan->units.items[i].file);
        plan->units.items[i] = unit;
        add_stand_ins_for_headers(job, plan);
    }
}
