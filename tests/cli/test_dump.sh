source "$SOURCE_DIR/tests/support/lib.sh"

# The real build's screen, without its load address and its last row, which has the readouts.
goldframe dump overlay --tick 654 -o screen.bin
[ "$(wc -c <screen.bin)" -eq 2000 ] || fail "bin is not 2,000 bytes"
cmp -n 960 screen.bin "$REFERENCE/overlay/pal-654-screen.prg" 0 2

goldframe dump overlay --tick 654 >printed.txt
goldframe dump overlay --tick 654 -o written.TXT
cmp printed.txt written.TXT
says printed.txt '^00 \|TICK 00654 +\|$'

exits 0 goldframe dump overlay --tick 152 -o - --format json
says out '"frame": 155'
says out '"lost_frames": 1'
says out '"locked": 1'

# Each still of a range is the one that a run of its own gives.
for kind in tick frame; do
    goldframe dump overlay --$kind 148..157/3 -o "$kind-{$kind}.png"
    [ "$(echo $kind-*)" = "$(echo $kind-00{148,151,154,157}.png)" ] || fail "wrong names"
    for number in 148 151 154 157; do
        goldframe dump overlay --$kind $number -o alone.png
        cmp alone.png "$kind-00$number.png"
    done
done
goldframe dump overlay --tick 100001..100001 -o 'late-{tick}.txt'
says late-100001.txt 'TICK 00001'
refuses 'needs -o with \{tick\}' dump overlay --tick 1..3 -o same.png
refuses 'cannot tell the format' dump overlay --tick 1 -o picture.tif

# Only --chargen changes the font.
head -c 4096 /dev/zero >blank.rom
goldframe dump overlay --tick 5 -o plain.png
C64_CHARGEN=blank.rom goldframe dump overlay --tick 5 -o same.png
cmp plain.png same.png
goldframe dump overlay --tick 5 --chargen blank.rom -o other.png
exits 1 cmp plain.png other.png

# A write that fails leaves the old file whole, and nothing else.
mkdir kept
echo good >kept/golden.txt
(
    trap '' XFSZ
    ulimit -f 1
    refuses 'kept/golden.txt: cannot write' dump overlay --tick 5 -o kept/golden.txt
)
[ "$(cat kept/*)" = good ] || fail "the failed write left $(ls kept)"
refuses 'nowhere/a.png: cannot write' dump overlay --tick 5 -o nowhere/a.png
if [ -w /dev/full ]; then
    exits 2 bash -c '"$0" dump overlay --tick 5 >/dev/full' "$BUILD_DIR/goldframe"
fi
