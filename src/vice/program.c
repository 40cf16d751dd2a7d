#include "vice/program.h"

#include <goldframe/target.h>

#include <string.h>

enum { MARK_SIZE = 8, MEMORY_SIZE = 0x10000, FIRST_FREE_ADDRESS = 0x0200 };

static int32_t find_mark(const gf_program *program, uint8_t kind) {
    enum { CMP = 0xC9 };
    const uint8_t mark[MARK_SIZE] = {CMP, 0x47, CMP, 0x46, CMP, 0x4D, CMP, kind};
    int32_t address = GF_NO_ADDRESS;
    for (size_t at = 0; at + MARK_SIZE <= program->size; at++) {
        if (memcmp(program->bytes + at, mark, MARK_SIZE) == 0) {
            if (address != GF_NO_ADDRESS) {
                return GF_NO_ADDRESS;
            }
            address = (int32_t)(program->load_address + at);
        }
    }
    return address;
}

static void find_marks(gf_program *program) {
    const int32_t boot = find_mark(program, GF_MARK_BOOT);
    const int32_t idle = find_mark(program, GF_MARK_IDLE);
    const int32_t tick = find_mark(program, GF_MARK_TICK);
    if (boot != GF_NO_ADDRESS && idle != GF_NO_ADDRESS && tick != GF_NO_ADDRESS) {
        program->boot = boot;
        program->idle = (idle + MARK_SIZE) % MEMORY_SIZE;
        program->tick = tick;
    }
}

/* The argument of SYS, if it is a plain number. */
static int32_t sys_argument(const uint8_t *next, const uint8_t *end) {
    int32_t address = GF_NO_ADDRESS;
    for (; next < end && *next != ':'; next++) {
        if (*next >= '0' && *next <= '9' && address < MEMORY_SIZE) {
            address = (address < 0 ? 0 : 10 * address) + *next - '0';
        } else if (*next >= 0x80) { /* an operator or a function */
            return GF_NO_ADDRESS;
        } else if (*next != ' ' && *next != '(') {
            break;
        }
    }
    return address < MEMORY_SIZE ? address : GF_NO_ADDRESS;
}

/* A BASIC line is a link, a number, tokens and a zero. A link whose high byte is zero ends them. */
static int32_t find_entry(const gf_program *program) {
    enum { LINE_HEAD = 4, SYS = 0x9E };
    /* Some assemblers also save the zero that comes before BASIC's first line. */
    const bool has_zero = program->load_address == GF_BASIC_START - 1;
    const uint8_t *line = program->bytes + has_zero;
    const uint8_t *end = program->bytes + program->size;
    while (program->load_address + has_zero == GF_BASIC_START && end - line > LINE_HEAD &&
           line[1] != 0) {
        line += LINE_HEAD;
        const uint8_t *line_end = memchr(line, 0, (size_t)(end - line));
        if (line_end == NULL) {
            break;
        }
        const uint8_t *sys = memchr(line, SYS, (size_t)(line_end - line));
        if (sys != NULL) {
            return sys_argument(sys + 1, line_end);
        }
        line = line_end + 1;
    }
    return GF_NO_ADDRESS;
}

bool gf_program_parse(gf_program *program, const uint8_t *bytes, size_t size, gf_error *error) {
    if (size < 3) {
        return gf_error_set(error, "not a C64 program: it has only %zu bytes", size);
    }
    *program = (gf_program){.load_address = (uint16_t)(bytes[0] | bytes[1] << 8),
                            .bytes = bytes + 2,
                            .size = size - 2,
                            .boot = GF_NO_ADDRESS,
                            .tick = GF_NO_ADDRESS,
                            .idle = GF_NO_ADDRESS};
    if (program->load_address < FIRST_FREE_ADDRESS ||
        program->load_address + program->size > MEMORY_SIZE) {
        return gf_error_set(error, "not a C64 program: its %zu bytes cannot load at $%04X",
                            program->size, program->load_address);
    }
    program->entry = find_entry(program);
    find_marks(program);
    return true;
}

static gf_text without(gf_text text, char first) {
    const size_t skipped = text.length > 0 && text.start[0] == first;
    return (gf_text){text.start + skipped, text.length - skipped};
}

