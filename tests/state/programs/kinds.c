/* A variable of every kind, and rules to call. It includes nothing, so it needs no compiler. */
enum mode { TITLE, PLAYING = 5, OVER = -1 };

typedef struct {
    signed char dx;
    int x;
    unsigned alive : 1;
    int tilt : 4;
    unsigned wide : 9;
} enemy;

struct node {
    struct node *next;
    char value;
};

unsigned score = 40000;
static signed char lives = -3;
long distance = -100000;
unsigned long seed = 4000000000;
bool paused = true;
enum mode mode = PLAYING;
float speed = 1.5;
enemy enemies[3] = {{-1, -300, 1, -8, 511}, {2, 300, 0, 7, 256}};
__striped enemy striped[4];
char board[2][20] = {{1, 2, 3}, {[19] = 9}};
union {
    unsigned word;
    struct {
        char low, high;
    };
} halves = {0x1234};
struct node tail = {0, 2}, head = {&tail, 1};
enemy *target = &enemies[1];
char *screen = (char *)0x400;
const char table[3] = {7, 8, 9};
static char twin = 1;
char exit_status = 77;

static void count(void) {
    static int calls = 10;
    calls++;
}
void (*step)(void) = count;

static int add_points(signed char points) {
    score += points;
    screen[0] = '0' + score % 10;
    return -points;
}

static char hit(enemy *one, unsigned char damage) {
    one->x -= damage;
    return one->alive;
}

static signed char negate(signed char value) {
    return -value;
}

static long scale(long value, float by) {
    return value * by;
}

static float half(float value) {
    return value / 2;
}

static int sum(const char *bytes, char size) {
    int total = 0;
    while (size--) {
        total += *bytes++;
    }
    return total;
}

static int x_of(enemy copy) {
    return copy.x++;
}

static enemy *second(void) {
    return &enemies[1];
}

static enemy make(void) {
    return enemies[0];
}

static void fill(char size) {
    for (char i = 0; i < size; i++) {
        board[1][i] = 1;
    }
}

static char cell_of_row(char column) {
    return table[column];
}

static void forever(void) {
    for (;;) {
    }
}

int main(void) {
    striped[2].x = -2;
    striped[3].dx = 3;
    while (mode != OVER) {
        while (*(volatile char *)0xd012 != 255) {
        }
        step();
        while (*(volatile char *)0xd012 == 255) {
        }
    }
    return 6;
}
