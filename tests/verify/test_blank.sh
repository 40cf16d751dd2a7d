# A capture that shows nothing is not searched for.
source "$SOURCE_DIR/tests/support/lib.sh"

goldframe dump bintris --tick 0 -o black.png
refuses "black.png: .*screenshot is blank" verify bintris black.png
refuses "is blank" verify bintris black.png --tick 0..9
exits 0 goldframe verify bintris black.png --tick 0

echo '{"load": [{"address": "$D011", "hex": "1b"}, {"address": "$D016", "hex": "08"},
                {"address": "$D020", "hex": "0e06"}]}' >empty.json
goldframe render empty.json -o empty.png
refuses "is blank" verify overlay empty.png

head -c 1000 /dev/zero >codes.bin
refuses "dump is blank" verify bintris codes.bin
exits 1 goldframe verify overlay codes.bin --tick 5

needs_translator
cat >late.c <<'END'
#define AT(address) (*(volatile char *)(address))
int main(void) {
    for (char tick = 0;; tick++) {
        while (AT(0xD012) != 250) {}
        while (AT(0xD012) == 250) {}
        if (tick == 10) AT(0x0400) = 1;
    }
}
END
for ending in png bin; do
    goldframe dump late.c --tick 5 -o "hung.$ending"
    refuses "only BASIC's screen after RUN" verify late.c "hung.$ending"
    exits 0 goldframe verify late.c "hung.$ending" --tick 5
    goldframe dump late.c --tick 20 -o "alive.$ending"
    exits 0 goldframe verify late.c "alive.$ending"
done
