# Stores outside their object, and programs that go wrong in other ways.
source "$SOURCE_DIR/tests/translate/lib.sh"

cat >game.c <<'END'
#define REG(address) (*(volatile unsigned char *)(address))
char lives[4], after[4], grid[3][5];
char *kept = lives, *end;
struct holder { char *to; } first = {lives}, second;
char mistake, tick;
static void set(char *row, int at) { row[at] = 1; }
static int recurse(int n) { return recurse(n + 1) + 1; }
static int deep(char n) { char room[200]; room[n] = n; return deep(n + 1) + room[0]; }
__hwinterrupt void stuck(void) { for (;;) tick++; }

static void behave(void) {
    char *cell = grid[0];
    for (char i = 0; i < 15; i++) *cell++ = i;
    end = lives + 4;
    *--end = 1;
    end = after - 1;
    end[1] = 1;
    set((char *)0x0400, 999); set((char *)0x2000, 0); set((char *)(unsigned)after, 3); REG(0xFB) = 1;
}

static void misbehave(char how) {
    char local[3];
    switch (how) {
    case 1: lives[how + 3] = 1; break;
    case 2: set(lives, -1); break;
    case 3: kept[40] = 1; break;
    case 4: set(local, 3); break;
    case 5: second = first; second.to[4] = 1; break;
    case 6: *(int *)(lives + 3) = 1; break;
    case 7: tick = lives[how]; break;
    case 8: recurse(0); break;
    case 9: deep(0); break;
    case 10: ((void (*)(void))(how - 10))(); break;
    case 11: *(void **)0xFFFE = stuck; REG(1) = 0x35; break;
    case 12: tick /= how - 12; break;
    }
}

static int sign(int n) { if (n > 0) return 1; if (n < 0) return -1; }
int (*pointed)(int) = sign;
struct pair { char a, b; unsigned low : 3, high : 5; } pair;

static void forget(char how) {
    char never, *sometimes, five;
    struct pair half;
    half.a = half.low = how;
    pair = half;
    sign(0);
    if (how != 17) sometimes = lives, five = 5;
    switch (how) {
    case 16: tick = never; break;
    case 17: tick = five + 1; break;
    case 18: tick = sign(how - 18); break;
    case 19: tick = pointed(how - 19); break;
    case 20: tick = half.b + 1; break;
    case 21: set((char *)0x0880, 0); break;
    case 22: ((struct pair *)0)[10].b = how; break;
    default: *sometimes = five + sign(1) + pointed(-1);
    }
}

int main(void) {
    for (;;) {
        behave();
        misbehave(~REG(0xDC00) & 31);
        forget(~REG(0xDC00) & 31);
        while (REG(0xD011) & 0x80) {}
        while (!(REG(0xD011) & 0x80)) {}
    }
}
END

# The joystick chooses the mistake, on tick 5.
choose() {
    local buttons=(up down left right fire) bit
    printf 5 >input.txt
    for bit in 0 1 2 3 4; do (($1 >> bit & 1)) && printf ' %s' "${buttons[bit]}" >>input.txt; done
    echo >>input.txt
}
fails() { choose "$1" && refuses "failed at tick [56]: $2" dump game.c --tick 9 --input input.txt; }
warns() { choose "$1" && exits 0 goldframe dump game.c --tick 9 --input input.txt "${@:3}" && says err "$2"; }

exits 0 goldframe dump game.c --tick 9
[ ! -s err ] || fail "a sound program got a warning: $(cat err)"
fails 1 'game.c:24: a store at byte 4 of lives, which has 4 bytes'
says err 'tick 5'
warns 1 'a store outside lives.*game.c:24' --allow-overruns
fails 2 'game.c:6: a store at byte -1 of lives'
fails 3 'game.c:26: a store at byte 40 of lives'
fails 4 'game.c:6: a store at byte 3 of local, which has 3'
fails 5 'game.c:28: a store at byte 4 of lives'
fails 6 'game.c:29: a store at byte 3 of lives'
warns 7 'a read outside lives.*game.c:30'
fails 8 'game.c:7: calls are nested more deeply'
fails 9 'game.c:8: the local variables overflow the stack'
fails 10 'game.c:33: a call to \$0000'
fails 11 'game.c:9: an interrupt handler is still in this loop'
warns 12 'a division by 0.*game.c:35'
warns 16 'a read of never before it is set.*game.c:51'
warns 17 'a read of five before it is set.*game.c:52'
warns 18 'the result of sign, which returned none.*game.c:53'
warns 19 'the result of a function, which returned none.*game.c:54'
warns 20 'a read of a local variable before it is set.*game.c:55'
warns 21 'a store to \$0880, in the real build.s code or variables.*game.c:6'
warns 22 'a store to \$001F, in the zero page that the compiler.*game.c:57'

# Each of 400 statements takes at least 5 bytes of code from $0880 on, and far fewer than 30.
printf '%s\n' 'int main(void) { volatile char *at = (char *)0x4000;' "$(printf 'at[%s] += at[1];' {1..400})" \
    '*(char *)0x1000 = 1; return 0; }' >long.c
exits 0 goldframe dump long.c --tick 0
says err 'a store to \$1000, in the real build.s code.*long.c:3'
echo 'int main(void) { __asm__("lda #0"); __asm__("sta ptr1"); *(char *)0xCFFF = 1; return 0; }' >top.c
exits 0 goldframe dump top.c --tick 0 --compiler cc65
says err 'a store to \$CFFF, in the real build.s stack'
exits 0 goldframe dump top.c --tick 0 --compiler cc65 -D GOLDFRAME_OWN_LAYOUT
lacks err .

# cc65 2.19's arithmetic is doubted only where its result is not C's.
cat >sums.c <<'END'
unsigned char few = 5, many = 200, half; int speed = -8;
int main(void) {
    half = (few - many) >> 1; speed /= 2; speed += (int)few - (int)many < 0;
    return WHAT;
}
END
for case in 'few - many < 0|takes as unsigned' 'speed / 2|rounds down'; do
    exits 0 goldframe dump sums.c --tick 0 --compiler cc65 -D "WHAT=${case%|*}"
    says err "which cc65 2.19 ${case#*|} .sums.c:4"
done
returns 1 sums.c --compiler cc65 -D 'WHAT=few - many < 0' -D GOLDFRAME_STANDARD_ARITHMETIC
lacks err .
