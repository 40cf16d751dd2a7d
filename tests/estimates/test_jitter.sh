# The real CPU takes an interrupt only between instructions, so even a handler of exact cycles
# changes a colour at no one pixel.
source "$SOURCE_DIR/tests/translate/lib.sh"

cat >bar.c <<'END'
#define REG(address) (*(volatile unsigned char *)(address))
__asm bar {
    pha
    lda #COLOUR
    sta $d020
    lda #14
    sta $d020
    asl $d019
    pla
    rti
}
int main(void) {
    REG(0xDC0D) = 0x7F;
    *(void **)0xFFFE = bar;
    REG(1) = 0x35;
    REG(0xD011) = 0x1B;
    REG(0xD012) = LINE;
    REG(0xD019) = REG(0xD01A) = 1;
    for (;;) {}
}
END
exits 0 goldframe dump bar.c -D COLOUR=2 -D LINE=30 --tick 9 -o seen.png
says err 'warning: .*pixels \(line 30\)'
exits 0 goldframe dump bar.c -D COLOUR=2 -D LINE=5 --tick 9 -o unseen.png
[ ! -s err ] || fail "a bar above the picture got a warning: $(cat err)"
