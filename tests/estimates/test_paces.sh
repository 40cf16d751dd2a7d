# Ticks far shorter and far longer than a frame, and work that is still under way.
source "$SOURCE_DIR/tests/support/lib.sh"
needs_translator
PACES=$SOURCE_DIR/tests/estimates/programs/paces.c
for way in up down left; do echo "0 $way" >$way.txt; done

# A picture is the same in a series, alone, and as the cycle on which its tick ends.
for case in up:3000 down:2; do
    flags=(--input "${case%:*}.txt") tick=${case#*:}
    exits 0 goldframe dump "$PACES" "${flags[@]}" --tick $((tick - 2))..$tick -o "series-{tick}.png"
    exits 0 goldframe dump "$PACES" "${flags[@]}" --tick $tick -o alone.png
    exits 0 goldframe dump "$PACES" "${flags[@]}" --tick $tick --format json
    cycle=$(sed -n 's/^  "cycle": \([0-9]*\),/\1/p' out)
    exits 0 goldframe dump "$PACES" "${flags[@]}" --cycle "$cycle" -o cycle.png
    cmp alone.png "$(printf 'series-%05d.png' $tick)"
    cmp alone.png cycle.png
done

exits 0 goldframe dump "$PACES" --input left.txt --frame 20
says err "^warning: frame 20 depends on costs.*row 20"
exits 0 goldframe dump "$PACES" --input left.txt --frame 400 -o done.png
lacks err .
exits 0 goldframe verify "$PACES" done.png --input left.txt

# While the row is being drawn, its cells are blank or right. No other character passes there.
goldframe dump "$PACES" --input left.txt --frame 400 -o wrong.bin
printf '\x53' | dd of=wrong.bin bs=1 seek=$((20 * 40 + 39)) conv=notrunc status=none
exits 1 goldframe verify "$PACES" wrong.bin --input left.txt --tick 0..300
says out "in 1 cell$"

# A search ends by frames, by work or by ticks, whichever comes first.
exits 1 goldframe verify "$PACES" wrong.bin --input down.txt
says out "among ticks 0\.\.[0-9]{1,2};"
exits 1 goldframe verify "$PACES" wrong.bin --input up.txt
says out "among ticks 0\.\.100000;"
