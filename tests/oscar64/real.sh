# For comparing a program with its real build, in the emulator that is part of Oscar64.
. "$SOURCE_DIR/tests/support/lib.sh"
needs_translator
needs_oscar64

# agrees FILE.c COUNT: both builds report the same COUNT sums, through sums.h.
agrees() {
    cp "$SOURCE_DIR/tests/oscar64/programs/sums.h" .
    oscar64 -n -O0 -e -dREAL -o=real.prg "$1" >real.log || fail "$(cat real.log)"
    grep -oE '=[0-9]{5}' real.log >real.sums
    exits 0 goldframe dump "$1" --frame 20000
    grep -oE '=[0-9]{5}' out >model.sums || fail "no sums: $(cat out)"
    [ "$(wc -l <real.sums)" = "$2" ] || fail "the real build did not finish: $(cat real.log)"
    diff real.sums model.sums || fail "$1 differs from its real build"
}
