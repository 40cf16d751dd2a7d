/* Kinds of character, in PETSCII, and the digits of numbers. */
#pragma goldframe exact(on)

static int is_small(byte code) {
    return code >= 'a' && code <= 'z';
}

static int is_capital(byte code) {
    return code >= 'A' && code <= 'Z';
}

static int is_space(byte code) {
    enum { CURSOR_DOWN = 0x11, HOME = 0x13, DELETE = 0x14, CURSOR_RIGHT = 0x1D };
    const byte unshifted = code & 0x7F;
    return code == '\t' || code == '\r' || unshifted == ' ' || unshifted == '\n' ||
           unshifted == CURSOR_DOWN || unshifted == HOME || unshifted == DELETE ||
           unshifted == CURSOR_RIGHT;
}

static byte in_small(byte code) {
    return is_capital(code) ? code + ('a' - 'A') : code;
}

static byte in_capitals(byte code) {
    return is_small(code) ? code + ('A' - 'a') : code;
}

/* 36 for what is no digit in any base. */
static byte digit_value(byte code) {
    code = in_small(code);
    return code >= '0' && code <= '9' ? code - '0' : is_small(code) ? code - 'a' + 10 : 36;
}

/* Returns the length. The real routines divide bit by bit for each digit. */
static byte write_digits(unsigned long value, char *text, byte base, unsigned cycles_a_digit) {
    byte length = 1;
    for (unsigned long rest = value / base; rest != 0; rest /= base) {
        length++;
    }
    text[length] = 0;
    for (byte i = length; i-- > 0; value /= base) {
        const byte digit = value % base;
        __gf_cycles_about(cycles_a_digit);
        text[i] = digit < 10 ? '0' + digit : 'A' + digit - 10;
    }
    return length;
}
enum { SHORT_DIGIT_CYCLES = 450, LONG_DIGIT_CYCLES = 1170 };

#pragma goldframe exact(off)
