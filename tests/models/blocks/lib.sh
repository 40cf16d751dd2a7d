# For the tests that run the real build of blocks.
. "$SOURCE_DIR/tests/support/lib.sh"
GAME=$BUILD_DIR/c64/blocks.prg
needs x64sc "$OPEN_ROMS" "$GAME"

# play REGION BOT-SEED TICKS: writes play.txt, and fails unless all that can happen does.
play() {
    "$BUILD_DIR/tests/blocks_play" "$@" >play.txt
    for event in single double triple four kick level game-over restart; do
        says play.txt "^# $event "
    done
}

first() { sed -n "s/^# $1 //p" play.txt; }
