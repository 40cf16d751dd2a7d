# One source with raster interrupts, on the host and as each compiler builds it.
. "$SOURCE_DIR/tests/support/lib.sh"
. "$SOURCE_DIR/tests/port/photograph.sh"
needs x64sc "$OPEN_ROMS" cl65
goldframe() { "$BUILD_DIR/tests/port/bars/bars" "$@"; }
printf '%s\n' '5..20 left' '30 fire' >play.txt

agrees() {
    exits 0 goldframe lockstep bars "$1" --input play.txt --ticks 200
    exits 0 goldframe lockstep bars "$1" --input play.txt --ticks 50 --region ntsc
    photograph "$1"
    exits 0 goldframe verify bars shot.png
}

agrees "$BUILD_DIR/tests/port/bars/bars.prg"

# A split on another line shows only in the picture.
cp "$SOURCE_DIR"/tests/port/bars/bars.[ch] .
sed 's/8 \* LOWER_ROW, at_lower/8 * 19, at_lower/' bars.c >late.c
cl65 -t c64 -O -I "$SOURCE_DIR/include" -o late.prg late.c
photograph late.prg
exits 1 goldframe verify bars shot.png --tick 0..300

if command -v oscar64 >/dev/null; then
    oscar64 -O2 "-i=$SOURCE_DIR/include" -o=oscar64.prg bars.c
    agrees oscar64.prg
fi
