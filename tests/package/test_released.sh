# The two promises: projects that were written and stored with release 1.0 build and pass unchanged.
source "$SOURCE_DIR/tests/package/package.sh"

# If a checksum fails, restore the file: it is the change to goldframe that has to give way.
cp -R "$SOURCE_DIR/tests/package/released" .
cp -R "$SOURCE_DIR/tests/port/trail" .
cksum $(find released trail -type f | LC_ALL=C sort) >before
[ "$(cksum <before)" = "1261198463 1187" ] || fail "the released projects were edited: $(cat before)"

install_to prefix
builds released -DCMAKE_PREFIX_PATH="$SCRATCH/prefix" -DCMAKE_C_FLAGS="-Wall -Wextra"
passes released sokoban
has_extras released sokoban
builds trail -DCMAKE_PREFIX_PATH="$SCRATCH/prefix"
exits 0 trail/build/trail dump trail --tick 10

# The commands of its README.
goldframe() { (cd released && build/sokoban "$@"); }
solution=(--input goldens/solution.input)
exits 0 goldframe dump sokoban "${solution[@]}" --tick 95
cmp out released/goldens/solution.pal.tick-00095.txt
exits 0 goldframe budget sokoban "${solution[@]}" --ticks 1000 --costs costs.txt
for ending in txt png; do
    exits 0 goldframe verify sokoban goldens/solution.pal.tick-00180.$ending "${solution[@]}" --tick 180
done
exits 0 goldframe test goldens
cksum $(cut -d' ' -f3 before) | cmp - before

if command -v x64sc >/dev/null && [ -e "$OPEN_ROMS" ] && [ -e released/build/sokoban.prg ]; then
    exits 0 goldframe lockstep sokoban build/sokoban.prg "${solution[@]}" --ticks 200
fi
