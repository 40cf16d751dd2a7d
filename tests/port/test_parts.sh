# The multiplexer and the bullets, as Oscar64 builds them, do what they do on the host.
. "$SOURCE_DIR/tests/support/lib.sh"
. "$SOURCE_DIR/tests/port/photograph.sh"
needs_oscar64
needs x64sc "$OPEN_ROMS"
goldframe() { "$BUILD_DIR/tests/port/flock/flock" "$@"; }

oscar64 -O2 "-i=$SOURCE_DIR/include" -o=flock.prg "$SOURCE_DIR/tests/port/flock/flock.c" \
    "$SOURCE_DIR"/src/parts/{multiplexer,bullets}.c
exits 0 goldframe lockstep flock flock.prg --ticks 300
photograph flock.prg
exits 0 goldframe verify flock shot.png --tick 50..250
