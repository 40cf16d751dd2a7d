# photograph PROGRAM: writes shot.png, some seconds after the program starts in VICE.
photograph() {
    x64sc -default -console -silent -kernal "$OPEN_ROMS/kernal" -basic "$OPEN_ROMS/basic" \
        -chargen "$OPEN_ROMS/chargen" -drive8type 0 -warp +sound -sounddev dummy -autostartprgmode 1 \
        +autostart-delay-random -limitcycles 7000000 -exitscreenshot shot.png -autostart "$1" \
        >/dev/null 2>&1 || true
}
