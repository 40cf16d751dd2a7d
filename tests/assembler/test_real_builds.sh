# The programs that test Oscar64's assembler and its raster interrupts draw the same picture when
# Oscar64 builds them and VICE runs them.
. "$SOURCE_DIR/tests/support/lib.sh"
needs_translator
needs_oscar64
needs x64sc
[ -n "${GOLDFRAME_COMMODORE_ROMS:-}" ] || skip "GOLDFRAME_COMMODORE_ROMS is not set"
roms=$GOLDFRAME_COMMODORE_ROMS
cp "$SOURCE_DIR"/tests/assembler/programs/* .

for program in oscar64_forms raster_lists; do
    oscar64 -n -O0 -dREAL -o=$program.prg $program.c >log || fail "$(cat log)"
    x64sc -default -console -silent -kernal "$roms/kernal-901227-03.bin" \
        -basic "$roms/basic-901226-01.bin" -chargen "$roms/chargen-901225-01.bin" -drive8type 0 \
        -warp +sound -sounddev dummy +autostart-delay-random -autostartprgmode 1 \
        -limitcycles 6000000 -exitscreenshot $program.png -autostart $program.prg </dev/null |
        cat >log || true
    exits 0 goldframe verify $program.c $program.png --tick 100 --chargen "$roms/chargen-901225-01.bin"
done
