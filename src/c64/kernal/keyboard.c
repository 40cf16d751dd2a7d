#include "c64/kernal/keyboard.h"

#include "base/limits.h"
#include "c64/kernal/keys.h"
#include "c64/kernal/variables.h"

enum { NO_KEY = GF_KEY_COUNT, ALL_UP = 0xFF };
enum { SHIFT = 1, COMMODORE = 2, CONTROL = 4 };
enum { FIRST_REPEAT_SCANS = 16, REPEAT_SCANS = 4, ALL_REPEAT = 0x80, NONE_REPEAT = 0x40 };

/* Where $F5 points for each gf_key_layer. Nothing can be read there. */
static const uint16_t table_addresses[] = {0xEB81, 0xEBC2, 0xEC03, 0xEC78};

static bool is_modifier(unsigned key) {
    return key == GF_KEY_LEFT_SHIFT || key == GF_KEY_RIGHT_SHIFT || key == GF_KEY_CONTROL ||
           key == GF_KEY_COMMODORE;
}

static void remember_key(gf_system *system) {
    poke(system, LAST_KEY, peek(system, KEY_DOWN));
    poke(system, LAST_MODIFIERS, peek(system, MODIFIERS));
}

static void note_key(gf_system *system, unsigned key) {
    if (is_modifier(key)) {
        spend(system, COST_SCAN_MODIFIER);
        poke(system, MODIFIERS, peek(system, MODIFIERS) | gf_key_character(key, GF_LAYER_PLAIN));
    } else {
        spend(system, key == GF_KEY_STOP ? COST_SCAN_STOP : COST_SCAN_KEY);
        poke(system, KEY_DOWN, key);
    }
}

gf_c64_outcome gf_keyboard_scan(gf_system *system) {
    poke(system, MODIFIERS, 0);
    poke(system, KEY_DOWN, NO_KEY);
    poke(system, KEY_ROWS, 0);
    if (gf_load(system, KEY_COLUMNS) == ALL_UP) {
        spend(system, COST_SCAN_IDLE);
        remember_key(system);
        poke(system, KEY_ROWS, STOP_ROW);
        return GF_C64_RETURNED;
    }
    spend(system, COST_SCAN);
    poke_word(system, KEY_TABLE, table_addresses[GF_LAYER_PLAIN]);
    /* The last key down wins. One more is read with no row chosen, so "up" on the joystick in
     * port 1 hides every key. */
    uint8_t columns = ALL_UP;
    for (unsigned key = 0; key <= NO_KEY; key++) {
        if (key % 8 == 0) {
            poke(system, KEY_ROWS, ~(1U << key / 8));
            columns = gf_load(system, KEY_COLUMNS);
        }
        spend(system, COST_SCAN_PLACE);
        if (!(columns >> key % 8 & 1)) {
            note_key(system, key);
        }
    }
    return gf_c64_jump(system, peek_word(system, DECODE_VECTOR));
}

static bool can_repeat(gf_system *system, uint8_t character) {
    static const uint8_t repeating[] = {0x14, ' ', 0x1D, 0x11}; /* and the same with Shift */
    const uint8_t mode = peek(system, REPEAT_MODE);
    if (mode & (ALL_REPEAT | NONE_REPEAT)) {
        spend(system, mode & ALL_REPEAT ? COST_REPEAT_ALL : COST_REPEAT_NONE);
        return mode & ALL_REPEAT;
    }
    for (size_t i = 0; i < GF_COUNT(repeating); i++) {
        if ((character & 0x7F) == repeating[i]) {
            spend(system, i + 1 < GF_COUNT(repeating) ? COST_REPEAT_FOUND : COST_REPEAT_FOUND_LAST);
            return true;
        }
        spend(system, COST_REPEAT_SEARCH);
    }
    spend(system, COST_NEVER_REPEATS);
    return false;
}

/* Counts one more scan with the key held. A repeat is dropped while the buffer holds anything. */
static bool repeat_is_due(gf_system *system) {
    if (peek(system, REPEAT_DELAY) > 0) {
        spend(system, COST_REPEAT_DELAY);
        if (add_to(system, REPEAT_DELAY, -1) > 0) {
            spend(system, COST_REPEAT_WAITS);
            return false;
        }
    }
    spend(system, COST_REPEAT_COUNT);
    if (add_to(system, REPEAT_COUNT, -1) > 0) {
        return false;
    }
    spend(system, COST_REPEAT);
    poke(system, REPEAT_COUNT, REPEAT_SCANS);
    return peek(system, KEYS_WAITING) == 0;
}

