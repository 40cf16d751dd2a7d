# Interrupts are timed wherever they strike, and a wait on a handler's flag is no work.
. "$SOURCE_DIR/tests/support/lib.sh"
needs_translator
needs cl65 x64sc "$OPEN_ROMS"

for kind in FLAG KERNAL; do
    ca65 -D $kind -o $kind.o "$SOURCE_DIR/tests/vice/ticker/ticker.s"
    ld65 -t none -Ln $kind.lbl -o $kind.prg $kind.o
done
ticker() { "$BUILD_DIR/tests/vice/ticker/ticker" calibrate ticker "$@"; }

# The expected cycles are counted from the source.
for places in "--sync tick --idle wait" ""; do
    exits 0 ticker FLAG.prg --ticks 30 $places -o ticker.costs
    for cost in "tick.fixed +21" "tick.pass +5" "upper.fixed +44" "upper.pass +11" "lower.fixed +48"; do
        says ticker.costs "^$cost$"
    done
    says out "^error in handler times: median 0.00%"
done
exits 2 ticker FLAG.prg --ticks 5 --sync tick -o none.costs
says err "did not end by polling.*--idle"

# A tick takes 21 + 5 * 128 cycles or more. 62 cycles are up to 9% of that, but under a raster line.
sed 's/^tick.fixed .*/tick.fixed 83/' ticker.costs >near.costs
exits 0 ticker FLAG.prg --ticks 10 --costs near.costs --check
says out "^error in tick times: median [89]\.[0-9]+%, worst 0\.00% \(no tick is out"
sed 's/^tick.fixed .*/tick.fixed 91/' ticker.costs >far.costs
exits 1 ticker FLAG.prg --ticks 10 --costs far.costs --check

# A wrong handler is reported, but a hand-written model passes on its ticks alone.
sed 's/^lower.fixed .*/lower.fixed 200/' ticker.costs >wrong.costs
exits 0 ticker FLAG.prg --ticks 5 --costs wrong.costs --check
says out "^error in handler times: .*: 55 cycles in VICE, 207 in the model"

# No tick takes over 21 + 5 * 255 cycles, unless the KERNAL's interrupt strikes it.
for roms in "$OPEN_ROMS" ${GOLDFRAME_COMMODORE_ROMS:+"$GOLDFRAME_COMMODORE_ROMS"}; do
    exits 0 ticker KERNAL.prg --set kernal=1 --roms "$roms" --ticks 130 --costs ticker.costs --check
    says out "^longest tick in VICE: 1,[45][0-9][0-9] "
done

# With 55 cycles too many, the model's tick 183 lasts into an interrupt that the real one just misses.
sed 's/^tick.fixed .*/tick.fixed 76/' ticker.costs >near.costs
exits 0 ticker KERNAL.prg --set kernal=1 --roms "$OPEN_ROMS" --ticks 190 --costs near.costs --check

cp "$SOURCE_DIR/tests/vice/programs/interrupted.c" game.c
game() { goldframe "$1" game.c "${@:2}" --compiler cc65 --ticks 50; }
for variant in WAITS STRUCK; do
    cl65 -t c64 -Oirs -D $variant -o game.prg game.c
    exits 0 game calibrate game.prg -D $variant -o $variant.costs
    says $variant.costs "^function handler "
    says out "no tick is out by a raster line"
    says out "^error in handler times: median 0\.[0-9]+%.*no handler is out"
    exits 0 game budget -D $variant --costs $variant.costs
    says out "Of the ticks' cycles, 100\.0% are measured"
done
cl65 -t c64 -Oirs -o game.prg game.c
exits 0 game budget --costs WAITS.costs
says out "typical \(median\) +[1-3][0-9] "
sed -E 's/^(handler\.0) .*/\1 500/' WAITS.costs >slow.costs
exits 1 game calibrate game.prg --costs slow.costs --check
says out "no tick is out by a raster line"

# A program that does all its work in a handler is judged by that.
sed 's/while (!frame) {/for (;;) {/' game.c >idle.c
mv idle.c game.c
cl65 -t c64 -Oirs -o game.prg game.c
exits 0 game calibrate game.prg -o idle.costs
says out "^not timed: 50 of the ticks"
lacks out "error in tick times"
exits 0 game calibrate game.prg --costs idle.costs --check
sed -E 's/^(handler\.0) .*/\1 500/' idle.costs >slow.costs
exits 1 game calibrate game.prg --costs slow.costs --check
