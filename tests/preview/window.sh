# Sourced by the tests that drive the real window. Nothing here sleeps for a set time: each check
# is repeated until it holds.
source "$SOURCE_DIR/tests/support/lib.sh"
needs Xvfb xdotool import convert compare "$BUILD_DIR/goldframe-preview"

mkfifo display
Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -noreset 3>display 2>xvfb.log &
read -r number <display || fail "Xvfb did not start: $(cat xvfb.log)"
export DISPLAY=:$number XDG_DATA_HOME=$SCRATCH/data
export SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
export SDL_AUDIODRIVER=no-such-driver
# Xlib and D-Bus keep memory to the end. The tests without a window check ours.
export ASAN_OPTIONS=${ASAN_OPTIONS:+$ASAN_OPTIONS:}detect_leaks=0

eventually() {
    local deadline=$((SECONDS + 120))
    until "$@"; do
        kill -0 "$preview" || fail "the preview ended before '$*': $(cat preview.log)"
        [ "$SECONDS" -lt "$deadline" ] || fail "never: $* (the title is '$(title)')"
        sleep 0.05
    done
}

title() { xdotool getwindowname "$window"; }
titled() { [[ $(title) =~ $1 ]]; }
find_window() { window=$(xdotool search --onlyvisible --name ' - goldframe$'); }

open_window() {
    xdotool mousemove 1279 799
    "$BUILD_DIR/goldframe" play "$@" 2>preview.log &
    preview=$!
    eventually find_window
    xdotool windowfocus --sync "$window"
}

# These go through the X server's keyboard, as a person's keys do.
press() { xdotool key "$@"; }

close_window() {
    press q
    wait "$preview" || fail "the preview exited $?: $(cat preview.log)"
}

paused_at() { eventually titled "paused at $1 "; }
go_to() { press g $(fold -w1 <<<"$1") Return && paused_at "tick $1"; }

# Pauses, and sets $tick.
pause() {
    press p
    eventually titled 'paused at tick ([0-9]+)'
    tick=${BASH_REMATCH[1]}
}

# With the bars off, the picture is all that stands above the status lines. It must be PICTURE
# enlarged a whole number of times.
window_is() {
    import -window "$window" window.png
    convert window.png -gravity south -chop 0x57 -bordercolor '#14161C' -border 1 -trim +repage seen.png
    local seen wanted
    seen=$(convert seen.png -format %w info:)
    wanted=$(convert "$1" -format %w info:)
    [ $((seen % wanted)) = 0 ] && convert "$1" -sample "$((seen / wanted * 100))%" wanted.png &&
        compare -metric AE seen.png wanted.png null: 2>/dev/null
}
window_is_not() { ! window_is "$1"; }

# shows DUMP-ARGUMENT...: the window comes to show the picture that `dump` writes.
shows() {
    goldframe dump "$@" -o dumped.png
    eventually window_is dumped.png
}
