/* What the printf family has in common. Unlike the standard's, a precision cuts a number short,
 * zeros go before its sign, and 0 must be the last flag. */
#include <stdarg.h>

#pragma goldframe exact(on)

typedef struct output {
    char *text; /* only for the sprintf family */
    unsigned room;
    int count;
} output;

/* The file that includes this one defines it. */
static void put(output *to, char character);

typedef struct conversion {
    byte to_left, other_form, is_long;
    char padding, plus;
    int width, precision;
} conversion;

enum { FORMAT_CYCLES = 730, PIECE_CYCLES = 520, CONVERSION_CYCLES = 750, LETTER_CYCLES = 18 };

static void put_piece(output *to, const char *text, unsigned length) {
    __gf_cycles_about(PIECE_CYCLES);
    for (unsigned i = 0; i < length; i++) {
        __gf_cycles_about(LETTER_CYCLES);
        put(to, text[i]);
        to->count++;
    }
}

static void put_field(output *to, const char *text, const conversion *how) {
    int length = 0;
    while (text[length] != 0 && (length < how->precision || how->precision == 0)) {
        length++;
    }
    if (how->to_left) {
        put_piece(to, text, length);
    }
    for (int i = length; i < how->width; i++) {
        put_piece(to, &how->padding, 1);
    }
    if (!how->to_left) {
        put_piece(to, text, length);
    }
}

static int read_count(const char **format, va_list *arguments) {
    int count = 0;
    if (**format == '*') {
        ++*format;
        return va_arg(*arguments, int);
    }
    for (; digit_value(**format) < 10; ++*format) {
        count = count * 10 + digit_value(**format);
    }
    return count;
}

static const char *read_conversion(const char *at, va_list *arguments, conversion *how) {
    for (; *at == '-' || *at == '+' || *at == ' ' || *at == '#'; at++) {
        how->to_left |= *at == '-';
        how->other_form |= *at == '#';
        how->plus = *at == '+' || (*at == ' ' && how->plus == 0) ? *at : how->plus;
    }
    how->padding = *at == '0' ? *at++ : ' ';
    how->width = read_count(&at, arguments);
    if (*at == '.') {
        at++;
        how->precision = read_count(&at, arguments);
    }
    for (; *at == 'h' || *at == 'z' || *at == 't' || *at == 'l' || *at == 'j' || *at == 'L'; at++) {
        how->is_long |= *at == 'l' || *at == 'j' || *at == 'L';
    }
    return at;
}

static void write_number(char *text, char kind, va_list *arguments, const conversion *how) {
    const int is_signed = kind == 'd' || kind == 'i';
    const byte base = is_signed || kind == 'u' ? 10 : kind == 'o' ? 8 : 16;
    long value = how->is_long && kind != 'p' ? va_arg(*arguments, long)
                 : is_signed || kind == 'o'  ? (long)va_arg(*arguments, int)
                                             : (long)va_arg(*arguments, unsigned);
    char *at = text;
    if (is_signed && value < 0) {
        *at++ = '-';
        value = -value;
    } else if (is_signed && how->plus != 0) {
        *at++ = how->plus;
    } else if (base == 16 && (how->other_form || kind == 'p')) {
        *at++ = '0';
        *at++ = 'X';
    } else if (base == 8 && how->other_form) {
        if (value == 0) {
            __gf_doubt("printing 0 with %#o can crash the real build");
        }
        *at++ = '0';
    }
    write_digits(value, at, base, LONG_DIGIT_CYCLES);
    for (at = text; kind != 'X' && *at != 0; at++) {
        *at = in_small(*at);
    }
}

static void convert(output *to, char kind, va_list *arguments, const conversion *how) {
    char text[16];
    __gf_cycles_about(CONVERSION_CYCLES);
    switch (kind) {
    case 'c':
        text[0] = va_arg(*arguments, int);
        text[1] = 0;
        put_field(to, text, how);
        break;
    case 's':
        put_field(to, va_arg(*arguments, char *), how);
        break;
    case 'n':
        *va_arg(*arguments, int *) = to->count;
        break;
    case 'd':
    case 'i':
    case 'u':
    case 'o':
    case 'x':
    case 'X':
    case 'p':
        write_number(text, kind, arguments, how);
        put_field(to, text, how);
    }
}

static int format_into(output *to, const char *format, va_list arguments) {
    __gf_cycles_about(FORMAT_CYCLES);
    while (*format != 0) {
        unsigned plain = 0;
        while (format[plain] != 0 && format[plain] != '%') {
            plain++;
        }
        if (plain > 0) {
            put_piece(to, format, plain);
            format += plain;
        } else if (format[1] == '%') {
            put_piece(to, format, 1);
            format += 2;
        } else {
            conversion how = {0};
            format = read_conversion(format + 1, &arguments, &how);
            convert(to, *format, &arguments, &how);
            format += *format != 0;
        }
    }
    return to->count;
}

/* The body of a function that hands its variable arguments to `call`. */
#define WITH_ARGUMENTS(call)     \
    va_list arguments;           \
    va_start(arguments, format); \
    return call

#pragma goldframe exact(off)
