#include "compare/golden.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"

#include <string.h>

enum { TAB_WIDTH = 8 };

typedef struct parser {
    gf_golden *golden;
    const gf_machine *const *machines;
    gf_error *error;
    gf_text region;
    int row; /* the next one of this section */
    gf_character characters[256];
} parser;

static bool starts_with(gf_text text, const char *start) {
    return text.length >= strlen(start) && memcmp(text.start, start, strlen(start)) == 0;
}

static gf_text after(gf_text text, size_t count) {
    return (gf_text){text.start + count, text.length - count};
}

static bool copy_text(parser *p, char *target, size_t capacity, gf_text text) {
    if (text.length >= capacity) {
        return gf_error_set(p->error, "'%.*s' is longer than %zu bytes", GF_TEXT_ARGS(text),
                            capacity - 1);
    }
    memcpy(target, text.start, text.length);
    gf_make_printable(target);
    return true;
}

static bool take_number(parser *p, gf_text *rest, int64_t min, int64_t max, int64_t *value) {
    gf_text word;
    gf_text_next_word(rest, "", &word);
    const bool negative = starts_with(word, "-");
    uint64_t magnitude;
    if (gf_text_number(after(word, negative), (uint64_t)INT64_MAX + negative, &magnitude)) {
        *value = negative && magnitude > 0 ? -(int64_t)(magnitude - 1) - 1 : (int64_t)magnitude;
        if (*value >= min && *value <= max) {
            return true;
        }
    }
    return gf_error_set(p->error, "'%.*s' is not a number from %lld to %lld", GF_TEXT_ARGS(word),
                        (long long)min, (long long)max);
}

static bool take_labelled(parser *p, gf_text *rest, const char *label, int64_t min, int64_t max,
                          int64_t *value) {
    gf_text word;
    gf_text_next_word(rest, "", &word);
    return (gf_text_is(word, label) ||
            gf_error_set(p->error, "expected '%s', not '%.*s'", label, GF_TEXT_ARGS(word))) &&
           take_number(p, rest, min, max, value);
}

static bool at_end(parser *p, gf_text rest) {
    rest = gf_text_trim(rest);
    return rest.length == 0 || gf_error_set(p->error, "unexpected '%.*s'", GF_TEXT_ARGS(rest));
}

static bool parse_machine(parser *p, gf_text name) {
    char known[128] = "";
    for (const gf_machine *const *machine = p->machines; *machine != NULL; machine++) {
        if (gf_text_is(name, (*machine)->name)) {
            p->golden->machine = *machine;
            return true;
        }
        gf_list_append(known, sizeof known, (*machine)->name);
    }
    return gf_error_set(p->error, "this golden is of machine '%.*s', not of %s", GF_TEXT_ARGS(name),
                        known);
}

static bool parse_size(parser *p, gf_text rest) {
    int64_t columns = 0;
    int64_t rows = 0;
    if (!take_number(p, &rest, 0, GF_SCREEN_MAX_CELLS, &columns) ||
        !take_labelled(p, &rest, "x", 0, GF_SCREEN_MAX_ROWS, &rows) || !at_end(p, rest)) {
        return false;
    }
    p->golden->screen.columns = (int)columns;
    p->golden->screen.rows = (int)rows;
    return columns * rows <= GF_SCREEN_MAX_CELLS ||
           gf_error_set(p->error, "more than %d cells", GF_SCREEN_MAX_CELLS);
}

static bool parse_header(parser *p, gf_text line) {
    gf_golden *golden = p->golden;
    gf_text key;
    gf_text_next_word(&line, "", &key);
    line = gf_text_trim(line);
    for (gf_moment_kind kind = GF_AT_TICK; kind <= GF_AT_CYCLE; kind++) {
        if (gf_text_is(key, gf_moment_word(kind))) {
            int64_t number = 0;
            golden->has_moment = take_number(p, &line, 0, INT64_MAX, &number) && at_end(p, line);
            golden->moment = (gf_moment){kind, (uint64_t)number};
            return golden->has_moment;
        }
    }
    if (gf_text_is(key, "model") && golden->model[0] == '\0') {
        return copy_text(p, golden->model, sizeof golden->model, line);
    }
    if (gf_text_is(key, "machine")) {
        return parse_machine(p, line);
    }
    if (gf_text_is(key, "region")) {
        p->region = line;
        return true;
    }
    if (gf_text_is(key, "set") && golden->option_count < GF_GOLDEN_MAX_OPTIONS) {
        return copy_text(p, golden->options[golden->option_count++].text, sizeof(gf_assignment),
                         line);
    }
    if (gf_text_is(key, "size")) {
        return parse_size(p, line);
    }
    return gf_error_set(p->error, "unexpected '%.*s' in the header", GF_TEXT_ARGS(key));
}

