# A shortage of memory is not blamed on the file.
source "$SOURCE_DIR/tests/support/lib.sh"

capped() { (ulimit -v 60000 && goldframe "$@"); }
capped --version >/dev/null 2>&1 || skip "this build, perhaps with a sanitizer, needs more to start"

awk 'BEGIN { printf "{\"writes\": ["; for (i = 0; i < 900000; i++) printf "[0,0,0,0],"; print "[0,0,0,0]]}" }' >big.json
exits 2 capped render big.json -o big.png
says err 'big.json: out of memory$'
echo '{"writes": [}' >bad.json
exits 2 capped render bad.json -o bad.png
says err 'not valid JSON'
