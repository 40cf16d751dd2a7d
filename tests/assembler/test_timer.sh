# Oscar64 miscompiles timer.c at -O2. The source tells VICE's pictures of the two builds apart.
. "$SOURCE_DIR/tests/support/lib.sh"
needs_translator
needs "$OPEN_ROMS/chargen"

exits 0 goldframe verify "$REFERENCE/timer.c" "$REFERENCE/timer-O0.png"
says out '^MATCH'
exits 1 goldframe verify "$REFERENCE/timer.c" "$REFERENCE/timer-O2.png" --tick 300..320
says out '^MISMATCH'
