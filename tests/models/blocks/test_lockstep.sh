# The model and the real build agree after every tick, and the real build loses no frame.
. "$SOURCE_DIR/tests/models/blocks/lib.sh"

cp "$GAME" bare.prg # with no label file beside it
for run in "pal 1 3000" "ntsc 2 3000" "ntsc-old 2 1000"; do
    read -r region seed ticks <<<"$run"
    play "$region" "$seed" "$ticks"
    exits 0 goldframe lockstep blocks bare.prg --region "$region" --input play.txt --ticks "$ticks"
    says out "^match: .* at ticks 0 to $ticks \($region\)"
    says out "^lost frames: 0 in VICE, 0 in the model"
done
cmp "$GAME" bare.prg

exits 1 goldframe lockstep blocks bare.prg --input play.txt --ticks 100 --set seed=2
says out "^differs at tick 0:"
