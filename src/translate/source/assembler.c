#include "translate/source/assembler.h"

#include "translate/assembler/cc65.h"
#include "translate/assembler/function.h"
#include "translate/assembler/jumps.h"
#include "translate/assembler/oscar64.h"
#include "translate/assembler/resolve.h"

#define CC65_REGISTERS "__A__ __AX__ __EAX__"

static bool starts_entry_point(const gf_rewriter *rewriter) {
    const gf_token *name = rewriter->next;
    return rewriter->assembler != NULL && name->kind == GF_TOKEN_NAME &&
           gf_token_is(name + 1, ".") && name[2].kind == GF_TOKEN_NAME &&
           gf_map_get(&rewriter->assembler->entries, name->text) != NULL &&
           gf_lookup(rewriter, name) != NULL && gf_lookup(rewriter, name)->kind == GF_NAME_FUNCTION;
}

bool gf_starts_assembler(const gf_rewriter *rewriter) {
    return rewriter->is_oscar64 ? gf_next_is(rewriter, "__asm") || starts_entry_point(rewriter)
                                : gf_token_among(rewriter->next, "asm __asm__ " CC65_REGISTERS);
}

static void need_function(gf_rewriter *rewriter) {
    if (rewriter->depth == 0) {
        gf_job_fail(rewriter->job, rewriter->next->spot, "%s must be inside a function",
                    rewriter->next->text);
    }
}

static gf_asm_block *cc65_block(gf_rewriter *rewriter) {
    const gf_assembler *assembler = gf_assembler_of(rewriter);
    if (assembler->blocks.count == 0) {
        gf_asm_new_block(rewriter)->first_token = rewriter->function_head;
    }
    return assembler->blocks.items[0];
}

static void read_statement(gf_rewriter *rewriter) {
    need_function(rewriter);
    gf_take(rewriter);
    gf_take_if(rewriter, "volatile");
    if (rewriter->is_oscar64) {
        gf_asm_block *block = gf_asm_new_block(rewriter);
        gf_asm_read_braces(rewriter, block);
        /* Oscar64 drops a last rts. Any other leaves the function. */
        const size_t count = block->instructions.count;
        block->instructions.count -=
            count > 0 && block->instructions.items[count - 1].operation->kind == GF_ASM_RTS;
        gf_asm_add(rewriter, block, rewriter->next[-1].spot, &gf_asm_label);
    } else {
        gf_asm_read_format(rewriter, cc65_block(rewriter));
    }
}

static void rewrite_register(gf_rewriter *rewriter) {
    need_function(rewriter);
    const gf_token *name = gf_take(rewriter);
    const bool only_a = gf_token_is(name, "__A__");
    const unsigned registers = only_a ? GF_ASM_A : GF_ASM_A | GF_ASM_X;
    cc65_block(rewriter);
    rewriter->assembler->used |= registers;
    rewriter->assembler->loaded |= registers;
    gf_put_text(rewriter, name->spot,
                only_a                        ? GF_ASM_REGISTERS ".a"
                : gf_token_is(name, "__AX__") ? GF_ASM_REGISTERS ".ax"
                                              : GF_ASM_REGISTERS ".eax");
}

static void rewrite_entry_point(gf_rewriter *rewriter) {
    const gf_token *routine = rewriter->next;
    const char *name = gf_asm_entry_name(rewriter->job, routine->text, routine[2].text);
    if (gf_map_get(&rewriter->assembler->entries, name) == NULL) {
        gf_job_fail(rewriter->job, routine->spot, "%s has no instruction with the label %s",
                    routine->text, routine[2].text);
    }
    gf_put_text(rewriter, routine->spot, name);
    rewriter->next += 3;
}

void gf_rewrite_assembler_value(gf_rewriter *rewriter) {
    if (starts_entry_point(rewriter)) {
        rewrite_entry_point(rewriter);
    } else if (gf_token_among(rewriter->next, CC65_REGISTERS)) {
        rewrite_register(rewriter);
    } else {
        gf_asm_put(rewriter, rewriter->next->spot, "({");
        read_statement(rewriter);
        gf_asm_put(rewriter, rewriter->next[-1].spot,
                   rewriter->is_oscar64
                       ? gf_job_format(rewriter->job, "*(long *)%d; })", GF_ASM_ACCU)
                       : "})");
    }
}

void gf_rewrite_assembler_statement(gf_rewriter *rewriter) {
    gf_asm_put(rewriter, rewriter->next->spot, "{");
    read_statement(rewriter);
    if (!rewriter->is_oscar64) {
        gf_asm_read_after_comma(rewriter);
    }
    gf_asm_put(rewriter, rewriter->next[-1].spot, ";}");
    gf_take_if(rewriter, ";");
}

