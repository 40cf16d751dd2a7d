/* Oscar64's additions to C. It includes nothing of the library, and returns 0 or the line that
 * failed. */
#include "oscar64_part.h"
#include "./oscar64_part.h"

#define CHECK(condition) if (!(condition)) return __LINE__

struct Ball { int x; char kind; Ball *next; };
enum Colour { RED, GREEN = 200 };
enum Wide { FAR = 300 };
union Either { int number; char letter; };

static Ball balls[2] = {{1, 2, nullptr}, {3, 4, balls}};
volatile char one = 1;
static_assert(sizeof(long) == 4, "long");

static int scaled(int value, int factor = 10, int offset = GREEN) { return value * factor + offset; }
static Ball moved(Ball ball) { ball.x += 5; return ball; }
static int sum(int count, ...) {
    int total = 0;
    for (int i = 1; i <= count; i++) total += (&count)[i];
    return total;
}

static int types(void) {
    Colour colour = GREEN;
    Either either;
    bool yes = 256 * one;
    either.number = 0x141;
    CHECK(sizeof(Colour) == 1 && sizeof(Wide) == 2 && sizeof(Ball) == 5 && colour == 200);
    CHECK(either.letter == 0x41 && yes == true && balls[1].next->x == 1);
    CHECK(scaled(2) == 220 && scaled(2, 3) == 206 && scaled(scaled(0, 0, 1), 2, 3) == 5);
    CHECK(moved(balls[0]).x == 6 && balls[0].x == 1);
    CHECK(sum(3, 10, -20, 300) == 290);
    volatile int wide = 257;
    CHECK(char(wide) == 1);
    CHECK(unsigned(-one) == 65535U);
    CHECK(0b101 == 5);
    auto first = balls + one;
    CHECK(first->kind == 4);
    const char *text = "ab";
    int letters = 0;
    while (char letter = *text++) letters += letter;
    if (int none = letters - 195) return __LINE__; else letters = none;
    __assume(letters == 0);
    float half = one / 2.0;
    CHECK(half == 0.5f && int(half * 9) == 4 && sizeof(float) == 4);
    return 0;
}

/* Each result is the real build's, and none is IEEE 754's. */
static int floats(void) {
    volatile float unit = 1, three = 3, tiny = 0.00000009, odd = 16777215.0, large = -40000.0;
    volatile long tie = 16777217;
    CHECK((long)(unit / three * 16777216.0 * 2) == 11184810 && unit + tiny == 1 && unit - tiny == 1);
    CHECK(odd * unit == 16777214.0 && odd * 1 == 16777215.0 && odd * 2 == 33554430.0);
    CHECK((float)tie == 16777218.0 && (int)large == -32768 && (unsigned)large == 40000U);
    return 0;
}

static bool reads(const char *text, char a, char b, char c) { return text[0] == a && text[1] == b && text[2] == c; }

static int literals(void) {
    CHECK(reads("aZ\n", 0x61, 0x5A, 10));
    CHECK(reads(p"aZ1", 0x41, 0xDA, 0x31) && reads(P"aZ1", 0x41, 0x5A, 0x31));
    CHECK(reads(s"aZ1", 0x01, 0x5A, 0x31) && s'@' == 0 && S'a' == 1);
    CHECK(reads(p"\x61\y61\141", 0x41, 0x61, 0x61));
#pragma charmap(48, 200, 3)
    CHECK(reads("023", 200, 202, 0x33) && '1' == 201);
    return 0;
}

#assign n 0
#repeat
static int square##n(void) { return n * n; }
#assign n n + 1
#until n == 4
#undef n

#define ROWS 3
static char *const rows[] = {
#for(i, ROWS) (char *)0x0400 + 40 * i,
};
static const char embedded[] = {
#embed 4 2 "oscar64_data.txt"
};
static const unsigned words[] = {
#embed 4 0 word "oscar64_data.txt"
};

float sin(float x);
float floor(float x);
#pragma intrinsic(sin)
#pragma intrinsic(floor)
static const signed char wave[] = {
#for(i, 4) floor(100 * sin(i * 3.141592653 / 6) + 0.5),
};

static const char troughs[] = {-100.5, (char)-3.5, char(256.0 + 7)};
static signed char order(char a, char b) {
    __asm {
        sec
        lda a
        sbc b
        sta accu
    }
}

static int generated(void) {
    static const int count = 3;
    int sized[count + 1] = {1};
    CHECK(sizeof(sized) == 8 && order(one, 3) == -2);
    CHECK(troughs[0] == 156 && troughs[one] == 253 && troughs[2] == 7);
    CHECK(square3() == 9 && square0() == 0);
    CHECK(sizeof(rows) == 6 && rows[2] == (char *)0x0450);
    CHECK(sizeof(embedded) == 4 && embedded[0] == 0x43 && embedded[3] == 0x46);
    CHECK(words[1] == 0x4443);
    CHECK(wave[one] == 50 && wave[2] == 87 && wave[3] == 100);
    CHECK(from_other_file(4) == 5 && shared == 7);
    return 0;
}

#pragma section(font, 0)
#pragma region(font, 0xC000, 0xC800, , , {font})
#pragma data(font)
__export char glyphs[2] = {11, 22};
#pragma data(data)

char aligned[3];
#pragma align(aligned, 256)
__zeropage char fast;
__striped int striped[4] = {0x0102, 0x0304};

static int placement(void) {
    CHECK(*(volatile char *)0xC001 == 22);
    aligned[one] = fast = 1;
    volatile unsigned page = (unsigned)aligned, low = (unsigned)&fast;
    CHECK((page & 255) == 0 && low < 256);
    striped[2 * one] = 0x0506;
    const volatile char *stripes = (char *)(unsigned)striped;
    CHECK(striped[one] == 0x0304 && stripes[1] == 0x04 && stripes[2] == 0x06 && stripes[6] == 0x05);
    return 0;
}

static unsigned trail, cells[4], *cursor;
static unsigned mark(unsigned digit) { trail = trail * 10 + digit; cursor++; return digit & 1; }

/* An assignment's right side comes first, and a plain operand is read last. */
static int evaluation(void) {
    char i = 1;
    cells[mark(1)] = cells[mark(2)] = mark(3);
    CHECK(trail == 321);
    trail = 1;
    trail = trail + mark(3);
    CHECK(trail == 14);
    cells[mark(1)] = trail;
    CHECK(cells[1] == 141);
    cursor = cells;
    CHECK(cursor[mark(0)] == 141);
    cells[i++] = i;
    CHECK(cells[1] == 2);
    return 0;
}

typedef int whole;
volatile char few = 5, many = 200;

/* Two chars make an unsigned int, and so does a shift of one. */
static int promotion(void) {
    volatile long wide = few - many;
    CHECK(few - many > 0 && (few - many) / 2 == 32670 && wide == 65341L);
    CHECK(many * many >> 8 == 156 && (many << 8) > 0);
    static const char gap = 40;
    CHECK(few - '0' > 9 && few - gap > 0 && gap - many > 0 && (one ? few : many) - many > 0);
    CHECK(few - 200 < 0 && (int)few - many < 0 && (whole)(few - many) < 0 && int(few) - many < 0);
    return 0;
}

int main(void) {
    int line = types();
    if (!line) line = floats();
    if (!line) line = literals();
    if (!line) line = generated();
    if (!line) line = placement();
    if (!line) line = evaluation();
    if (!line) line = promotion();
    return line;
}
