#include "c64/kernal/rows.h"

enum { LAST_ROW = GF_C64_ROWS - 1, CONTROL_KEY_ALONE = 0xFB };

static uint8_t link_of(gf_system *system, unsigned row) {
    return peek(system, (ROW_LINKS + row) & 0xFF);
}

static bool starts_line(gf_system *system, unsigned row) {
    return link_of(system, row) & STARTS_LINE;
}

static void mark_start(gf_system *system, unsigned row, bool starts) {
    poke(system, (ROW_LINKS + row) & 0xFF,
         (link_of(system, row) & 0x7FU) | (starts ? STARTS_LINE : 0U));
}

/* Finding a row's address takes a cycle more from row 16 on. */
static void spend_on_row(gf_system *system, unsigned row) {
    if (row >= 16) {
        spend(system, COST_LOWER_ROW);
    }
}

static uint16_t row_address(gf_system *system, unsigned row) {
    spend_on_row(system, row);
    const unsigned page = (link_of(system, row) & 3U) | peek(system, SCREEN_PAGE);
    return (uint16_t)(page << 8 | (row * GF_C64_COLUMNS & 0xFF));
}

static uint16_t colours_of(uint16_t address) {
    return (uint16_t)(GF_C64_COLOUR_RAM + (address & 0x3FF));
}

void gf_rows_point_at_row(gf_system *system, uint8_t row) {
    if (row > LAST_ROW) {
        gf_system_doubt(system, "the KERNAL's cursor is below the screen", system->now);
    }
    poke_word(system, LINE_POINTER, row_address(system, row));
}

void gf_rows_point_at_colours(gf_system *system) {
    poke_word(system, COLOUR_POINTER, colours_of(peek_word(system, LINE_POINTER)));
}

uint8_t gf_rows_point_at_line(gf_system *system, uint8_t row) {
    for (; row > 0 && !starts_line(system, row); row--) {
        spend(system, row > 1 ? COST_JOIN_ROW_ABOVE : COST_JOIN_TOP_ROW);
    }
    gf_rows_point_at_row(system, row);
    return row;
}

void gf_rows_find_cursor(gf_system *system) {
    spend(system, COST_FIND_CURSOR);
    uint8_t first = peek(system, ROW);
    for (; first > 0 && !starts_line(system, first); first--) {
        spend(system, COST_ROW_ABOVE);
        add_to(system, COLUMN, GF_C64_COLUMNS);
    }
    gf_rows_point_at_row(system, first);
    unsigned end = first + 1U;
    for (; end < 0x80 && !starts_line(system, end); end++) {
        spend(system, COST_ROW_BELOW);
    }
    poke(system, LAST_COLUMN, (end - first) * GF_C64_COLUMNS - 1);
    gf_rows_point_at_colours(system);
}

void gf_rows_home(gf_system *system) {
    spend(system, COST_HOME);
    poke(system, COLUMN, 0);
    poke(system, ROW, 0);
    gf_rows_find_cursor(system);
}

/* An indexed read takes a cycle more when it leaves its base's page. */
static uint8_t read_indexed(gf_system *system, uint16_t base, uint8_t index) {
    if ((base & 0xFF) + index > 0xFF) {
        spend(system, 1);
    }
    return gf_load(system, (uint16_t)(base + index));
}

uint8_t gf_rows_read(gf_system *system, unsigned pointer, uint8_t column) {
    return read_indexed(system, peek_word(system, pointer), column);
}

void gf_rows_write(gf_system *system, uint8_t column, uint8_t code, uint8_t colour) {
    poke(system, peek_word(system, LINE_POINTER) + (unsigned)column, code);
    poke(system, peek_word(system, COLOUR_POINTER) + (unsigned)column, colour);
}

void gf_rows_clear_row(gf_system *system, uint8_t row) {
    spend(system, COST_CLEAR_ROW);
    gf_rows_point_at_row(system, row);
    gf_rows_point_at_colours(system);
    for (int column = SHORT_LINE_END; column >= 0; column--) {
        spend(system, COST_CLEAR_CELL);
        gf_rows_write(system, (uint8_t)column, ' ', peek(system, TEXT_COLOUR));
    }
}

void gf_rows_clear(gf_system *system) {
    spend(system, COST_CLEAR_SCREEN);
    for (unsigned row = 0; row <= GF_C64_ROWS; row++) {
        poke(system, ROW_LINKS + row,
             (peek(system, SCREEN_PAGE) | STARTS_LINE) + row * GF_C64_COLUMNS / 256);
    }
    for (int row = LAST_ROW; row >= 0; row--) {
        gf_rows_clear_row(system, (uint8_t)row);
    }
    gf_rows_home(system);
}