static bool finish_header(parser *p) {
    gf_golden *golden = p->golden;
    char region[32] = "";
    if (golden->machine == NULL || golden->screen.rows < 0) {
        return gf_error_set(p->error, "the header needs a machine and a size");
    }
    for (int code = 0; code < 256; code++) {
        p->characters[code] = gf_machine_character(golden->machine, (uint8_t)code);
    }
    if (p->region.length > 0 && copy_text(p, region, sizeof region, p->region)) {
        golden->region = gf_region_find(golden->machine, region, p->error);
    }
    return p->region.length == 0 || golden->region != NULL;
}

/* Leaves `line` at the row's opening mark. */
static bool begin_row(parser *p, gf_text *line) {
    int64_t number = 0;
    if (!take_number(p, line, 0, GF_SCREEN_MAX_ROWS, &number)) {
        return false;
    }
    if (number != p->row || p->row >= p->golden->screen.rows) {
        return gf_error_set(p->error, "row %d is out of place: %d of %d rows came before it",
                            (int)number, p->row, p->golden->screen.rows);
    }
    *line = gf_text_trim(*line);
    return true;
}

static bool parse_hex_row(parser *p, gf_text line, size_t digits, uint8_t *values,
                          uint8_t unknown_flag) {
    const size_t columns = (size_t)p->golden->screen.columns;
    if (!starts_with(line, "$") || line.length - 1 != columns * digits) {
        return gf_error_set(p->error, "expected $ and %zu hex digits", columns * digits);
    }
    for (size_t column = 0; column < columns; column++) {
        const size_t cell = (size_t)p->row * columns + column;
        const gf_text word = {line.start + 1 + column * digits, digits};
        uint64_t value = 0;
        if (memcmp(word.start, "..", digits) == 0) {
            p->golden->unknown[cell] |= unknown_flag;
        } else if (word.start[0] == '$' || !gf_text_hex(word, 255, &value)) {
            return gf_error_set(p->error, "column %zu: '%.*s' is not hex", column,
                                GF_TEXT_ARGS(word));
        }
        values[cell] = (uint8_t)value;
    }
    p->row++;
    return true;
}

static bool take_character(parser *p, gf_text *rest, int column) {
    const int cell = p->row * p->golden->screen.columns + column;
    if (starts_with(*rest, GF_GOLDEN_UNKNOWN_CHARACTER)) {
        p->golden->unknown[cell] |= GF_UNKNOWN_CODE;
        *rest = after(*rest, strlen(GF_GOLDEN_UNKNOWN_CHARACTER));
        return true;
    }
    for (int code = 0; code < 256; code++) {
        const char *character = p->characters[code].text;
        if (character[0] == rest->start[0] && starts_with(*rest, character)) {
            p->golden->screen.codes[cell] = (uint8_t)code;
            *rest = after(*rest, strlen(character));
            return true;
        }
    }
    return gf_error_set(p->error, "column %d is no character of the %s; is the file still UTF-8?",
                        column, p->golden->machine->title);
}

/* An editor may have turned runs of spaces into tabs. `indent` is where the row starts in its line.
 */
