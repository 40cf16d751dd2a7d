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

int main(void) {
    CHECK(sizeof(enum small) == 2 && twice(200) == 144);
    CHECK('a' == 0x41 && 'A' == 0xC1 && "\n"[0] == 13 && '_' == 0xA4);
    CHECK(difference(0, 10, 3) == 7);
    switch (_setjmp(escape)) {
    case 0: descend(); return __LINE__;
    case 20: break;
    default: return __LINE__;
    }
#pragma charmap(0x61, 0x01)
    CHECK('a' == 1 && "ab"[1] == 0x42);
    return 0;
}
