/* What the scanf family has in common. */
#include <stdarg.h>

enum { END = -1, NOTHING = -2 };

typedef struct input {
    const char *text; /* only for sscanf */
    int ahead;        /* a character that was read and not yet used, END or NOTHING */
    int count;
} input;

/* The file that includes this one defines it. */
static int get(input *from);

static int peek(input *from) {
    if (from->ahead == NOTHING) {
        from->ahead = get(from);
    }
    return from->ahead;
}

static char take(input *from) {
    const char taken = peek(from);
    from->ahead = NOTHING;
    from->count++;
    return taken;
}

static void skip_spaces(input *from) {
    while (peek(from) != END && is_space(peek(from))) {
        take(from);
    }
}

typedef struct field {
    input *from;
    unsigned width;
    byte size; /* of a number */
    void *to;  /* NULL if the value is not wanted */
} field;

static int take_if(field *part, char wanted) {
    if (peek(part->from) == END || in_small(peek(part->from)) != in_small(wanted)) {
        return 0;
    }
    take(part->from);
    return 1;
}

static void store_number(const field *part, unsigned long value) {
    for (byte i = 0; part->to != 0 && i < part->size; i++, value >>= 8) {
        ((byte *)part->to)[i] = value;
    }
}

static int scan_number(field *part, byte base) {
    unsigned long value = 0;
    int has_digit = 0;
    skip_spaces(part->from);
    const int negative = !take_if(part, '+') && take_if(part, '-');
    if (base == 0 && take_if(part, '0')) {
        has_digit = !take_if(part, 'x');
        base = has_digit ? 8 : 16;
    }
    base = base == 0 ? 10 : base;
    for (; part->width > 0 && digit_value(peek(part->from)) < base; part->width--) {
        value = value * base + digit_value(take(part->from));
        has_digit = 1;
    }
    if (has_digit) {
        store_number(part, negative ? -value : value);
    }
    return has_digit;
}

/* `set` is what follows the [. */
static const char *end_of_set(const char *set) {
    set += *set == '^';
    set += *set == ']';
    while (*set != 0 && *set != ']') {
        set++;
    }
    return set;
}

static int is_in_set(const char *set, char character) {
    const char *const end = end_of_set(set);
    const int inverted = *set == '^';
    for (set += inverted; set < end; set++) {
        const char first = *set;
        set += set[1] == '-' && set + 2 < end ? 2 : 0;
        if (character >= first && character <= *set) {
            return !inverted;
        }
    }
    return inverted;
}

/* For %c, %s and %[, whose letter `kind` points at. */
static int scan_text(field *part, const char *kind) {
    char *const to = part->to;
    unsigned length = 0;
    if (*kind == 's') {
        skip_spaces(part->from);
    }
    for (; length < part->width && peek(part->from) != END; length++) {
        const char next = peek(part->from);
        if (*kind == 's' ? is_space(next) : *kind == '[' && !is_in_set(kind + 1, next)) {
            break;
        }
        take(part->from);
        if (to != 0) {
            to[length] = next;
        }
    }
    if (to != 0 && *kind != 'c' && length > 0) {
        to[length] = 0;
    }
    return *kind == 'c' ? length == part->width : length > 0;
}

static int scan_field(field *part, const char *kind) {
    if (part->width == 0) {
        part->width = *kind == 'c' ? 1 : 0xFFFF;
    }
    switch (*kind) {
    case 'd':
    case 'u':
        return scan_number(part, 10);
    case 'i':
        return scan_number(part, 0);
    case 'o':
        return scan_number(part, 8);
    case 'x':
    case 'X':
    case 'p':
        return scan_number(part, 16);
    case 'c':
    case 's':
    case '[':
        return scan_text(part, kind);
    case 'n':
        store_number(part, part->from->count);
        return 1;
    default:
        _errno = INVALID;
        return 0;
    }
}

static const char *read_field(const char *at, va_list *arguments, field *part) {
    part->to = *at == '*' ? 0 : va_arg(*arguments, void *);
    for (at += *at == '*'; digit_value(*at) < 10; at++) {
        part->width = part->width * 10 + digit_value(*at);
    }
    part->size = at[0] == 'h' && at[1] == 'h' ? 1 : *at == 'l' || *at == 'j' || *at == 'L' ? 4 : 2;
    while (*at == 'h' || *at == 'l' || *at == 'j' || *at == 'L' || *at == 'z' || *at == 't') {
        at++;
    }
    return at;
}

static int scan_from(input *from, const char *format, va_list arguments) {
    int assigned = 0, converted = 0, matches = 1;
    for (; matches && *format != 0; format += *format != 0) {
        if (is_space(*format)) {
            skip_spaces(from);
        } else if (*format != '%' || *++format == '%') {
            matches = peek(from) == *format;
            if (matches) {
                take(from);
            }
        } else {
            const int before = from->count;
            field part = {.from = from};
            format = read_field(format, &arguments, &part);
            matches = scan_field(&part, format);
            converted |= (matches && *format != 'n') || (*format == 'c' && from->count > before);
            assigned += matches && part.to != 0 && *format != 'n';
            format = *format == '[' ? end_of_set(format + 1) : format;
        }
    }
    return !matches && !converted && from->ahead == END ? END : assigned;
}
