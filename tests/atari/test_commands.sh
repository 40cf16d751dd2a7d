# The commands on the machines other than the C64.
source "$SOURCE_DIR/tests/support/lib.sh"

# png_is FILE WIDTH HEIGHT
png_is() {
    local size
    size=$(od -An -tu1 -j16 -N8 "$1" | awk '{ print $3 * 256 + $4, $7 * 256 + $8 }')
    [ "$size" = "$2 $3" ] || fail "$1 is $size, not $2 $3"
}

goldframe dump structris --tick 30 -o structris.png
goldframe dump structris --tick 30 --region ntsc -o ntsc.png
goldframe dump tilemap --tick 30 -o tilemap.png
png_is structris.png 336 240
png_is ntsc.png 336 224
png_is tilemap.png 256 192

exits 0 goldframe dump structris --tick 37 --set level=3 --format json
says out '"dead": 1'
says out '"level": 3'

for method in copy stack runs; do
    goldframe dump tilemap --tick 30 --set method=$method --set paging=per-tile -o same.png
    cmp same.png tilemap.png
done

exits 0 goldframe budget structris --ticks 40 --region ntsc --max-lost-frames 0
says out 'Costs: estimated'
says out 'scroll +40 +81,441'
exits 1 goldframe budget tilemap --ticks 8 --set method=stack --set paging=per-tile --max-lost-frames 0
says out 'not checked against a SAM or an emulator'
says out 'paging +8 .* 28,512'
printf 'paging.load 0\npaging.out 0\n' >free.txt
exits 0 goldframe budget tilemap --ticks 8 --set method=stack --set paging=per-tile --costs free.txt
lacks out '28,512'

for model in structris tilemap; do
    exits 0 goldframe verify $model $model.png --tick 30
    exits 1 goldframe verify $model $model.png --tick 31 --diff diff.png
    exits 0 goldframe verify $model $model.png --json
    says out '"tick": 30'
    refuses 'runs on the' dump $model --tick 1 --format bin
    refuses 'runs on the' dump $model --tick 1 --format scene
    refuses 'C64' dump $model --tick 1 --chargen free.txt
    refuses 'C64' dump $model --tick 1 --palette colodore -o x.png
    refuses 'no region' dump $model --tick 1 --region ntsc-old
done
exits 0 goldframe verify structris ntsc.png --tick 30
