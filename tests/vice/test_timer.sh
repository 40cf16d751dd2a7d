# Oscar64 9408778 miscompiles timer.c with -O2. This runs on VICE 3.10 with Commodore's ROMs if
# GOLDFRAME_VICE and GOLDFRAME_COMMODORE_ROMS name them.
. "$SOURCE_DIR/tests/support/lib.sh"
needs "${GOLDFRAME_VICE:-x64sc}" "$OPEN_ROMS"
needs_translator
needs_oscar64
cp "$REFERENCE/timer.c" .
run=(lockstep timer.c timer.prg --ticks 330 --vice "${GOLDFRAME_VICE:-x64sc}"
    --roms "${GOLDFRAME_COMMODORE_ROMS:-$OPEN_ROMS}")

oscar64 -O0 -o=timer.prg timer.c
exits 0 goldframe "${run[@]}"
says out "^compared except for what depends on estimated costs"

oscar64 -O2 -o=timer.prg timer.c
exits 1 goldframe "${run[@]}"
says out "timer.c:$(grep -n 'Screen\[600' timer.c | cut -d: -f1) last stored"
