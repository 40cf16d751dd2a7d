#include "machine.h"

#include "characters.h"

static void say(const char *text) {
    for (; *text != 0; text++) {
        PRINT(*text);
    }
}

void _afailed(const char *file, unsigned line) {
    enum { EXIT_ASSERT = 2 };
    char digits[6];
    write_digits(line, digits, 10, SHORT_DIGIT_CYCLES);
    say("ASSERTION FAILED IN ");
    say(file);
    say("(");
    say(digits);
    say(")\n");
    __cc65_exit(EXIT_ASSERT);
}
