#include "c64/kernal/editor.h"

#include "c64/kernal/rows.h"

enum {
    LOCK_CASE = 0x08,
    UNLOCK_CASE = 0x09,
    LOWER_CASE = 0x0E,
    CURSOR_DOWN = 0x11,
    REVERSE_ON = 0x12,
    HOME = 0x13,
    DELETE = 0x14,
    CURSOR_RIGHT = 0x1D,
    SHIFT_RETURN = 0x8D,
    UPPER_CASE = 0x8E,
    CURSOR_UP = 0x91,
    REVERSE_OFF = 0x92,
    CLEAR = 0x93,
    INSERT = 0x94,
    CURSOR_LEFT = 0x9D,
};

static const uint8_t colour_characters[16] = {
    [GF_BLACK] = 0x90,  [GF_WHITE] = 0x05,       [GF_RED] = 0x1C,        [GF_CYAN] = 0x9F,
    [GF_PURPLE] = 0x9C, [GF_GREEN] = 0x1E,       [GF_BLUE] = 0x1F,       [GF_YELLOW] = 0x9E,
    [GF_ORANGE] = 0x81, [GF_BROWN] = 0x95,       [GF_LIGHT_RED] = 0x96,  [GF_DARK_GREY] = 0x97,
    [GF_GREY] = 0x98,   [GF_LIGHT_GREEN] = 0x99, [GF_LIGHT_BLUE] = 0x9A, [GF_LIGHT_GREY] = 0x9B,
};

void gf_editor_put(gf_system *system, uint8_t code, uint8_t colour) {
    spend(system, COST_PUT_CELL);
    poke(system, BLINK_COUNT, 2);
    gf_rows_point_at_colours(system);
    gf_rows_write(system, peek(system, COLUMN), code, colour);
}

void gf_editor_note_quote(gf_system *system, uint8_t character) {
    if (character == '"') {
        spend(system, COST_QUOTE);
        poke(system, QUOTED, peek(system, QUOTED) ^ 1U);
    }
}

/* Moves a column on, and a row down from the screen's right edge. Returns whether that has left
 * the line. */
static bool step_right(gf_system *system) {
    const uint8_t column = peek(system, COLUMN);
    if (column == SHORT_LINE_END || column == LONG_LINE_END) {
        spend(system, column == SHORT_LINE_END ? COST_PASS_COLUMN_39 : COST_PASS_COLUMN_79);
        add_to(system, ROW, peek(system, ROW) != GF_C64_ROWS);
    } else {
        spend(system, COST_STEP_RIGHT);
    }
    return add_to(system, COLUMN, 1) > peek(system, LAST_COLUMN);
}

/* For a cursor that step_right has taken off its line. */
static void wrap_to_next_line(gf_system *system) {
    add_to(system, ROW, -1);
    gf_rows_next(system);
    poke(system, COLUMN, 0);
}

static void step_left(gf_system *system) {
    if (peek(system, COLUMN) == GF_C64_COLUMNS) {
        spend(system, COST_BACK_TO_ROW_ABOVE);
        add_to(system, ROW, -1);
    } else {
        spend(system, COST_STEP_LEFT);
    }
    add_to(system, COLUMN, -1);
}

/* From a line's start to the end of the line before. False if there is none. */
static bool step_back_a_line(gf_system *system) {
    if (peek(system, ROW) == 0) {
        spend(system, COST_BACK_AT_HOME);
        return false;
    }
    spend(system, COST_BACK_A_LINE);
    add_to(system, ROW, -1);
    gf_rows_find_cursor(system);
    poke(system, COLUMN, peek(system, LAST_COLUMN));
    return true;
}

static void put_and_advance(gf_system *system, uint8_t code) {
    if (peek(system, INSERTS) > 0) {
        spend(system, COST_FILL_INSERT);
        add_to(system, INSERTS, -1);
    }
    gf_editor_put(system, code, peek(system, TEXT_COLOUR));
    spend(system, COST_ADVANCE);
    const uint8_t row = peek(system, ROW);
    if (!step_right(system)) {
        return;
    }
    if (peek(system, LAST_COLUMN) == LONG_LINE_END) {
        spend(system, COST_LINE_FULL);
        wrap_to_next_line(system);
    } else if (peek(system, TYPING) != 0) {
        spend(system, COST_GROW_BY_TYPING);
        gf_rows_open_row(system, row);
    } else {
        gf_rows_grow(system);
    }
}

