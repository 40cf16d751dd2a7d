. "$SOURCE_DIR/tests/support/lib.sh"
needs_translator
cp "$SOURCE_DIR"/tests/assembler/programs/* .

# real_build_matches FILE.c FLAG...: VICE's picture of real.prg is that of the translated source.
real_build_matches() {
    needs x64sc "$OPEN_ROMS/kernal"
    x64sc -default -console -silent -kernal "$ROM_KERNAL" -basic "$ROM_BASIC" \
        -chargen "$OPEN_ROMS/chargen" -drive8type 0 -warp +sound -sounddev dummy \
        +autostart-delay-random -autostartprgmode 1 -limitcycles 6000000 -exitscreenshot real.png \
        -autostart real.prg </dev/null | cat >vice.log || true
    exits 0 goldframe verify "$1" real.png --tick 100 --chargen "$OPEN_ROMS/chargen" "${@:2}"
}
