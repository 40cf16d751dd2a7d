# A missing, crashed or hung VICE, and a file that is no program, end in exit 2 and leave nothing.
. "$SOURCE_DIR/tests/vice/lib.sh"
needs ps

# 10 SYS2061, then SEI and a jump to itself at $080E.
printf '\x01\x08\x0b\x08\x0a\x00\x9e2061\x00\x00\x00\x78\x4c\x0e\x08' >spin.prg
run=(lockstep blocks spin.prg --ticks 5 --sync 080e)

fails() {
    refuses "$1" "${run[@]}" --vice ./vice "${@:2}"
    eventually none_alive
}

refuses "no-such-vice: cannot start.*--vice" "${run[@]}" --vice ./no-such-vice
exits 2 env PATH=/nowhere "$BUILD_DIR/goldframe" "${run[@]}"
says err "x64sc: cannot start"
refuses "nowhere/kernal is missing" "${run[@]}" --roms nowhere

emulator 'echo "no display" >&2; exit 3'
fails "exited with status 3 after printing 'no display'"
emulator 'printf "%s\\n" start "Error - no such chip" "bailing out" >&2; exit 1'
fails "printing 'Error - no such chip' and 'bailing out'"
emulator '[ /dev/fd/1 -ef /dev/null ] && echo "$*" >&2; exit 1'
mkdir C64 && touch C64/{kernal-901227-03,basic-901226-01,chargen-901225-01}.bin
fails "-kernal C64/kernal-901227-03.bin" --roms C64
lacks err saveres
emulator 'sleep 600 & echo $! >>pids; wait'
fails "did not answer within 3 s" --timeout 3

emulator "exec '$BUILD_DIR/tests/fake_vice' \"\$@\""
FAKE_VICE=crash fails "died of signal 9"
FAKE_VICE=hang fails "did not answer within 3 s" --timeout 3
FAKE_VICE=babble fails "not in the protocol"
FAKE_VICE=refuse fails 'refused a monitor command with error \$83'

: >empty.prg
printf '\x00\xc0\x60' >bare.prg
refuses "empty.prg: not a C64 program" lockstep blocks empty.prg --ticks 1
refuses "missing.prg: cannot read" lockstep blocks missing.prg --ticks 1
refuses 'loads at \$C000 .*--start' lockstep blocks bare.prg --ticks 1 --sync c000
refuses "'10000' is not an address" lockstep blocks spin.prg --ticks 1 --sync 10000
refuses "a model for the" lockstep structris spin.prg --ticks 1
refuses "ticks" lockstep blocks spin.prg
refuses "either -o COSTS" calibrate blocks spin.prg