static void print_glyph(gf_system *system, uint8_t character) {
    uint8_t code;
    if (character == 0xFF) {
        spend(system, COST_PI);
        character = 0xDE;
    }
    if (character >= 0x80) {
        spend(system, COST_HIGH);
        code = (character & 0x3F) | 0x40;
    } else if (character >= 0x60) {
        spend(system, COST_LOWER_CASE);
        code = (uint8_t)(character - 0x20);
    } else {
        spend(system, COST_LOW);
        code = character & 0x3F;
    }
    gf_editor_note_quote(system, character);
    if (peek(system, REVERSE) != 0) {
        spend(system, COST_REVERSED);
        code |= REVERSED;
    }
    put_and_advance(system, code);
}

static void copy_cell(gf_system *system, uint8_t to, uint8_t from) {
    const uint8_t code = gf_rows_read(system, LINE_POINTER, from);
    gf_rows_write(system, to, code, gf_rows_read(system, COLOUR_POINTER, from));
}

static void delete_character(gf_system *system) {
    const uint8_t *last = gf_c64_ram(system) + LAST_COLUMN;
    if (peek(system, COLUMN) == 0) {
        spend(system, COST_DELETE_AT_START);
        if (!step_back_a_line(system)) {
            return;
        }
        spend(system, COST_DELETE_LAST_CELL);
    } else {
        spend(system, COST_DELETE);
        step_left(system);
        gf_rows_point_at_colours(system);
        for (uint8_t column = peek(system, COLUMN); column != *last; column++) {
            spend(system, COST_DELETE_CELL);
            copy_cell(system, column, (uint8_t)(column + 1));
        }
    }
    gf_rows_write(system, *last, ' ', peek(system, TEXT_COLOUR));
}

static void insert_blank(gf_system *system) {
    const uint8_t cursor = peek(system, COLUMN);
    const uint8_t last = peek(system, LAST_COLUMN);
    const bool ends_blank = gf_rows_read(system, LINE_POINTER, last) == ' ';
    if (!ends_blank || cursor == last) {
        if (ends_blank) {
            spend(system, COST_INSERT_AT_END);
        }
        if (last == LONG_LINE_END) {
            spend(system, COST_INSERT_IN_FULL);
            return;
        }
        spend(system, COST_INSERT_GROWS);
        gf_rows_open_row(system, peek(system, ROW));
    }
    spend(system, COST_INSERT);
    gf_rows_point_at_colours(system);
    for (uint8_t column = peek(system, LAST_COLUMN); column != cursor; column--) {
        spend(system, COST_INSERT_CELL);
        copy_cell(system, column, (uint8_t)(column - 1));
    }
    gf_rows_write(system, cursor, ' ', peek(system, TEXT_COLOUR));
    add_to(system, INSERTS, 1);
}

static void move_right(gf_system *system) {
    spend(system, COST_RIGHT);
    if (step_right(system)) {
        spend(system, COST_RIGHT_WRAPS);
        wrap_to_next_line(system);
    }
}

static void move_left(gf_system *system) {
    if (peek(system, COLUMN) > 0) {
        spend(system, COST_LEFT);
        step_left(system);
    } else {
        spend(system, COST_LEFT_AT_START);
        if (step_back_a_line(system)) {
            spend(system, COST_LEFT_A_LINE);
        }
    }
}

static void move_down(gf_system *system) {
    spend(system, COST_DOWN);
    const uint8_t column = peek(system, COLUMN);
    const uint8_t below = (uint8_t)(column + GF_C64_COLUMNS);
    if (below <= peek(system, LAST_COLUMN)) {
        if (below == peek(system, LAST_COLUMN)) {
            spend(system, COST_DOWN_TO_END);
        }
        add_to(system, ROW, 1);
        poke(system, COLUMN, below);
        return;
    }
    spend(system, column % GF_C64_COLUMNS == 0 ? COST_DOWN_TO_START : COST_DOWN_A_LINE);
    if (column >= GF_C64_COLUMNS) {
        spend(system, COST_DOWN_FOLD);
    }
    poke(system, COLUMN, column % GF_C64_COLUMNS);
    gf_rows_next(system);
}

static void move_up(gf_system *system) {
    if (peek(system, ROW) == 0) {
        spend(system, COST_UP_AT_TOP);
        return;
    }
    add_to(system, ROW, -1);
    if (peek(system, COLUMN) >= GF_C64_COLUMNS) {
        spend(system, COST_UP_IN_LINE);
        add_to(system, COLUMN, -GF_C64_COLUMNS);
    } else {
        spend(system, COST_UP_A_LINE);
        gf_rows_find_cursor(system);
    }
}