/* cc65 passes the last parameter in A and X, and a function's value too. */
static void finish_cc65_function(gf_rewriter *rewriter, const char *last_parameter) {
    gf_asm_block *block = rewriter->assembler->blocks.items[0];
    const gf_token brace = rewriter->output.items[--rewriter->output.count];
    const char *start = "";
    if (last_parameter != NULL) {
        start =
            gf_job_format(rewriter->job, "$a = *(char *)&%s; $x = ((char *)&%s)[sizeof %s > 1];",
                          last_parameter, last_parameter, last_parameter);
        /* That lasts only until compiled code has run. */
        bool comes_first = block->instructions.count > 0;
        for (size_t i = rewriter->function_head + 1;
             comes_first && i < block->instructions.items[0].token; i++) {
            comes_first = rewriter->output.items[i].spot.exact;
        }
        rewriter->assembler->loaded |= comes_first ? GF_ASM_A | GF_ASM_X : 0U;
    }
    gf_asm_add(rewriter, block, brace.spot, &gf_asm_label);
    gf_asm_put(rewriter, brace.spot,
               "return " GF_ASM_REGISTERS ".a | (unsigned)" GF_ASM_REGISTERS ".x << 8;");
    gf_put(rewriter, &brace);
    gf_asm_find_stack_variables(block);
    gf_asm_write_function(rewriter, start);
}

void gf_finish_assembler(gf_rewriter *rewriter, const gf_names *parameters) {
    if (rewriter->assembler == NULL || rewriter->assembler->blocks.count == 0) {
        return;
    }
    if (rewriter->is_oscar64) {
        gf_asm_write_function(rewriter, "");
    } else {
        finish_cc65_function(rewriter,
                             parameters->count ? parameters->items[parameters->count - 1] : NULL);
    }
}

static void export_labels(gf_rewriter *rewriter, gf_asm_block *block) {
    gf_assembler *assembler = rewriter->assembler;
    if (assembler->qualified.count == 0) {
        for (const gf_token *token = rewriter->next; token->kind != GF_TOKEN_END; token++) {
            if (token->kind == GF_TOKEN_NAME && gf_token_is(token + 1, ".")) {
                GF_PUSH(rewriter->job, assembler->qualified, token);
            }
        }
    }
    for (size_t i = 0; i < assembler->qualified.count; i++) {
        if (assembler->qualified.items[i]->text == block->routine) {
            gf_asm_export(rewriter, block, assembler->qualified.items[i][2].text);
        }
    }
}

/* With more than one way in, the routine is a function that is told where to start. */
static void write_entries(gf_rewriter *rewriter, const gf_asm_block *block, size_t heading) {
    gf_job *job = rewriter->job;
    const char *name = block->routine;
    const gf_spot spot = rewriter->output.items[heading].spot;
    gf_output declared = {0};
    gf_output cases = {0};
    gf_print(job, &declared, "void %s(void);", name);
    for (size_t i = 0; i < block->instructions.count; i++) {
        const char *entry = block->instructions.items[i].entry;
        if (entry != NULL) {
            gf_print(job, &declared, "void %s(void);", entry);
            gf_print(job, &cases, "if (__gf_entry == %zu) goto %s;", i + 1,
                     gf_asm_place(job, block, i));
            gf_asm_put(rewriter, spot,
                       gf_job_format(job, "void %s(void) { %s__(%zu); }", entry, name, i + 1));
        }
    }
    if (cases.count == 0) {
        gf_print(job, &declared, "void %s(void) {", name);
    } else {
        gf_token *first = &rewriter->output.items[block->first_token];
        first->text = gf_job_format(job, "%s%s", first->text, cases.items);
        gf_print(job, &declared, "static void %s__(int __gf_entry) {", name);
        gf_asm_put(rewriter, spot, gf_job_format(job, "void %s(void) { %s__(0); }", name, name));
    }
    rewriter->output.items[heading].text = declared.items;
}

void gf_rewrite_assembler_routine(gf_rewriter *rewriter) {
    static const gf_asm_base code = GF_ASM_ROUTINE;
    if (!gf_next_is(rewriter, "__asm")) {
        need_function(rewriter);
    }
    gf_take(rewriter);
    gf_take_if(rewriter, "volatile");
    const gf_token *name = gf_take(rewriter);
    if (name->kind != GF_TOKEN_NAME) {
        gf_job_fail(rewriter->job, name->spot, "assembler outside a function needs a name");
    }
    gf_declare(rewriter, name->text, GF_NAME_FUNCTION);
    gf_map_put(rewriter->job, &gf_assembler_of(rewriter)->entries, name->text, &code);
    if (gf_next_is(rewriter, ";") || gf_map_get(&rewriter->replaced, name->text) != NULL) {
        gf_put_text(rewriter, name->spot,
                    gf_job_format(rewriter->job, "void %s(void);", name->text));
        if (!gf_take_if(rewriter, ";")) {
            gf_map_put(rewriter->job, &rewriter->replaced, name->text, NULL);
            gf_skip_brackets(rewriter);
        }
        return;
    }
    const size_t heading = rewriter->output.count;
    gf_asm_block *block = gf_asm_new_block(rewriter);
    block->routine = name->text;
    gf_asm_put(rewriter, name->spot, "");
    rewriter->function_head = rewriter->output.count;
    gf_asm_put(rewriter, name->spot, "");
    gf_asm_read_braces(rewriter, block);
    const gf_spot end = rewriter->next[-1].spot;
    gf_asm_add(rewriter, block, end, gf_asm_operation_named("rts"));
    gf_asm_add(rewriter, block, end, &gf_asm_label);
    gf_asm_put(rewriter, end, "}");
    export_labels(rewriter, block);
    gf_asm_write_function(rewriter, "");
    write_entries(rewriter, block, heading);
}
