#include "translate/assembler/oscar64.h"

#include "base/limits.h"
#include "translate/assembler/lines.h"
#include "translate/source/pragmas.h"

/* The compiler's own registers, in the zero page. */
static const struct {
    const char *name;
    uint8_t address;
} registers[] = {{"accu", GF_ASM_ACCU}, {"__accu", GF_ASM_ACCU}, {"__tmpy", 0x02}, {"__tmp", 0x03},
                 {"__ip", 0x19},        {"__addr", 0x1F},        {"__sp", 0x23},   {"__fp", 0x25},
                 {"__regs", 0x43},      {"__sregs", 0x53}};

static const char *qualifier(gf_asm_line *line) {
    if (line->next == line->end || line->next->kind != GF_TOKEN_NAME) {
        line->is_bad = true;
        return "";
    }
    return line->next++->text;
}

static bool take_two_colons(gf_asm_line *line) {
    const bool found = line->next + 1 < line->end && gf_token_is(line->next, ":") &&
                       gf_token_is(line->next + 1, ":");
    line->next += found ? 2 : 0;
    return found || gf_asm_take_if(line, "::");
}

/* Type::member::member */
static gf_asm_value member_offset(gf_asm_line *line, const gf_binding *type) {
    gf_job *job = line->rewriter->job;
    gf_output path = {0};
    while (take_two_colons(line)) {
        gf_print(job, &path, "%s%s", path.count > 0 ? "." : "", qualifier(line));
    }
    return (gf_asm_value){
        .expression = path.count == 0 ? NULL
                                      : gf_job_format(job, "(long)__builtin_offsetof(%s %s, %s)",
                                                      type->keyword ? type->keyword : "",
                                                      type->name, path.items)};
}

static gf_asm_value entry_point(gf_asm_line *line, const char *routine) {
    gf_job *job = line->rewriter->job;
    const char *label = qualifier(line);
    if (routine == line->block->routine) {
        return (gf_asm_value){.base = GF_ASM_NAME, .name = label};
    }
    const char *name = gf_asm_entry_name(job, routine, label);
    const gf_asm_base *base = gf_map_get(&gf_assembler_of(line->rewriter)->entries, name);
    line->is_bad |= base == NULL;
    return (gf_asm_value){.base = base != NULL ? *base : GF_ASM_NUMBER, .name = name};
}

static gf_asm_value read_name(gf_asm_line *line) {
    const gf_token *name = line->next++;
    const gf_binding *binding = gf_lookup(line->rewriter, name);
    for (size_t i = 0; i < GF_COUNT(registers); i++) {
        if (gf_token_is(name, registers[i].name)) {
            return (gf_asm_value){.number = registers[i].address};
        }
    }
    if (binding == NULL || gf_map_get(&line->block->labels, name->text) != NULL) {
        return (gf_asm_value){.base = GF_ASM_NAME, .name = name->text};
    }
    if (binding->kind == GF_NAME_TAG || binding->kind == GF_NAME_TYPE) {
        return member_offset(line, binding);
    }
    return gf_asm_take_if(line, ".") ? entry_point(line, name->text)
                                     : gf_asm_value_of(line->rewriter, binding);
}

static bool ends_line(const gf_token *token) {
    return token->starts_line || token->spot.line != token[-1].spot.line ||
           token->kind == GF_TOKEN_END || token->kind == GF_TOKEN_PRAGMA ||
           gf_token_among(token, "; }");
}

void gf_asm_read_braces(gf_rewriter *rewriter, gf_asm_block *block) {
    gf_expect(rewriter, "{");
    block->first_token = rewriter->output.count;
    gf_asm_put(rewriter, rewriter->next[-1].spot, "");
    for (gf_obey_pragmas(rewriter); !gf_take_if(rewriter, "}"); gf_obey_pragmas(rewriter)) {
        if (gf_take_if(rewriter, ";")) {
            continue;
        }
        gf_asm_line line = {.rewriter = rewriter,
                            .block = block,
                            .next = gf_take(rewriter),
                            .read_name = read_name};
        while (!ends_line(rewriter->next)) {
            rewriter->next++;
        }
        line.end = rewriter->next;
        gf_asm_read_line(&line);
    }
}
