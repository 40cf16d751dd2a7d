# Each compiler's ways to write assembler, in programs that check themselves.
. "$SOURCE_DIR/tests/support/lib.sh"
needs_translator
cp "$SOURCE_DIR"/tests/assembler/programs/* .

exits 0 goldframe dump oscar64_forms.c --frame 50
says out '^00 \|P  '
exits 0 goldframe dump cc65_forms.c --compiler cc65 --frame 50
says out '^00 \|[Pp]  '

sed -i 's/adc #\$28/adc #$29/' oscar64_forms.c
exits 0 goldframe dump oscar64_forms.c --frame 50
says out "^00 \|F $(grep -n 'CHECK(decimal' oscar64_forms.c | cut -d: -f1) "

# Loops that poll are waits, so each pass is a tick, and a key is waited for.
cat >waits.c <<'END'
int main(void) {
    for (char pass = 1; pass < 10; pass++) {
        __asm {
            lda #251
        arrive: cmp $d012
            bne arrive
        leave: cmp $d012
            beq leave
        }
        *(char *)0x400 = 48 + pass;
    }
    *(char *)0x400 = __asm {
    key: jsr $ffe4
        beq key
        and #31
        sta accu
    };
    for (;;) {}
}
END
exits 0 goldframe dump waits.c --tick 7
says out '^00 \|7'
echo '30..33 key:k' >keys.txt
exits 0 goldframe dump waits.c --tick 40 --input keys.txt
says out '^00 \|K'