static bool parse_text_row(parser *p, gf_text line, int indent) {
    const int columns = p->golden->screen.columns;
    if (line.length < 2 || line.start[line.length - 1] != '|') {
        return gf_error_set(p->error, "the row does not end with |");
    }
    gf_text rest = {line.start + 1, line.length - 2};
    int column = 0;
    for (; column < columns && rest.length > 0; column++) {
        gf_text space = gf_text_of(" ");
        const bool in_tab = rest.start[0] == '\t';
        if (!take_character(p, in_tab ? &space : &rest, column)) {
            return false;
        }
        rest = after(rest, in_tab && (indent + column + 2) % TAB_WIDTH == 0);
    }
    p->golden->screen.row[p->row++].is_text = true;
    return (column == columns && rest.length == 0) ||
           gf_error_set(p->error, "the row has %s than %d characters%s",
                        column < columns ? "fewer" : "more", columns,
                        memchr(line.start, '\t', line.length) ? "; it has tabs for spaces" : "");
}

static bool parse_codes(parser *p, gf_text line) {
    const char *start = line.start;
    return begin_row(p, &line) &&
           (starts_with(line, "|")
                ? parse_text_row(p, line, (int)(line.start - start))
                : parse_hex_row(p, line, 2, p->golden->screen.codes, GF_UNKNOWN_CODE));
}

static bool parse_colours(parser *p, gf_text line) {
    gf_screen *screen = &p->golden->screen;
    screen->has_colours = true;
    return begin_row(p, &line) &&
           parse_hex_row(p, line, line.length == 2 * (size_t)screen->columns + 1 ? 2 : 1,
                         screen->colours, GF_UNKNOWN_COLOUR);
}

static bool parse_layout(parser *p, gf_text line) {
    gf_screen *screen = &p->golden->screen;
    gf_text first;
    int64_t last = 0;
    int64_t address = 0;
    int64_t left = 0;
    int64_t top = 0;
    int64_t width = 0;
    int64_t height = 0;
    gf_text_split(line, "..", &first, &line);
    if (!begin_row(p, &first) || !take_number(p, &line, p->row, screen->rows - 1, &last) ||
        !take_labelled(p, &line, "address", 0, UINT32_MAX, &address) ||
        !take_labelled(p, &line, "x", INT16_MIN, INT16_MAX, &left) ||
        !take_labelled(p, &line, "line", INT16_MIN, INT16_MAX, &top) ||
        !take_labelled(p, &line, "width", 0, UINT8_MAX, &width) ||
        !take_labelled(p, &line, "height", 0, UINT8_MAX, &height) || !at_end(p, line)) {
        return false;
    }
    for (; p->row <= last; p->row++, address += screen->columns, top += height) {
        gf_screen_row *row = &screen->row[p->row];
        *row = (gf_screen_row){row->is_text, (uint32_t)address, (int16_t)left,
                               (int16_t)top, (uint8_t)width,    (uint8_t)height};
    }
    p->golden->has_layout = true;
    return true;
}

static bool parse_registers(parser *p, gf_text line) {
    gf_screen *screen = &p->golden->screen;
    for (gf_text word; gf_text_next_word(&line, "", &word);) {
        gf_text name;
        gf_text digits;
        uint64_t value;
        if (!gf_text_split(word, "=", &name, &digits) || !gf_text_hex(digits, 255, &value) ||
            name.length == 0 || starts_with(name, "#") || starts_with(name, "[")) {
            return gf_error_set(p->error, "'%.*s' is not NAME=HEX", GF_TEXT_ARGS(word));
        }
        if (screen->register_count == GF_SCREEN_MAX_REGISTERS) {
            return gf_error_set(p->error, "more than %d registers", GF_SCREEN_MAX_REGISTERS);
        }
        gf_register *entry = &screen->registers[screen->register_count++];
        entry->value = (uint8_t)value;
        if (!copy_text(p, entry->name, sizeof entry->name, name)) {
            return false;
        }
    }
    return true;
}

static bool parse_state(parser *p, gf_text line) {
    gf_report *state = &p->golden->state;
    gf_text name;
    gf_text value;
    if (!gf_text_split(line, "=", &name, &value)) {
        return gf_error_set(p->error, "'%.*s' is not NAME = VALUE", GF_TEXT_ARGS(line));
    }
    name = gf_text_trim(name);
    value = gf_text_trim(value);
    int64_t number = 0;
    if (value.length > 1 && value.start[0] == '"' && value.start[value.length - 1] == '"') {
        gf_report_add(state, name, 0, &(gf_text){value.start + 1, value.length - 2});
    } else if (take_number(p, &value, INT64_MIN, INT64_MAX, &number) && at_end(p, value)) {
        gf_report_add(state, name, number, NULL);
    } else {
        return false;
    }
    return !state->failed || gf_error_set(p->error, "out of memory");
}

