# `verify` leaves out what depends on estimated costs, and nothing else.
source "$SOURCE_DIR/tests/estimates/gauge.sh"

# capture NAME TICK BUTTONS: what the real build shows.
capture() {
    echo "1..$2 $3" >held.txt
    for format in png bin txt; do
        goldframe dump "$GAUGE" --tick "$2" --input held.txt --costs real.txt -o "$1.$format"
    done
}
verify() { exits "$1" goldframe verify "$GAUGE" "$2" --input reading.txt "${@:3}"; }

capture sound 333 fire
goldframe dump "$GAUGE" --tick 333 --input reading.txt -o own.bin 2>/dev/null
! cmp -s sound.bin own.bin || fail "the two sets of costs give the same reading"
for file in sound.{png,bin,txt}; do
    verify 0 $file --tick 0..500
    says out "^MATCH.* at tick 333 "
    says out "^In doubt.*: 2 cells \(row 24, columns 20-21\).* Those were left out\."
    says out "^Not compared: what depends on estimated costs"
    verify 1 $file --tick 334
    says out "other-tick. The capture shows tick 333"
done
verify 0 sound.png --json
packed
says packed '"match":true,"tick":333,.*"cells":\[\[24,20\],\[24,21\]\],"pixels":128,'
verify 0 own.bin --tick 333
says out "Those match too"
lacks out "what depends on"
verify 0 sound.png --tick 333 --costs real.txt
lacks out "estimate"

# Taken in mid-frame, by the real build's own clock.
cycle=$(goldframe dump "$GAUGE" --tick 332 --input reading.txt --costs real.txt --format json |
    sed -n 's/^  "cycle": \([0-9]*\),/\1/p')
goldframe dump "$GAUGE" --cycle $((cycle + 63 * 285)) --input reading.txt --costs real.txt -o seam.png
verify 0 seam.png --tick 0..500
says out "^MATCH.* at tick 333 "

# The cell beside the reading, the reading's colour, and one pixel.
capture beside 333 "fire left"
capture colour 333 "fire up"
capture pixel 333 "fire right"
for file in {beside,colour}.{png,bin} pixel.png; do
    verify 1 $file --tick 300..400
    says out "^MISMATCH.* at tick 333 \(pal\) in 1 cell$"
done
says out "^1 pixel in all"

# A picture that is sure gets no word of it.
goldframe dump "$GAUGE" --tick 333 --costs real.txt -o plain.png
exits 0 goldframe verify "$GAUGE" plain.png --tick 0..500
lacks out "estimate"
lacks err .

# No verdict on noise, not even on the model's own.
goldframe dump "$GAUGE" --tick 9 --input noise.txt -o own.png 2>/dev/null
goldframe dump "$GAUGE" --tick 9 --input noise.txt --costs real.txt -o real.png
goldframe dump "$GAUGE" --tick 9 --input noise.txt --costs real.txt -o real.bin
for file in own.png real.png real.bin; do
    for ticks in 9 0..20; do
        refuses "no verdict: most of what tick" verify "$GAUGE" $file --input noise.txt --tick $ticks
    done
done
