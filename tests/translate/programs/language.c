/* C as both compilers have it. It includes nothing, and returns 0 or the line that failed. */
#define CHECK(condition) if (!(condition)) return __LINE__

struct point { signed char x; int y; long weight; };
struct flags { unsigned low : 3; unsigned high : 5; };
union bytes { long whole; unsigned char part[4]; };
typedef int (*operation)(int, int);

static unsigned char table[3][4] = {{1, 2, 3, 4}, {5, 6}};
static unsigned char *const second_row = table[1];
static struct point corners[2] = {{-1, -300, 70000L}, {2, 3, -4}};
static int zeroed[20];
/* Through these the compiler cannot know a value. */
volatile int one = 1;
volatile unsigned char full = 255;

static int add(int a, int b) { return a + b; }
static int subtract(int a, int b) { return a - b; }
static const operation operations[] = {add, subtract};

static unsigned fibonacci(unsigned char n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
static int counter(void) { static int calls = 10; return ++calls; }
static void move(struct point *p) { p->y += p->x; }

static int sizes(void) {
    CHECK(sizeof(int) == 2 && sizeof(long) == 4 && sizeof(char *) == 2);
    CHECK(sizeof(struct point) == 7 && sizeof(corners) == 14 && sizeof(table) == 12);
    CHECK((char)(full) > 0);
    return 0;
}

static int arithmetic(void) {
    unsigned wraps = 65535U;
    long wide = 100000L * one;
    wraps += one;
    CHECK(wraps == 0);
    CHECK(full + one == 256 && (unsigned char)(full + one) == 0);
    CHECK((signed char)full == -1);
    CHECK(300U * (unsigned)(300 * one) == 24464U);
    CHECK(-7 * one / 3 == -2 && -7 * one % 3 == -1);
    CHECK(40000U / (unsigned)(3 * one) == 13333U);
    CHECK(-16 * one >> 2 == -4 && 0x8000U >> (14 + one) == 1);
    CHECK(wide * 3 == 300000L && wide / 7 == 14285L && wide >> 16 == 1);
    CHECK((unsigned)-one > 1U && -one < 1);
    return 0;
}

static int memory(void) {
    struct point copy;
    struct flags bits;
    union bytes number;
    unsigned char local[5];
    unsigned char *walker = table[0];
    unsigned char i, sum = 0;
    for (i = 0; i < 12; i++) sum += *walker++;
    CHECK(sum == 21 && second_row[1] == 6 && walker - table[0] == 12 && zeroed[19] == 0);
    copy = corners[0];
    move(&copy);
    CHECK(copy.y == -301 && corners[0].y == -300 && copy.weight == 70000L);
    bits.low = 13 * one;
    bits.high = 17;
    CHECK(bits.low == 5 && bits.high == 17);
    number.whole = 0x11223344L;
    CHECK(number.part[0] == 0x44 && number.part[3] == 0x11);
    for (i = 0; i < 5; i++) local[i] = i * i;
    CHECK(local[4 * one] == 16);
    *(unsigned *)0xC000 = 0x1234;
    CHECK(*(volatile unsigned char *)0xC001 == 0x12);
    return 0;
}

static int control(void) {
    int a = 1, b = 2, swaps, total = 0;
    for (swaps = 0; swaps < 3 * one; swaps++) { int was = a; a = b; b = was; }
    CHECK(a == 2 && b == 1);
    for (a = 0; a < 6; a++) {
        switch (a) {
        case 0: total += 1;
        case 1: total += 10; break;
        case 2: continue;
        case 4: goto out;
        default: total += 100;
        }
        total += 1000;
    }
out:
    CHECK(total == 3121);
    CHECK(operations[one](5, 3) == 2 && operations[one - 1](5, 3) == 8);
    CHECK(fibonacci(12) == 144);
    CHECK(counter() == 11 && counter() == 12);
    return 0;
}

static unsigned trail;
static int mark(int digit) { trail = trail * 10 + digit; return digit & 1; }

/* C leaves the order open, and both compilers go from left to right. */
static int order(void) {
    zeroed[0] = add(mark(1), mark(2)) - mark(3) * mark(4);
    CHECK(trail == 1234);
    trail = 1;
    CHECK(add(trail, mark(2)) == 1 && trail != mark(3) + 122);
    return 0;
}

int main(void) {
    int line = sizes();
    if (!line) line = arithmetic();
    if (!line) line = memory();
    if (!line) line = control();
    if (!line) line = order();
    return line;
}
