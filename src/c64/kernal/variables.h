/* The KERNAL's variables, at their documented addresses, and the chip registers that it uses. */
#ifndef GF_C64_KERNAL_VARIABLES_H
#define GF_C64_KERNAL_VARIABLES_H

#include "c64/cpu.h"
#include "c64/kernal/costs.h"
#include "machine/clock.h"
#include "machine/system.h"

#include <goldframe/c64_names.h>

enum {
    IO_STATUS = 0x90,
    STOP_COLUMN = 0x91, /* the keys of the matrix's last row, active low */
    OPEN_FILES = 0x98,
    INPUT_DEVICE = 0x99,
    OUTPUT_DEVICE = 0x9A,
    MESSAGE_MODE = 0x9D,
    JIFFIES = 0xA0, /* three bytes, the highest first */
    TAPE_BUFFER = 0xB2,
    NAME_LENGTH = 0xB7,
    FILE_NUMBER = 0xB8,
    SECONDARY_ADDRESS = 0xB9,
    FILE_DEVICE = 0xBA,
    NAME_POINTER = 0xBB,
    MOTOR_LOCK = 0xC0,
    VECTOR_POINTER = 0xC3,
    LAST_KEY = 0xC5,
    KEYS_WAITING = 0xC6,
    REVERSE = 0xC7,
    INPUT_END = 0xC8,
    INPUT_ROW = 0xC9,
    INPUT_COLUMN = 0xCA,
    KEY_DOWN = 0xCB,
    CURSOR_HIDDEN = 0xCC,
    BLINK_COUNT = 0xCD,
    CODE_UNDER_CURSOR = 0xCE,
    CURSOR_LIT = 0xCF,
    LINE_ENTERED = 0xD0,
    LINE_POINTER = 0xD1,
    COLUMN = 0xD3, /* in the line, which may be two rows long */
    QUOTED = 0xD4,
    LAST_COLUMN = 0xD5,
    ROW = 0xD6,
    LAST_CHARACTER = 0xD7,
    INSERTS = 0xD8,
    ROW_LINKS = 0xD9, /* each row's page, with STARTS_LINE */
    COLOUR_POINTER = 0xF3,
    KEY_TABLE = 0xF5,
    KEY_BUFFER = 0x277,
    MEMORY_BOTTOM = 0x281,
    MEMORY_TOP = 0x283,
    BUS_TIMEOUT = 0x285,
    TEXT_COLOUR = 0x286,
    COLOUR_UNDER_CURSOR = 0x287,
    SCREEN_PAGE = 0x288,
    KEY_BUFFER_SIZE = 0x289,
    REPEAT_MODE = 0x28A,
    REPEAT_COUNT = 0x28B,
    REPEAT_DELAY = 0x28C,
    MODIFIERS = 0x28D,
    LAST_MODIFIERS = 0x28E,
    DECODE_VECTOR = 0x28F,
    CASE_LOCK = 0x291,
    TYPING = 0x292, /* a line that grows pushes the rows below it down */
    SERIAL_STATUS = 0x297,
    SERIAL_INTERRUPTS = 0x2A1,
    /* Ours, in a byte that only tape uses: CHRIN has returned GF_C64_BLOCKED. */
    AWAITING_LINE = 0x2A2,
    OPENED_ROW = 0x2A5,
    IS_PAL = 0x2A6,
    IRQ_VECTOR = 0x314,
    BREAK_VECTOR = 0x316,
    NMI_VECTOR = 0x318,
};

enum {
    KEY_ROWS = 0xDC00,
    KEY_COLUMNS = 0xDC01,
    CIA1_INTERRUPTS = 0xDC0D,
    CIA2_INTERRUPTS = 0xDD0D,
    STOP_ROW = 0x7F, /* in KEY_ROWS, where every scan leaves it */
};

enum { KEYBOARD_DEVICE = 0, SERIAL_DEVICE = 2, SCREEN_DEVICE = 3 };
enum { STARTS_LINE = 0x80, REVERSED = 0x80, RETURN_KEY = 13 };
enum { FLAG_CARRY = 1, FLAG_ZERO = 2, FLAG_NO_IRQ = 4, FLAG_BREAK = 0x10, FLAG_NEGATIVE = 0x80 };

static inline uint8_t peek(gf_system *system, unsigned variable) {
    return gf_c64_ram(system)[variable];
}

static inline uint16_t peek_word(gf_system *system, unsigned variable) {
    return (uint16_t)(peek(system, variable) | peek(system, variable + 1) << 8);
}

/* Stores the value's low byte. */
static inline void poke(gf_system *system, unsigned address, unsigned value) {
    gf_store(system, (uint16_t)address, (uint8_t)value);
}

static inline void poke_word(gf_system *system, unsigned variable, unsigned value) {
    poke(system, variable, value);
    poke(system, variable + 1, value >> 8);
}

/* Returns the new value. */
static inline uint8_t add_to(gf_system *system, unsigned variable, int amount) {
    poke(system, variable, (unsigned)(peek(system, variable) + amount));
    return peek(system, variable);
}

static inline void spend(gf_system *system, unsigned cycles) {
    gf_system_work(system, GF_ACTIVITY_UNNAMED, cycles);
}

static inline void set_flag(gf_system *system, unsigned flag, bool set) {
    const unsigned status = gf_c64_cpu_of(system)->status;
    gf_c64_set_status(system, (uint8_t)(set ? status | flag : status & ~flag));
}

/* Sets the zero and negative flags as loading the value does, and returns it. */
static inline uint8_t with_flags(gf_system *system, uint8_t value) {
    set_flag(system, FLAG_ZERO, value == 0);
    set_flag(system, FLAG_NEGATIVE, value >= 0x80);
    return value;
}

#endif
