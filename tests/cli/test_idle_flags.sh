# No flag is passed over in silence, and no limit is met by measuring nothing.
source "$SOURCE_DIR/tests/cli/counter.sh"

exits 2 counter test g --region pal --region ntsc
says err "region is given twice, as 'pal' and as 'ntsc'"
exits 0 counter test g --region pal --region pal
refuses 'max-cycles is given twice' budget overlay --ticks 9 --max-cycles 1 --max-cycles 99999
refuses 'output is given twice' dump overlay --tick 1 -o a.txt --output b.txt
refuses 'gives Gravity twice' dump overlay --tick 1 --set gravity=2 --set Gravity=3
refuses 'region needs a value' dump overlay --tick 1 --region ''
echo 'paint.cell 4' >one.costs
echo 'paint.cell 5' >two.costs
cmp <(goldframe budget overlay --ticks 160 --csv --costs one.costs --costs two.costs) \
    <(goldframe budget overlay --ticks 160 --csv --costs two.costs)

refuses 'only the boot' budget overlay --ticks 0 --max-cycles 1
refuses 'only the boot' budget overlay --ticks 0 --max-lost-frames 0
exits 0 goldframe budget overlay --ticks 0
BAD=free exits 2 counter budget counter --ticks 9 --max-cycles 1
says err 'spent no cycles'

exits 0 counter budget counter --ticks 2 --csv --each-cost
says out '^tick,.*,margin_lines,cost:tick$'
[ "$(sed '1d; s/.*,//' out | xargs)" = '0 100 100' ] || fail "$(cat out)"

refuses 'borders has no effect' dump overlay --tick 1 --borders full
refuses 'palette has no effect' dump overlay --tick 1 --palette colodore -o a.json
goldframe dump overlay --tick 9 -o a.bin
refuses 'palette has no effect' verify overlay a.bin --palette colodore
refuses "unknown option '--palette'" lockstep overlay a.prg --ticks 1 --palette colodore
refuses "unknown option '--palette'" calibrate overlay a.prg --check --palette colodore
printf '\x01\x08\x0b\x08\x0a\x00\x9e2061\x00\x00\x00\x60' >a.prg
refuses 'labels has no effect' lockstep overlay a.prg --ticks 1 --labels a.lbl
