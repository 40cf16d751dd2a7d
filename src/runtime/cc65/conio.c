/* conio stores into the screen itself and never scrolls, but it shares the KERNAL's cursor. */
#include "machine.h"

#include "characters.h"
#include "format.h"
#include "scan.h"
#include <conio.h>

#pragma goldframe poll(kbhit)

#define SCREEN_ROW (*(byte *volatile *)0xD1)
#define COLOUR_ROW (*(byte *volatile *)0xF3)
enum { KEYS_WAITING = 0xC6, REVERSE = 0xC7, COLUMN = 0xD3, ROW = 0xD6, TEXT_COLOUR = 0x0286 };
enum { BORDER = 0xD020, BACKGROUND = 0xD021 };
enum { KERNAL_CLEAR = 0xE544, KERNAL_TAKE_KEY = 0xE5B4, KERNAL_FIND_COLOURS = 0xEA24 };
enum { COLUMNS = 40, ROWS = 25, ACROSS_LINE = 64, DOWN_LINE = 93 };

static byte shows_cursor;

#pragma goldframe exact(on)

static void place_cursor(void) {
    __gf_cycles_about(30);
    __gf_set_register(__GF_X, AT(ROW));
    __gf_set_register(__GF_Y, AT(COLUMN));
    CLEAR_FLAG(CARRY_FLAG);
    __gf_jump(PLOT);
    __gf_jump(KERNAL_FIND_COLOURS);
}

void gotox(byte x) {
    __gf_cycles_about(12);
    AT(COLUMN) = x;
    place_cursor();
}

void gotoy(byte y) {
    __gf_cycles_about(12);
    AT(ROW) = y;
    place_cursor();
}

void gotoxy(byte x, byte y) {
    __gf_cycles_about(55);
    AT(COLUMN) = x;
    gotoy(y);
}

byte wherex(void) {
    __gf_cycles_about(17);
    return AT(COLUMN);
}

byte wherey(void) {
    __gf_cycles_about(17);
    return AT(ROW);
}

void clrscr(void) {
    __gf_cycles_about(JSR_CYCLES);
    __gf_jump(KERNAL_CLEAR);
}

void screensize(byte *columns, byte *rows) {
    __gf_cycles_about(120);
    *columns = COLUMNS;
    *rows = ROWS;
}

static void next_row(void) {
    __gf_cycles_about(45);
    SCREEN_ROW += COLUMNS;
    COLOUR_ROW += COLUMNS;
    AT(ROW)++;
}

static void store_cell(byte code) {
    __gf_cycles_about(35);
    SCREEN_ROW[AT(COLUMN)] = code | AT(REVERSE);
    COLOUR_ROW[AT(COLUMN)] = AT(TEXT_COLOUR);
}

static void write_cell(byte code) {
    store_cell(code);
    __gf_cycles_about(20);
    if (++AT(COLUMN) == COLUMNS) {
        next_row();
        AT(COLUMN) = 0;
    }
}

static byte screen_code(byte character) {
    enum { TAKEN_FOR_PI = 0xFE, PI = 0x5E };
    return character == TAKEN_FOR_PI ? PI
           : character >= 0x80       ? (character & 0x7F) | 0x40
           : character >= 0x60       ? character & 0xDF
                                     : character & 0x3F;
}

void cputc(char character) {
    __gf_cycles_about(30);
    if (character == '\r') {
        gotox(0);
    } else if (character == '\n') {
        next_row();
    } else {
        write_cell(screen_code(character));
    }
}

void cputs(const char *text) {
    for (__gf_cycles_about(30); *text != 0; text++) {
        __gf_cycles_about(20);
        cputc(*text);
    }
}

static void write_cells(byte code, byte count) {
    for (__gf_cycles_about(20); count > 0; count--) {
        __gf_cycles_about(10);
        write_cell(code);
    }
}

void chline(byte length) {
    write_cells(ACROSS_LINE, length);
}

void cclear(byte length) {
    write_cells(' ', length);
}

void cvline(byte length) {
    for (__gf_cycles_about(20); length > 0; length--) {
        __gf_cycles_about(10);
        store_cell(DOWN_LINE);
        next_row();
    }
}

#define AT_A_PLACE(name, plain, type)          \
    void name(byte x, byte y, type argument) { \
        __gf_cycles_about(70);                 \
        gotoxy(x, y);                          \
        plain(argument);                       \
    }
AT_A_PLACE(cputcxy, cputc, char)
AT_A_PLACE(cputsxy, cputs, const char *)
AT_A_PLACE(chlinexy, chline, byte)
AT_A_PLACE(cvlinexy, cvline, byte)
AT_A_PLACE(cclearxy, cclear, byte)

void cputhex8(byte value) {
    __gf_cycles_about(35);
    cputc("0123456789ABCDEF"[value >> 4]);
    cputc("0123456789ABCDEF"[value & 15]);
}

void cputhex16(unsigned value) {
    cputhex8(value >> 8);
    cputhex8(value);
}

static byte exchange(unsigned address, byte value) {
    __gf_cycles_about(24);
    const byte old = AT(address);
    AT(address) = value;
    return old;
}

byte textcolor(byte colour) {
    return exchange(TEXT_COLOUR, colour);
}

byte bgcolor(byte colour) {
    return exchange(BACKGROUND, colour);
}

byte bordercolor(byte colour) {
    return exchange(BORDER, colour);
}

byte revers(byte on) {
    return exchange(REVERSE, on ? 0x80 : 0) != 0;
}

byte cursor(byte on) {
    return exchange((unsigned)&shows_cursor, on);
}

char cpeekc(void) {
    __gf_cycles_about(35);
    const byte code = SCREEN_ROW[AT(COLUMN)] & 0x7F;
    return code < 0x20 ? code + 0x40 : code < 0x40 ? code : code < 0x60 ? code + 0x20 : code + 0x40;
}

byte cpeekcolor(void) {
    __gf_cycles_about(25);
    return COLOUR_ROW[AT(COLUMN)] & 15;
}

byte cpeekrevers(void) {
    __gf_cycles_about(30);
    return SCREEN_ROW[AT(COLUMN)] >> 7;
}

byte kbhit(void) {
    __gf_cycles_about(20);
    return AT(KEYS_WAITING);
}

static void flip_cursor(void) {
    __gf_cycles_about(35);
    if (shows_cursor) {
        SCREEN_ROW[AT(COLUMN)] ^= 0x80;
    }
}

#pragma goldframe exact(off)

char cgetc(void) {
    if (AT(KEYS_WAITING) == 0) {
        flip_cursor();
        while (AT(KEYS_WAITING) == 0) {
        }
        flip_cursor();
    }
    __gf_jump(KERNAL_TAKE_KEY);
    return __gf_register(__GF_A);
}

static int get(input *from) {
    const char key = cgetc();
    cputc(key);
    return key;
}

int vcscanf(const char *format, va_list arguments) {
    return scan_from(&(input){0, NOTHING}, format, arguments);
}

#pragma goldframe exact(on)

static void put(output *to, char character) {
    __gf_cycles_about(25);
    cputc(character);
}

int vcprintf(const char *format, va_list arguments) {
    return format_into(&(output){0}, format, arguments);
}

int cprintf(const char *format, ...) {
    WITH_ARGUMENTS(vcprintf(format, arguments));
}

int cscanf(const char *format, ...) {
    WITH_ARGUMENTS(vcscanf(format, arguments));
}
