# The example keeps its goldens, and its real builds show what the model does.
. "$SOURCE_DIR/tests/support/lib.sh"
. "$SOURCE_DIR/tests/port/photograph.sh"
needs_translator
game=$SOURCE_DIR/examples/lantern/lantern.c
CI=1 exits 0 goldframe test "$SOURCE_DIR/examples/lantern/goldens"

needs cl65 x64sc "$OPEN_ROMS"
# shows_the_model PROGRAM COMPILER
shows_the_model() {
    photograph "$1"
    exits 0 goldframe verify "$game" shot.png --compiler "$2" --tick 50..500
}

cp "$game" .
cl65 -t c64 -O -o cc65.prg lantern.c
shows_the_model cc65.prg cc65
if command -v oscar64 >/dev/null; then
    oscar64 -O2 -o=oscar64.prg lantern.c
    shows_the_model oscar64.prg oscar64
fi
