# Builds with a bug planted in them (see tests.cmake) are caught on the tick that first shows it.
. "$SOURCE_DIR/tests/models/blocks/lib.sh"
play pal 1 1200

caught() {
    exits 1 goldframe lockstep blocks "$BUILD_DIR/tests/planted/$1.prg" --input play.txt --ticks 1200
    says out "^differs at tick $2:"
    says out "$3"
}

caught dull-border "$(first four)" "d020"
caught short-flash "$(first four)" "row [0-9]+, column 10: expected .* in white"
caught wrong-letter "$(first game-over)" "row 9, column 21: expected 'O'.* found '0'"
exits 0 goldframe lockstep blocks "$BUILD_DIR/tests/planted/short-flash.prg" --input play.txt \
    --ticks $(($(first four) - 1))