static void copy_row(gf_system *system, unsigned to, unsigned from) {
    spend(system, COST_COPY_ROW);
    const uint16_t source = row_address(system, from);
    gf_rows_point_at_row(system, (uint8_t)to);
    gf_rows_point_at_colours(system);
    for (int column = SHORT_LINE_END; column >= 0; column--) {
        spend(system, COST_COPY_CELL);
        const uint8_t code = read_indexed(system, source, (uint8_t)column);
        const uint8_t colour = read_indexed(system, colours_of(source), (uint8_t)column);
        gf_rows_write(system, (uint8_t)column, code, colour);
    }
}

static void copy_link(gf_system *system, unsigned to, unsigned from) {
    if (starts_line(system, from)) {
        spend(system, COST_MOVE_LINE_START);
    }
    mark_start(system, to, starts_line(system, from));
}

static void scroll_one_row(gf_system *system) {
    for (unsigned row = 0; row < LAST_ROW; row++) {
        copy_row(system, row, row + 1);
    }
    gf_rows_clear_row(system, LAST_ROW);
    spend(system, COST_SCROLL_ROW);
    for (unsigned row = 0; row < LAST_ROW; row++) {
        copy_link(system, row, row + 1);
    }
    mark_start(system, LAST_ROW, true);
    add_to(system, ROW, -1);
    add_to(system, INPUT_ROW, -1);
    add_to(system, OPENED_ROW, -1);
}

void gf_rows_scroll(gf_system *system) {
    spend(system, COST_SCROLL);
    do {
        scroll_one_row(system);
    } while (!starts_line(system, 0));
    add_to(system, ROW, 1);
    add_to(system, OPENED_ROW, 1);

    poke(system, KEY_ROWS, STOP_ROW);
    if (gf_load(system, KEY_COLUMNS) == CONTROL_KEY_ALONE) {
        spend(system, COST_SLOW_SCROLL);
        poke(system, KEYS_WAITING, 0);
    }
}

void gf_rows_next(gf_system *system) {
    spend(system, COST_NEXT_LINE);
    poke(system, INPUT_ROW, peek(system, INPUT_ROW) >> 1); /* so it is no longer the input's row */
    uint8_t row = peek(system, ROW);
    do {
        spend(system, COST_NEXT_LINE_ROW);
        if (++row == GF_C64_ROWS) {
            spend(system, COST_NEXT_BY_SCROLL);
            gf_rows_scroll(system);
            row = peek(system, ROW);
        }
    } while (!starts_line(system, row));
    poke(system, ROW, row);
    gf_rows_find_cursor(system);
}

/* Makes the row the end of the line above it. */
static void join(gf_system *system, uint8_t row) {
    spend(system, COST_JOIN);
    mark_start(system, row, false);
    mark_start(system, row + 1U, true);
    add_to(system, LAST_COLUMN, GF_C64_COLUMNS);
    gf_rows_point_at_line(system, row);
}

void gf_rows_grow(gf_system *system) {
    spend(system, COST_GROW);
    if (peek(system, ROW) > LAST_ROW) {
        spend(system, COST_GROW_BY_SCROLL);
        gf_rows_scroll(system);
        add_to(system, ROW, -1);
    }
    join(system, peek(system, ROW));
}

void gf_rows_open_row(gf_system *system, uint8_t row) {
    const uint8_t from = row;
    do {
        spend(system, COST_OPEN_SEARCH);
        row++;
    } while (!starts_line(system, row) && row != from);
    poke(system, OPENED_ROW, row);
    if (row > LAST_ROW) {
        spend(system, COST_OPEN_BY_SCROLL);
        gf_rows_scroll(system);
        add_to(system, ROW, -1);
        join(system, (uint8_t)(peek(system, OPENED_ROW) - 1));
        return;
    }
    spend(system, row == LAST_ROW ? COST_OPEN_LAST_ROW
                  : row == 1      ? COST_OPEN_SECOND_ROW
                                  : COST_OPEN_ROW);
    for (unsigned to = LAST_ROW; to > row; to--) {
        spend(system, COST_OPEN_MOVE);
        copy_row(system, to, to - 1);
        copy_link(system, to, to - 1);
    }
    spend_on_row(system, row);
    gf_rows_clear_row(system, row);
    join(system, row);
}