typedef struct match {
    unsigned line, rival_line; /* 0 for none */
    uint16_t address;
} match;

static void note_match(match *found, const gf_lines *lines, uint16_t address) {
    if (found->line == 0) {
        *found = (match){lines->number, 0, address};
    } else if (address != found->address) {
        found->rival_line = lines->number;
    }
}

/* `name = $0810` of ACME and 64tass, which KickAssembler begins with `.label`. */
static bool parse_assignment(gf_text entry, gf_text *label, uint64_t *address) {
    gf_text names;
    gf_text value;
    gf_text rest;
    if (!gf_text_split(entry, "=", &names, &rest) || !gf_text_next_word(&rest, ";{", &value) ||
        !gf_text_number(value, UINT32_MAX, address)) {
        return false;
    }
    for (gf_text word; gf_text_next_word(&names, ":", &word);) {
        *label = word;
    }
    return true;
}

/* `0880 - 0896 : main, NATIVE_CODE:code` of Oscar64's map. A section's line has no second colon. */
static bool parse_object(gf_text entry, gf_text *label, uint64_t *address) {
    gf_text start;
    gf_text name;
    gf_text rest;
    gf_text unused;
    if (!gf_text_split(entry, " - ", &start, &rest) || !gf_text_hex(start, UINT16_MAX, address) ||
        !gf_text_split(rest, " : ", &unused, &rest) || !gf_text_split(rest, ", ", &name, &rest) ||
        !gf_text_split(rest, ":", &unused, &unused)) {
        return false;
    }
    *label = name;
    return true;
}

/* Leaves the label empty for a line that gives none. */
static bool parse_label(const gf_lines *lines, gf_text entry, gf_text *label, uint64_t *address,
                        gf_error *error) {
    gf_text word;
    gf_text space;
    *label = (gf_text){"", 0};
    if (parse_object(entry, label, address) || parse_assignment(entry, label, address) ||
        !gf_text_next_word(&entry, "", &word) ||
        (!gf_text_is(word, "al") && !gf_text_is(word, "add_label"))) {
        return true;
    }
    gf_text_next_word(&entry, "", &word);
    gf_text digits;
    if (!gf_text_split(word, ":", &space, &digits)) {
        digits = word;
    }
    /* Linkers also list constants too large to be addresses. */
    return (gf_text_hex(digits, UINT32_MAX, address) && gf_text_next_word(&entry, "", label)) ||
           gf_lines_error(lines, error, "a label's line reads 'al C:0810 .name'");
}

/* What follows the last dot: `tick` of `game.tick`. */
static gf_text unscoped(gf_text name) {
    for (gf_text scope, rest; gf_text_split(name, ".", &scope, &rest);) {
        name = rest;
    }
    return name;
}

/* A C name may lack its underscore, and either side may lack the scope. */
static bool is_short_for(gf_text label, gf_text wanted) {
    return gf_text_equals(without(label, '_'), wanted) || gf_text_equals(unscoped(label), wanted) ||
           gf_text_equals(label, unscoped(wanted));
}

bool gf_label_find(const void *bytes, size_t size, const char *name, uint16_t *address,
                   gf_error *error) {
    const gf_text wanted = without(gf_text_of(name), '.');
    match exact = {0};
    match shortened = {0};
    gf_lines lines;
    if (!gf_lines_open(&lines, bytes, size, error)) {
        return false;
    }
    for (gf_text entry; gf_lines_next_entry(&lines, &entry);) {
        gf_text label;
        uint64_t value = 0;
        if (!parse_label(&lines, entry, &label, &value, error)) {
            return false;
        }
        label = without(label, '.');
        if (label.length > 0 && value <= UINT16_MAX) {
            if (gf_text_equals(label, wanted)) {
                note_match(&exact, &lines, (uint16_t)value);
            } else if (is_short_for(label, wanted)) {
                note_match(&shortened, &lines, (uint16_t)value);
            }
        }
    }
    const match *found = exact.line != 0 ? &exact : &shortened;
    if (found->rival_line != 0) {
        return gf_error_set(error, "lines %u and %u give '%s' different addresses", found->line,
                            found->rival_line, name);
    }
    *address = found->address;
    return found->line != 0 || gf_error_set(error, "it has no label '%s'", name);
}
