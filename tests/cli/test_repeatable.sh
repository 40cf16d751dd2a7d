# A model with changing state outside its struct.
source "$SOURCE_DIR/tests/cli/counter.sh"

counter dump counter --tick 20 -o screen.bin
exits 0 counter verify counter screen.bin
for mistake in static self heap reset; do
    export BAD=$mistake
    fixture $mistake '10 20'
    for command in "test $mistake" "accept $mistake --fresh" 'test g' 'verify counter screen.bin' \
        'verify counter screen.bin --tick 20' 'dump counter --tick 20' \
        'budget counter --ticks 20 --max-cycles 500' 'expect counter --tick 20'; do
        exits 2 counter $command
        says err 'model counter .*not repeatable'
        lacks out MATCH
    done
    [ "$(ls $mistake)" = manifest.txt ] || fail "it wrote $(ls $mistake)"
done

# State that changes on one tick only is found before it gets into a golden or a verdict.
export BAD=late
fixture late 150
exits 2 counter accept late --fresh
says err 'not repeatable'
[ "$(ls late)" = manifest.txt ] || fail "it wrote $(ls late)"
counter dump counter --tick 150 -o screen.bin
exits 2 counter verify counter screen.bin --tick 150
says err 'not repeatable'
lacks out MATCH
