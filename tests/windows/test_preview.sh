# The zip opens the preview, which shows what `dump` writes, takes keys and ends cleanly.
source "$SOURCE_DIR/tests/preview/window.sh"
source "$SOURCE_DIR/tests/windows/zip.sh"
unset SDL_VIDEODRIVER
export WINEPATH=

# Wine chooses its display when it starts.
wine --stop
wine --start
unpack
trap 'wine --stop; DISPLAY= wine --start; kill $(jobs -p) 2>/dev/null || true; rm -rf "$SCRATCH" "$home"' EXIT

xdotool mousemove 1279 799
goldframe play blocks --tick 40 --record 'ma partie.txt' 2>preview.log &
preview=$!
eventually find_window
xdotool windowfocus --sync "$window"
paused_at 'tick 40'
[ -z "${GOLDFRAME_SCREENSHOT:-}" ] || import -window root "$GOLDFRAME_SCREENSHOT"
press b period
paused_at 'tick 41'
shows blocks --tick 41
close_window
[ -e 'ma partie.txt' ] || fail "nothing was recorded"

exits 2 goldframe play pong
says err "^goldframe play: no model 'pong'"