static bool counts_as_pressed(gf_system *system, uint8_t character) {
    if (peek(system, KEY_DOWN) != peek(system, LAST_KEY)) {
        spend(system, COST_NEW_KEY);
        poke(system, REPEAT_DELAY, FIRST_REPEAT_SCANS);
        return true;
    }
    spend(system, COST_HELD_KEY);
    if (character == GF_NO_CHARACTER && peek(system, REPEAT_MODE) < NONE_REPEAT) {
        spend(system, COST_HELD_NOTHING);
        return true;
    }
    return can_repeat(system, character) && repeat_is_due(system);
}

static void press(gf_system *system, gf_key_layer layer) {
    const uint8_t key = peek(system, KEY_DOWN);
    const uint8_t character = gf_key_character(key, layer);
    if ((table_addresses[layer] & 0xFF) + key > 0xFF) {
        spend(system, 1); /* the table crosses a page */
    }
    if (!counts_as_pressed(system, character)) {
        return;
    }
    spend(system, COST_ACCEPT_KEY);
    remember_key(system);
    if (character == GF_NO_CHARACTER) {
        return;
    }
    const uint8_t waiting = peek(system, KEYS_WAITING);
    if (waiting >= peek(system, KEY_BUFFER_SIZE)) {
        spend(system, COST_BUFFER_FULL);
        return;
    }
    spend(system, COST_BUFFER_KEY);
    poke(system, KEY_BUFFER + (unsigned)waiting, character);
    poke(system, KEYS_WAITING, waiting + 1U);
}

static gf_key_layer layer_in_use(gf_system *system) {
    gf_key_layer layer = GF_LAYER_CONTROL;
    while (layer > GF_LAYER_PLAIN && table_addresses[layer] != peek_word(system, KEY_TABLE)) {
        layer--;
    }
    return layer;
}

void gf_keyboard_decode(gf_system *system) {
    const uint8_t modifiers = peek(system, MODIFIERS);
    if (modifiers != (SHIFT | COMMODORE)) {
        const gf_key_layer layer = modifiers >= CONTROL ? GF_LAYER_CONTROL : modifiers;
        spend(system, layer == GF_LAYER_CONTROL ? COST_CONTROL_TABLE : COST_CHOOSE_TABLE);
        poke_word(system, KEY_TABLE, table_addresses[layer]);
        press(system, layer);
    } else if (peek(system, LAST_MODIFIERS) == modifiers) {
        spend(system, COST_CASE_KEYS_HELD);
    } else if (peek(system, CASE_LOCK) & 0x80) {
        spend(system, COST_CASE_KEYS_LOCKED);
        press(system, layer_in_use(system));
    } else {
        spend(system, COST_CASE_KEYS);
        poke(system, GF_C64_MEMORY, gf_load(system, GF_C64_MEMORY) ^ 2U);
        press(system, layer_in_use(system));
    }
    poke(system, KEY_ROWS, STOP_ROW);
}

void gf_keyboard_watch_stop(gf_system *system) {
    enum { SHIFT_ROWS = 0xBD };
    spend(system, COST_STOP_COLUMN);
    const uint8_t columns = gf_load(system, KEY_COLUMNS);
    if (columns < 0x80) {
        /* With Shift it is the RUN key. */
        poke(system, KEY_ROWS, SHIFT_ROWS);
        const bool shifted = gf_load(system, KEY_COLUMNS) != ALL_UP;
        poke(system, KEY_ROWS, columns);
        spend(system, shifted ? COST_STOP_MASKED : COST_STOP_DOWN);
        if (shifted) {
            return;
        }
    }
    poke(system, STOP_COLUMN, columns);
}

uint8_t gf_keyboard_take(gf_system *system) {
    const uint8_t character = peek(system, KEY_BUFFER);
    uint8_t moved = 0;
    do {
        spend(system, COST_MOVE_KEY);
        poke(system, KEY_BUFFER + (unsigned)moved, peek(system, KEY_BUFFER + moved + 1U));
    } while (++moved != peek(system, KEYS_WAITING));
    spend(system, COST_TAKE_KEY);
    add_to(system, KEYS_WAITING, -1);
    set_flag(system, FLAG_CARRY | FLAG_NO_IRQ, false);
    return character;
}
