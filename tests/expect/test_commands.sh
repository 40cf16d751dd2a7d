# expect and check, against screenshots of the real overlay build.
source "$SOURCE_DIR/tests/support/lib.sh"
needs convert "$OPEN_ROMS/chargen"
shots=$REFERENCE/overlay
pal=$shots/pal-1500-v371.png
ntsc=$shots/ntsc-1500-v371.png

refused() {
    refuses "$@"
    [ "$(grep -c '^FAIL REFUSED' out) $(wc -l <out)" = "1 1" ] || fail "$(cat out)"
}
# on_pal TICK: the checks of that tick, for PAL alone.
on_pal() { goldframe expect overlay --tick "$1" | sed 's/"type"/"models": ["pal"], &/' >pal.json; }

exits 0 goldframe expect overlay --tick 1500 -o expect.json
says expect.json '"text": "TICK 01500"'
lacks expect.json '"row": 24, .*"text": "[^"]*[0-9]'
exits 0 goldframe check expect.json "$pal" "$ntsc"
says out 'font is open-roms'
lacks out 'FAIL|inferred'
[ "$(grep -c '^PASS' out)" = $((2 * $(grep -c '"type"' expect.json))) ] || fail "$(cat out)"

# Our own pictures, even when C64_CHARGEN names another font; but --chargen is taken at its word.
goldframe dump overlay --tick 1500 -o pal.png
goldframe dump overlay --tick 1500 --region ntsc -o ntsc.png
C64_CHARGEN=$OPEN_ROMS/chargen exits 0 goldframe check expect.json pal.png ntsc.png
exits 1 goldframe check expect.json pal.png ntsc.png --chargen "$OPEN_ROMS/chargen"

# Another tick, a faulty build, a recoloured label and a stray pixel all fail.
goldframe expect overlay --tick 1501 -o next.json
exits 1 goldframe check next.json "$pal" "$ntsc"
says out "^FAIL NTSC .*reads 'TICK 01500', not 'TICK 01501'"
on_pal 250
exits 0 goldframe check pal.json "$shots/pal-250-open.png" "$ntsc"
exits 1 goldframe check pal.json "$shots/fault-no-erase-250-open.png" "$ntsc"
for edit in "-fill #ffff46 -opaque white" "-fill #010101 -draw point(50,100)"; do
    read -ra words <<<"$edit"
    convert pal.png "${words[@]//[()]/ }" PNG24:edited.png
    exits 1 goldframe check expect.json edited.png ntsc.png
    lacks out '^FAIL NTSC'
done

# Other palettes, scales and borders.
on_pal 2000
for palette in pepto-palold c64hq ptoing; do
    exits 0 goldframe check pal.json "$shots/pal-2000-$palette-open.png" "$ntsc"
    says out "PAL picture's colours were inferred"
done
convert "$pal" -sample 300% large.png
convert "$ntsc" -bordercolor black -border 24x6 -crop 424x253+0+0 +repage full.png
exits 0 goldframe check expect.json large.png full.png
convert "$pal" -crop 320x200+32+35 +repage bare.png
exits 0 goldframe check expect.json bare.png "$ntsc"
refused 'given as the NTSC picture' check expect.json bare.png bare.png
echo '{"checks": [{"type": "verdict", "name": "a\u001b[2J\nPASS", "At": [1, 1]}]}' >verdict.json
refused 'bare.png: it has no border' check verdict.json bare.png "$ntsc"
exits 1 goldframe check verdict.json "$pal" "$ntsc"
lacks out $'\e|^PASS'
says err "does not use its key 'At'"

# A character set beside the file, and a font that nobody has.
mkdir game
head -c 2048 "$OPEN_ROMS/chargen" | tr '\146' '\147' >odd.bin
goldframe dump overlay --tick 1500 --chargen odd.bin -o odd.png
refused 'odd.png: .*C64_CHARGEN' check expect.json odd.png ntsc.png
exits 1 goldframe check next.json odd.png ntsc.png
C64_CHARGEN=odd.bin exits 0 goldframe check expect.json odd.png ntsc.png
text() { echo '{"mid_run": true, "checks": [{"type": "text", "row": 0, "col": 0, '"$1}]}"; }
text '"text": "tick 01500", "charset": "set.prg", "models": ["pal"]' >game/expect.json
refused 'game/set.prg: cannot read' check game/expect.json odd.png ntsc.png
{ printf '\0\70' && head -c 512 odd.bin; } >game/set.prg
exits 0 goldframe check game/expect.json odd.png ntsc.png
exits 1 goldframe check game/expect.json pal.png ntsc.png
text '"text": "TICK", "dy": 3' >misplaced.json
exits 1 goldframe check misplaced.json "$pal" "$ntsc"

refused 'usage' check expect.json "$pal"
refused 'unknown option' check expect.json "$pal" "$ntsc" --tick 1
refused 'size of region ntsc' check expect.json "$ntsc" "$pal"
refused 'gone.png: cannot read' check expect.json "$pal" gone.png
sed 's/"mid_run": true/"mid_run": false/' expect.json >bad.json
refused "bad.json: it needs a 'verdict'" check bad.json "$pal" "$ntsc"
echo '{"checks": [' >bad.json
refused 'bad.json: line 2' check bad.json "$pal" "$ntsc"
refuses 'tick is required' expect overlay
refuses 'describes a C64' expect tilemap --tick 1
