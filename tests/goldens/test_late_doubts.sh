# A lasting doubt counts even if no line of the picture was drawn after it, and hides no other.
source "$SOURCE_DIR/tests/support/lib.sh"
needs_translator

cat >game.c <<'END'
#define AT(address) (*(volatile char *)(address))
char table[4], divisor;
int main(void) {
    for (char tick = 1;; tick++) {
        AT(0xC000) = tick;
        while (!(AT(0xD011) & 0x80) || AT(0xD012) != 40) {}
        if (tick == 5) AT(0x0400) = table[tick];
        if (tick == 7) AT(0x0401) = tick / divisor;
        if (tick >= 9) AT(0x0402) = AT(0xA000 + tick);
        while (AT(0xD011) & 0x80) {}
    }
}
END
mkdir goldens
printf '%s\n' "goldframe-manifest 1" "model ../game.c" "fixture early" "ticks 4" "fixture late" "ticks 5" >goldens/manifest.txt
goldframe accept --fresh goldens >/dev/null
exits 0 goldframe test goldens --only early
exits 1 goldframe test goldens --only late
says out "DOUBTFUL"
says out "may differ since a read outside table"

exits 0 goldframe dump game.c --tick 20
says err "a read outside table.*game.c:7.*and later a division by 0.*game.c:8"
says err "game.c:8)] .and later a read of the BASIC ROM's contents] at line"
