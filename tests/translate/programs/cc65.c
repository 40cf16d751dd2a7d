/* cc65's additions to C. It includes nothing, and returns 0 or the line that failed. */
#define CHECK(condition) if (!(condition)) return __LINE__

typedef char jump_buffer[5];
int __fastcall__ _setjmp(jump_buffer buffer);
void __fastcall__ longjmp(jump_buffer buffer, int value) __attribute__((noreturn));

enum small { ONLY };
static jump_buffer escape;
static unsigned char depth;

static unsigned char __fastcall__ twice(register unsigned char value) { return value * 2; }

/* The arguments lie downwards from the last named one. */
static int cdecl difference(int first, ...) { return (&first)[-1] - (&first)[-2]; }

static void descend(void) {
    if (++depth == 20) longjmp(escape, depth);
    descend();
}

/* What assembler leaves in A and X is the result. */
static unsigned from_assembler(void) { __asm__("lda #3"); __asm__("ldx #1"); }

static unsigned trail, cells[4], *cursor;
static unsigned mark(unsigned digit) { trail = trail * 10 + digit; cursor++; return digit & 1; }

/* An assignment's left side comes first. */
static int order(void) {
    unsigned char i = 1;
    cells[mark(1)] = cells[mark(2)] = mark(3);
    CHECK(trail == 123);
    trail = 0;
    cells[mark(1)] =
        mark(2) ? mark(3) : mark(4);
    CHECK(trail == 124);
    trail = 0;
    cells[mark(5) ? mark(6) : 1] = mark(7);
    CHECK(trail == 567);
    cursor = cells;
    *cursor = 8 + mark(1);
    cells[i++] = i;
    CHECK(cells[0] == 9 && cells[1] == 2);
    /* Only += and -= at a fixed address read the old value last. */
    trail = 2;
    trail *= 3 + mark(0);
    trail += mark(1);
    CHECK(trail == 62);
    (&trail)[i - 2] += mark(1);
    CHECK(trail == 63);
    return 0;
}

int main(void) {
    int line = order();
    if (line) return line;
    CHECK(sizeof(enum small) == 2 && twice(200) == 144);
    CHECK('a' == 0x41 && 'A' == 0xC1 && "\n"[0] == 13 && '_' == 0xA4);
    CHECK(difference(0, 10, 3) == 7 && from_assembler() == 259);
    switch (_setjmp(escape)) {
    case 0: descend(); return __LINE__;
    case 20: break;
    default: return __LINE__;
    }
#pragma charmap(0x61, 0x01)
    CHECK('a' == 1 && "ab"[1] == 0x42);
    return 0;
}