static void start_new_line(gf_system *system) {
    poke(system, INSERTS, 0);
    poke(system, REVERSE, 0);
    poke(system, QUOTED, 0);
    poke(system, COLUMN, 0);
    gf_rows_next(system);
}

static void set_bit(gf_system *system, uint16_t address, unsigned bit, bool set) {
    const unsigned value = gf_load(system, address);
    poke(system, address, set ? value | bit : value & ~bit);
}

/* The control characters that do not move the cursor by a step or change text. */
static void change_setting(gf_system *system, uint8_t character) {
    enum { SECOND_CHARACTER_SET = 2, LOCKED = 0x80 };
    spend(system, character < 0x80 ? COST_LOW_CONTROL : COST_HIGH_CONTROL);
    for (int colour = GF_LIGHT_GREY; colour >= 0; colour--) {
        if (colour_characters[colour] == character) {
            spend(system, COST_COLOUR);
            poke(system, TEXT_COLOUR, (unsigned)colour);
            return;
        }
        spend(system, COST_COLOUR_SEARCH);
    }
    switch (character) {
    case HOME:
        spend(system, COST_GO_HOME);
        gf_rows_home(system);
        break;
    case REVERSE_ON:
    case REVERSE_OFF:
        spend(system, character == REVERSE_ON ? COST_REVERSE_ON : COST_REVERSE_OFF);
        poke(system, REVERSE, character == REVERSE_ON ? REVERSE_ON : 0);
        break;
    case LOWER_CASE:
    case UPPER_CASE:
        spend(system, character == LOWER_CASE ? COST_TO_LOWER_CASE : COST_TO_UPPER_CASE);
        set_bit(system, GF_C64_MEMORY, SECOND_CHARACTER_SET, character == LOWER_CASE);
        break;
    case LOCK_CASE:
    case UNLOCK_CASE:
        spend(system, character == LOCK_CASE ? COST_LOCK_CASE : COST_UNLOCK_CASE);
        set_bit(system, CASE_LOCK, LOCKED, character == LOCK_CASE);
        break;
    default:
        spend(system, COST_NO_EFFECT);
    }
}

static void obey(gf_system *system, uint8_t character) {
    switch (character) {
    case RETURN_KEY:
    case SHIFT_RETURN:
        spend(system, character == RETURN_KEY ? COST_RETURN : COST_SHIFT_RETURN);
        start_new_line(system);
        break;
    case DELETE:
        delete_character(system);
        break;
    case INSERT:
        insert_blank(system);
        break;
    case CURSOR_RIGHT:
        move_right(system);
        break;
    case CURSOR_LEFT:
        move_left(system);
        break;
    case CURSOR_DOWN:
        move_down(system);
        break;
    case CURSOR_UP:
        move_up(system);
        break;
    case CLEAR:
        spend(system, COST_CLEAR);
        gf_rows_clear(system);
        break;
    default:
        change_setting(system, character);
    }
}

/* Within quotes and inserted blanks, a control character is shown as a reversed glyph. Return
 * always acts; so does Delete in quotes, and Insert in blanks. */
static void print_control(gf_system *system, uint8_t character) {
    const bool high = character >= 0x80;
    const bool quoted = peek(system, QUOTED) != 0 && character != DELETE;
    const bool inserted = peek(system, INSERTS) != 0 && character != INSERT;
    if ((character & 0x7F) == RETURN_KEY || !(quoted || inserted)) {
        obey(system, character);
        return;
    }
    if (high) {
        spend(system, quoted ? COST_HIGH_IN_QUOTE : COST_HIGH_IN_INSERT);
    } else {
        spend(system, inserted ? COST_LOW_IN_INSERT : COST_LOW_IN_QUOTE);
    }
    put_and_advance(system, character | REVERSED | (high ? 0x40 : 0));
}

void gf_editor_print(gf_system *system, uint8_t character) {
    poke(system, LAST_CHARACTER, character);
    poke(system, LINE_ENTERED, 0);
    if ((character & 0x7F) >= ' ') {
        print_glyph(system, character);
    } else {
        print_control(system, character);
    }
    if (peek(system, INSERTS) != 0) {
        spend(system, COST_PRINT_WITH_INSERTS);
        poke(system, QUOTED, peek(system, QUOTED) >> 1);
    }
    spend(system, COST_PRINT);
    set_flag(system, FLAG_CARRY | FLAG_NO_IRQ, false);
}
