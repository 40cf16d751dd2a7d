# C programs that overrun their frames, with measured costs that are a few cycles out.
. "$SOURCE_DIR/tests/support/lib.sh"
needs x64sc "$OPEN_ROMS" cl65
needs_translator
cp "$SOURCE_DIR/tests/vice/programs/drifting.c" .

build() { cl65 -t c64 -O -Ln game.lbl -o game.prg "$@" drifting.c; }
# game STATUS COMMAND [FLAG...]
game() { exits "$1" goldframe "$2" drifting.c game.prg --compiler cc65 --ticks 50 "${@:3}"; }

# A wait that need not wait still takes time, which adds up over a run of late ticks.
build
game 0 calibrate -o plain.costs
game 0 calibrate --costs plain.costs --check
says out "^lost frames: 2 in VICE, 2 in the model$"
says out "no tick is out by a raster line"

# The two sides end some ticks on either side of the split, only a few lines apart.
build -DSLOWER
game 0 lockstep --costs plain.costs
says out "^compared except for what depends on exact cycles"
game 1 calibrate --costs plain.costs --check
says out "first differ at tick 1[67], whose work ends (9|1,[01])[0-9][0-9] cycles later in VICE"

# The split's colour is still compared where both ticks end below it.
build -DLOWER=5
game 1 lockstep --costs plain.costs
says out "^register d020: expected .*0, found .*5"

# `passes` changes first thing in each tick, where the search for the wait's end has already been.
build -DWRONG=9
game 1 lockstep --costs plain.costs
says out "^differs at tick 9:"
lacks out "first variable"

# A reading of the raster is left out, even if the costs are measured. The cell beside it is not.
build -DMETER
game 0 calibrate -D METER -o meter.costs
build -DMETER -DSLOWER
game 0 lockstep -D METER --costs meter.costs
says out "^compared except for what depends on exact cycles"
build -DMETER -DSLOWER -DWRONG=30
game 1 lockstep -D METER --costs meter.costs
says out "^differs at tick 30:"
