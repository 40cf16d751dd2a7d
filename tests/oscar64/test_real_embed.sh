# #embed gives the same bytes as in Oscar64, which has choices to make when it compresses.
. "$SOURCE_DIR/tests/oscar64/real.sh"
. "$SOURCE_DIR/tests/oscar64/pads.sh"

# Runs and noise of every length, in few enough values that stretches come again.
LC_ALL=C awk 'function roll(n) { seed = (seed * 75 + 74) % 65537; return seed % n }
    BEGIN { for (i = 0; i < 400; i++) {
        kind = roll(4); size = 1 + roll(roll(6) ? 10 : 200); value = 1 + roll(4)
        while (size--) printf "%c", kind < 2 ? value : 1 + roll(kind == 2 ? 3 : 250) } }' >mixed.bin

cases=0
summed() {
    printf '{ static const %s data[] = {\n#embed %s\n}; add((const char *)data, sizeof(data)); report(); }\n' \
        "${2:-char}" "$1"
    cases=$((cases + 1))
}
{
    printf '#include "sums.h"\nint main(void) {\n'
    for form in lzo rle; do
        summed "$form \"mixed.bin\""
        for size in $(seq 1 12) 63 64 65 66 67 127 128 129 255 256 257 383 384 385 700; do
            summed "$size $((size * 5)) $form \"mixed.bin\""
        done
    done
    summed '31 7 word "mixed.bin"' unsigned
    for file in *.ctm; do
        for part in chars attr1 map8 map16; do summed "ctm_$part \"$file\""; done
    done
    for part in attr2 tiles8 tiles8sw tiles16; do
        for file in by-tile bitmap-tiles; do summed "ctm_$part \"$file.ctm\""; done
    done
    summed 'ctm_attr2 "bitmap.ctm"'
    summed '3 2 ctm_chars lzo "plain.ctm"'
    for file in *.spd; do summed "spd_sprites \"$file\""; done
    for file in three five; do summed "spd_tiles \"$file.spd\""; done
    echo 'return finish(); }'
} >embeds.c
agrees embeds.c $cases
