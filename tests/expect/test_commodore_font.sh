# The same checks hold for screenshots in Commodore's font.
source "$SOURCE_DIR/tests/support/lib.sh"
rom=$THIRD_PARTY/chargen-901225-01.bin
[ -e "$rom" ] || skip "$rom is missing"
shots=$REFERENCE/overlay

for shot in 99 250 654 654-2x 654-indexed 1200-full 1200-none 2000-6569 2000-colodore 2867; do
    goldframe expect overlay --tick "${shot%-*}" -o expect.json
    goldframe dump overlay --tick "${shot%-*}" --region ntsc --chargen "$rom" -o ntsc.png
    exits 0 goldframe check expect.json "$shots/pal-$shot.png" ntsc.png --chargen "$rom"
done
C64_CHARGEN=$rom exits 1 goldframe check expect.json "$shots/fault-ungated-2867.png" ntsc.png
says out "^FAIL PAL .*not 'GAME OVER'"