static bool parse_nothing(parser *p, gf_text line) {
    return at_end(p, line);
}

/* In the order of the file. */
static const struct section {
    const char *heading;
    bool (*parse_line)(parser *p, gf_text line);
    bool has_rows;
} sections[] = {
    {"", parse_header, false},
    {"[screen]", parse_codes, true},
    {"[colours]", parse_colours, true},
    {"[layout]", parse_layout, true},
    {"[registers]", parse_registers, false},
    {"[state]", parse_state, false},
    {"[end]", parse_nothing, false},
};

static bool next_section(parser *p, gf_text heading, size_t *section) {
    const int rows = p->golden->screen.rows;
    if (sections[*section].has_rows && p->row != rows) {
        return gf_error_set(p->error, "%s has %d rows, not %d", sections[*section].heading, p->row,
                            rows);
    }
    p->row = 0;
    const bool in_header = *section == 0;
    while (++*section < GF_COUNT(sections) && (!in_header || *section == 1)) {
        if (gf_text_is(heading, sections[*section].heading)) {
            return !in_header || finish_header(p);
        }
    }
    return gf_error_set(p->error, "'%.*s' is unknown or out of place", GF_TEXT_ARGS(heading));
}

/* A # starts a comment only at the start of a line: elsewhere it is a character on the screen. */
static bool next_line(gf_lines *lines, gf_text *line) {
    while (gf_lines_next(lines, line)) {
        *line = gf_text_trim(*line);
        if (line->length > 0 && line->start[0] != '#') {
            return true;
        }
    }
    return false;
}

/* Leaves what follows the magic words. */
static bool take_magic(gf_lines *lines, gf_text *rest) {
    gf_text magic = gf_text_of(GF_GOLDEN_MAGIC);
    bool same = next_line(lines, rest);
    for (gf_text wanted, word; same && gf_text_next_word(&magic, "", &wanted);) {
        same = gf_text_next_word(rest, "", &word) && gf_text_equals(word, wanted);
    }
    return same;
}

bool gf_golden_detect(const void *bytes, size_t size) {
    gf_lines lines;
    gf_text rest;
    gf_error unused;
    return gf_lines_open(&lines, bytes, size, &unused) && take_magic(&lines, &rest);
}

static bool parse(gf_golden *golden, const gf_machine *const *machines, const void *bytes,
                  size_t size, gf_error *error) {
    parser p = {.golden = golden, .machines = machines, .error = error};
    gf_lines lines;
    gf_text line;
    uint64_t version;
    memset(golden, 0, sizeof *golden);
    golden->screen.rows = -1;
    if (!gf_lines_open(&lines, bytes, size, error)) {
        return false;
    }
    if (!take_magic(&lines, &line)) {
        return gf_error_set(error, "not a golden: it does not begin with '" GF_GOLDEN_MAGIC "'");
    }
    line = gf_text_trim(line);
    if (!gf_text_number(line, GF_GOLDEN_VERSION, &version) || version == 0) {
        return gf_lines_error(&lines, error,
                              "this goldframe reads goldens of version %d, not '%.*s'",
                              GF_GOLDEN_VERSION, GF_TEXT_ARGS(line));
    }
    size_t section = 0;
    while (next_line(&lines, &line)) {
        if (starts_with(line, "<<<<<<<")) {
            return gf_lines_error(&lines, error, "an unresolved merge conflict");
        }
        if (!(line.start[0] == '[' ? next_section(&p, line, &section)
                                   : sections[section].parse_line(&p, line))) {
            return gf_error_prefix(error, "line %u", lines.number);
        }
    }
    return section == GF_COUNT(sections) - 1 ||
           gf_lines_error(&lines, error, "the golden is cut short: it has no [end]");
}

bool gf_golden_parse(gf_golden *golden, const gf_machine *const *machines, const void *bytes,
                     size_t size, gf_error *error) {
    const bool parsed = parse(golden, machines, bytes, size, error);
    if (!parsed) {
        gf_golden_free(golden);
    }
    return parsed;
}
