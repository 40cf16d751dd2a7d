# A long tick lasts for more frames in the build than in the model, while a handler plays on.
. "$SOURCE_DIR/tests/support/lib.sh"
needs x64sc "$OPEN_ROMS" cl65
needs_translator
cp "$SOURCE_DIR/tests/vice/programs/tuneful.c" .

# against STATUS FIRST-HALF SECOND-HALF [CL65-FLAG...]: the model has 1,500 rounds in each half.
against() {
    cl65 -t c64 -O -o game.prg -DFIRST_HALF="$2" -DSECOND_HALF="$3" "${@:4}" tuneful.c
    exits "$1" goldframe lockstep tuneful.c game.prg --compiler cc65 --ticks 60 "${FLAGS[@]}"
}
FLAGS=()

against 0 2200 2200
says out "^made as long in the model as in VICE.*: [1-3] ticks?, from tick [0-6]$"
read -r real model < <(sed -n 's/^lost frames: \([0-9]*\) in VICE, \([0-9]*\) in .*/\1 \2/p' out)
[ "$real" -gt $((model + 5)) ] || fail "the model must be said to lose only its own frames"

# One wrong note is caught, long after that tick.
against 1 2200 2200 -DWRONG=70
says out 'SID differs, first at \$D401: expected \$46, found \$47'

# When the second voice began is not known from the tick's length, so that voice is left out.
against 0 2300 700
says out "^compared except for what depends on estimated costs"
says out "^not the same in VICE, but left out for that reason: sound$"
against 1 2300 700 -DWRONG=70
says out 'SID differs, first at \$D401'

# A paced tick is still too slow.
FLAGS=(--keep-up)
against 1 2200 2200
says out "^too slow from tick 6:"
