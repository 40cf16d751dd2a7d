# Estimates follow what the compilers do with a loop. The bounds are a fifth either side of the
# cycles of the instructions that the loop needs.
. "$SOURCE_DIR/tests/support/lib.sh"
needs_translator

cat >game.c <<'C'
#define SCREEN ((char *)0x0400)
#define CONTROL (*(volatile char *)0xD011)
void unrolled(void) {
    for (char x = 0; x < 39; x++) {
#pragma unroll(full)
        for (char y = 0; y < 25; y++)
            SCREEN[40 * y + x] = SCREEN[40 * y + x + 1];
    }
}
void backwards(void) {
    for (char x = 39; x > 0; x--) {
#pragma unroll(full)
        for (char y = 0; y < 25; y++)
            SCREEN[40 * y + x] = SCREEN[40 * y + x - 1];
    }
}
void counted(void) {
    for (int i = 0; i < 200; i++)
        SCREEN[i] = SCREEN[i + 400];
}
void paged(void) {
#pragma unroll(page)
    for (int i = 0; i < 1000; i++)
        SCREEN[i] = SCREEN[i + 0x2000];
}
int main(void) {
    __asm { sei }
    for (;;) {
        while (CONTROL & 0x80) {}
        while (!(CONTROL & 0x80)) {}
        unrolled(); backwards(); counted(); paged();
    }
}
C
exits 0 goldframe budget game.c --ticks 2
cycles_of() { awk -v name="$1" '$1 == name { gsub(",", ""); print $3; exit }' out; }
takes_about() {
    local found
    found=$(cycles_of "$1")
    ((found * 5 >= $2 * 4 && found * 5 <= $2 * 6)) || fail "$1 takes $found cycles, not about $2"
}
copy=9 round=7 # LDA and STA with an index; INX, CPX and a branch
takes_about unrolled $((39 * (25 * copy + round)))
takes_about backwards $((39 * (25 * copy + round)))
takes_about counted $((200 * (copy + round)))
takes_about paged $((250 * (4 * copy + round)))

# cc65 reaches a pointer on its stack by copying it to zero page, but one in a register where it is.
cat >game.c <<'C'
static unsigned char cells[200];
static void stacked(void) {
    unsigned char *cell;
    for (cell = cells; cell != cells + 200; ++cell)
        *cell = 1;
}
static void in_register(void) {
    register unsigned char *cell;
    for (cell = cells; cell != cells + 200; ++cell)
        *cell = 1;
}
int main(void) {
    __asm__("sei");
    for (;;) {
        while (*(unsigned char *)0xD012 != 100) {}
        stacked();
        in_register();
    }
}
C
exits 0 goldframe budget game.c --compiler cc65 --ticks 2
takes_about stacked $((200 * (24 + 28 + 56))) # the test, the store, and the step through a subroutine
(($(cycles_of in_register) * 2 < $(cycles_of stacked))) || fail "a register saves too little: $(cat out)"
