# The real VICE never outlives goldframe, and its death or a freeze in mid-run is reported.
. "$SOURCE_DIR/tests/vice/lib.sh"
needs x64sc "$OPEN_ROMS" ps "$BUILD_DIR/c64/blocks.prg"
set -m # or a job in the background would ignore Ctrl-C

# Starts a run of many hours, and returns once VICE has been at work.
busy() { ps -o time= -p "$(tail -1 pids)" | grep -q '[1-9]'; }
start() {
    emulator 'exec x64sc "$@"'
    "$BUILD_DIR/goldframe" lockstep blocks "$BUILD_DIR/c64/blocks.prg" --ticks 99999999 \
        --vice ./vice --roms "$OPEN_ROMS" --timeout "$1" 2>err &
    eventually test -s pids
    eventually busy
}
ends_with() {
    local status=0
    wait $! || status=$?
    [ "$status" = "$1" ] || fail "exit $status, not $1: $(cat err)"
}

start 3600
kill -INT $!
ends_with 130
none_alive || fail "VICE was still running when Ctrl-C had ended goldframe"

start 3600
kill -KILL $!
ends_with 137
eventually none_alive

start 3600
kill -KILL "$(cat pids)"
ends_with 2
says err "died of signal 9"

start 15
kill -STOP "$(cat pids)"
ends_with 2
says err "did not answer within 15 s"
none_alive || fail "a frozen VICE was left"
