# A reading of the time that was taken long ago still puts what shows it in doubt.
source "$SOURCE_DIR/tests/translate/lib.sh"

cat >game.c <<'END'
#define REG(address) (*(volatile unsigned char *)(address))
int main(void) {
    for (;;) {
        unsigned char line;
        while (REG(0xD011) & 0x80) {}
        while (!(REG(0xD011) & 0x80)) {}
        const unsigned char way = ~REG(0xDC00) & 15;
        for (unsigned i = 0; way && i < 3000; i++) REG(0xC000) = 0;
        if (way == 1) REG(0x0400) = REG(0xD012);
        if (way == 2) REG(0x0400) = REG(0xA2);
        if (way == 4) REG(0x0400) = REG(0xDC04);
        if (way == 8) { do line = REG(0xD012); while (line < 2); REG(0x0400) = line; }
    }
}
END
for button in up down left right; do
    echo "5 $button" >input.txt
    exits 0 goldframe dump game.c --tick 300 --input input.txt -o shot.png
    says err 'warning: tick 300 depends on costs.*row 0, column 0'
done
echo '5 up down' >input.txt
exits 0 goldframe dump game.c --tick 300 --input input.txt -o shot.png
lacks err .
