# Runs the commands of the guide's second way, as a user would, on a copy of the example.
. "$SOURCE_DIR/tests/support/lib.sh"
needs x64sc "$OPEN_ROMS" ca65 ld65
if grep -q '^GOLDFRAME_SANITIZE:BOOL=ON' "$BUILD_DIR/CMakeCache.txt"; then
    export CFLAGS=-fsanitize=address,undefined
fi

cp "$SOURCE_DIR"/tests/port/trail/* .
awk '/^## A model of your own/ { on = 1 } /^```/ { run = on && $0 == "```sh"; next } run' \
    "$SOURCE_DIR/docs/porting.md" >guide.sh
CMAKE_PREFIX_PATH=$BUILD_DIR exits 0 bash -e guide.sh
says out "^match: .* 0 to 300"
says out "^the costs meet the limits"
says costs.txt "^tick.fixed +72$"
