# Estimates follow what Oscar64 does with a loop. The bounds are a fifth either side of the cycles
# of the instructions that the loop needs.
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
        unrolled(); counted(); paged();
    }
}
C
exits 0 goldframe budget game.c --ticks 2
takes_about() {
    local found
    found=$(awk -v name="$1" '$1 == name { gsub(",", ""); print $3; exit }' out)
    ((found * 5 >= $2 * 4 && found * 5 <= $2 * 6)) || fail "$1 takes $found cycles, not about $2"
}
copy=9 round=7 # LDA and STA with an index; INX, CPX and a branch
takes_about unrolled $((39 * (25 * copy + round)))
takes_about counted $((200 * (copy + round)))
takes_about paged $((250 * (4 * copy + round)))
