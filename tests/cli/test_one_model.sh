# A program with one model needs no name for it.
source "$SOURCE_DIR/tests/cli/counter.sh"

for command in 'dump --tick 5' 'budget --ticks 5' 'costs' 'expect --tick 5'; do
    set -- $command
    exits 0 counter "$@"
    cmp out <(counter "$1" counter "${@:2}")
done
counter dump --tick 5 -o both.bin
head -c 1000 both.bin >screen.bin
tail -c 1000 both.bin >colour.bin
for captures in both.bin 'screen.bin colour.bin' 'counter screen.bin colour.bin'; do
    exits 0 counter verify $captures --tick 5
done
exits 2 counter verify counter
says err 'missing arguments'
exits 2 counter dump conter --tick 5
says err "no model 'conter'"
exits 2 counter lockstep absent.prg --ticks 5
says err 'absent.prg: cannot read'
exits 2 counter play --scale 0
says err "scale: '0'"
exits 0 counter play --help
says out 'MODEL is counter, and may be left out'
refuses 'missing arguments' dump --tick 5
