#include "c64/kernal/line_input.h"

#include "c64/kernal/editor.h"
#include "c64/kernal/keyboard.h"
#include "c64/kernal/rows.h"

enum { RUN_KEY = 0x83, PI_KEY = 0xDE, PI = 0xFF, WAITING = 0xA5 };

static void type_run_key(gf_system *system) {
    static const char typed[] = "LOAD\rRUN\r";
    spend(system, COST_RUN_KEY);
    gf_store_bytes(system, KEY_BUFFER, (const uint8_t *)typed, sizeof typed - 1);
    poke(system, KEYS_WAITING, sizeof typed - 1);
}

/* Echoes the buffered keys. False if they ran out before a Return. */
static bool edit_until_return(gf_system *system) {
    for (;;) {
        spend(system, COST_AWAIT_KEY);
        const uint8_t waiting = peek(system, KEYS_WAITING);
        poke(system, CURSOR_HIDDEN, waiting);
        poke(system, TYPING, waiting);
        if (waiting == 0) {
            return false;
        }
        set_flag(system, FLAG_NO_IRQ, true);
        if (peek(system, CURSOR_LIT) != 0) {
            spend(system, COST_UNLIGHT_CURSOR);
            poke(system, CURSOR_LIT, 0);
            gf_editor_put(system, peek(system, CODE_UNDER_CURSOR),
                          peek(system, COLOUR_UNDER_CURSOR));
        }
        const uint8_t character = gf_keyboard_take(system);
        if (character == RETURN_KEY) {
            return true;
        }
        if (character == RUN_KEY) {
            type_run_key(system);
        } else {
            spend(system, COST_TYPED_KEY);
            gf_editor_print(system, character);
        }
    }
}

/* Moves the cursor to where the input begins: after the prompt, if the cursor is still on the
 * prompt's line. False if there is nothing after it. */
static bool enter_line(gf_system *system) {
    spend(system, COST_ENTER_LINE);
    uint8_t last = peek(system, LAST_COLUMN);
    poke(system, LINE_ENTERED, last);
    while (last > 0 && gf_rows_read(system, LINE_POINTER, last) == ' ') {
        spend(system, COST_TRAILING_BLANK);
        last--;
    }
    if (last > 0) {
        spend(system, COST_LAST_GLYPH);
    }
    poke(system, INPUT_END, last + 1U);
    poke(system, TYPING, 0);
    poke(system, COLUMN, 0);
    poke(system, QUOTED, 0);

    const uint8_t prompt_row = peek(system, INPUT_ROW);
    if (prompt_row >= 0x80) { /* it has scrolled away */
        return true;
    }
    if (peek(system, ROW) != prompt_row) {
        spend(system, COST_ENTER_ON_OTHER_ROW);
        if (gf_rows_point_at_line(system, peek(system, ROW)) != prompt_row) {
            return true;
        }
        spend(system, COST_ENTER_ON_SECOND_ROW);
    } else {
        spend(system, COST_ENTER_ON_FIRST_ROW);
    }
    poke(system, COLUMN, peek(system, INPUT_COLUMN));
    return peek(system, COLUMN) <= last;
}

static uint8_t end_line(gf_system *system) {

    poke(system, LINE_ENTERED, 0);
    if (peek(system, INPUT_DEVICE) == SCREEN_DEVICE ||
        peek(system, OUTPUT_DEVICE) != SCREEN_DEVICE) {
        spend(system, COST_ECHO_RETURN);
        gf_editor_print(system, RETURN_KEY);
    } else {
        spend(system, COST_END_LINE);
    }
    return RETURN_KEY;
}

/* Within quotes, a reversed glyph is the control character that it stands for. */
static uint8_t character_of(gf_system *system, uint8_t code) {
    uint8_t character = code & 0x3F;
    if (code & 0x40) {
        spend(system, COST_READ_GRAPHIC);
        character |= 0x80;
    }
    if (code & REVERSED) {
        if (peek(system, QUOTED) != 0) {
            spend(system, COST_READ_REVERSED_IN_QUOTE);
            return character;
        }
        spend(system, COST_READ_REVERSED);
    }
    if (!(code & 0x20)) {
        spend(system, COST_READ_LETTER);
        character |= 0x40;
    }
    return character;
}

static uint8_t read_character(gf_system *system) {
    spend(system, COST_READ_CELL);
    const uint8_t column = peek(system, COLUMN);
    const uint8_t character = character_of(system, gf_rows_read(system, LINE_POINTER, column));
    add_to(system, COLUMN, 1);
    gf_editor_note_quote(system, character);
    if (column != peek(system, INPUT_END)) {
        return character;
    }
    spend(system, COST_READ_LAST_CELL);
    return end_line(system);
}

static void begin(gf_system *system) {
    if (peek(system, INPUT_DEVICE) == SCREEN_DEVICE) {
        spend(system, COST_CHRIN_FROM_SCREEN);
        poke(system, LINE_ENTERED, SCREEN_DEVICE);
        poke(system, INPUT_END, peek(system, LAST_COLUMN));
    } else {
        spend(system, COST_CHRIN);
        poke(system, INPUT_COLUMN, peek(system, COLUMN));
        poke(system, INPUT_ROW, peek(system, ROW));
    }
}

gf_c64_outcome gf_line_input_read(gf_system *system) {
    if (peek(system, AWAITING_LINE) == WAITING) {
        poke(system, AWAITING_LINE, 0);
    } else {
        begin(system);
    }
    bool has_more = true;
    if (peek(system, LINE_ENTERED) == 0) {
        if (!edit_until_return(system)) {
            poke(system, AWAITING_LINE, WAITING);
            return GF_C64_BLOCKED;
        }
        has_more = enter_line(system);
    }
    const uint8_t character = has_more ? read_character(system) : end_line(system);
    poke(system, LAST_CHARACTER, character);
    if (character == PI_KEY) {
        spend(system, COST_READ_PI);
    }
    /* The flags are left by a test for pi. */
    with_flags(system, character == PI_KEY ? PI : (uint8_t)(character - PI_KEY));
    set_flag(system, FLAG_CARRY, false);
    gf_c64_cpu_of(system)->a = character == PI_KEY ? PI : character;
    return GF_C64_RETURNED;
}
