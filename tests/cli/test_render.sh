source "$SOURCE_DIR/tests/support/lib.sh"
needs compare

goldframe render "$REFERENCE/scenes/multiplex-ntsc.json" -o drawn.png
exits 0 compare -metric AE drawn.png "$REFERENCE/scenes/multiplex-ntsc.png" null:

goldframe dump overlay --frame 61 --set fault=redraw --format scene -o torn.json
goldframe dump overlay --frame 61 --set fault=redraw -o torn.png
goldframe render torn.json -o again.png
cmp torn.png again.png

# Numbers as strings, and a file beside the scene.
mkdir folder
printf '\x02' >folder/red.bin
echo '{"load": [{"address": "$D020", "file": "red.bin"}], "writes": [[99, 0, "0xd021", "$7"]]}' \
    >folder/strings.json
echo '{"load": [{"address": 53280, "hex": "02"}], "writes": [[99, 0, 53281, 7]]}' >numbers.json
goldframe render folder/strings.json -o strings.png
exits 0 goldframe render numbers.json -o numbers.png
cmp strings.png numbers.png
[ ! -s err ] || fail "it warned of an exact scene"

echo '{"load": [{"address": "$D011", "hex": "1b"}],
       "writes": [[100, 0, "$D016", 8], [100, 55, "$D016", 0]]}' >side.json
exits 0 goldframe render side.json -o side.png
test ! -s err
# Two doubts in one frame: a late bad line, and a sprite's first row in the opened border.
echo '{"load": [{"address": "$D00C", "hex": "647a00004018000000400800000000"},
                {"address": "$C7F8", "hex": "ffffffffffffffff"}, {"address": "$D018", "hex": "80"}],
       "writes": [[99, 30, "$D011", 27], [101, 0, "$D011", 24], [122, 7, "$D000", 0],
                  [122, 55, "$D016", 0], [123, 20, "$D016", 8]]}' >bus.json
exits 0 goldframe render bus.json -o bus.png
says err "warning: a late bad line's colour from the CPU's bus at line 99, cycle 30 .* pixels on"
says err "warning: a sprite's row from the CPU's bus at line 122, .* in 8 pixels on line 122"

refused() {
    echo "$2" >bad.json
    refuses "bad.json.*$1" render bad.json -o bad.png
    [ ! -e bad.png ] || fail "it drew a bad scene"
}
refused 'writes\[1\].*line 312' '{"writes": [[0, 0, 0, 0], [312, 0, 0, 0]]}'
refused 'load\[0\].*past \$FFFF' '{"load": [{"address": 65535, "hex": "0000"}]}'
refused 'unknown key "write"' '{"region": "pal", "write": []}'
refused 'line 1' '{"load": [}'
refused 'newer goldframe' '{"version": 2, "load": []}'
