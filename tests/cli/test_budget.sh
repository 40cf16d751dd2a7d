source "$SOURCE_DIR/tests/support/lib.sh"

goldframe budget overlay --ticks 2368 --csv >ticks.csv
says ticks.csv '^tick,frame,cycles,wall_cycles,lost_frames,'
cmp <(cut -d, -f1,2 ticks.csv) <(head -2370 "$REFERENCE/overlay/ticks-pal.csv" | cut -d, -f1,2)

# In the real build each of the 30 locks loses a frame, the first at tick 152.
exits 0 goldframe budget overlay --ticks 2368
says out 'Lost frames: 30, by 30 ticks'
says out '^  152 288 440 '
says out '30 ticks are torn'
says out '^  paint +30 '
says out 'race-free window'
says out '^Tick 152 has .* row 24, column 14 .*in step readout'

exits 0 goldframe budget overlay --ticks 288 --max-torn-ticks 2
exits 1 goldframe budget overlay --ticks 288 --max-torn-ticks 1
says out 'OVER BUDGET: 2 torn.*tick 152'

exits 0 goldframe budget overlay --ticks 151 --max-lost-frames 0 --max-cycles 4500
exits 1 goldframe budget overlay --ticks 152 --max-lost-frames 0
says out 'OVER BUDGET.*tick 152'
exits 0 goldframe budget overlay --ticks 152 --max-lost-frames 1
worst=$(sed -n 's/^152,[0-9]*,[0-9]*,\([0-9]*\),.*/\1/p' ticks.csv)
exits 0 goldframe budget overlay --ticks 152 --max-cycles "$worst"
exits 1 goldframe budget overlay --ticks 152 --max-cycles $((worst - 1))
exits 1 goldframe budget overlay --ticks 152 --max-lost-frames 0 --csv
lacks out 'OVER'

# Halving the cost of a painted cell is enough to keep the frame.
goldframe costs overlay -o all.costs
cmp ticks.csv <(goldframe budget overlay --ticks 2368 --csv --costs all.costs)
printf 'paint.cell 4\n' >faster.costs
exits 0 goldframe budget overlay --ticks 2368 --costs faster.costs --max-lost-frames 0
lacks out 'Costs: measured'

exits 0 goldframe budget overlay --ticks 200 --plot worst.png
exits 0 goldframe budget overlay --ticks 200 --plot named.png --plot-tick 152
exits 0 goldframe budget overlay --ticks 200 --plot other.png --plot-tick 8
cmp worst.png named.png
exits 1 cmp worst.png other.png
refuses '--ticks is required' budget overlay
