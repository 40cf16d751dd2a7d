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
