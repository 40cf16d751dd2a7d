# A new project builds against the installed package, and its tests pass and can fail.
source "$SOURCE_DIR/tests/package/package.sh"

prefix="$SCRATCH/moved prefix"
install_to "$prefix"
for file in include/goldframe/target.h share/doc/goldframe/docs/building.md share/man/man1/goldframe.1; do
    [ -f "$prefix/$file" ] || fail "$file was not installed"
done
! grep -rlF -e "$SOURCE_DIR" -e "$SCRATCH/first" --include '*.cmake' --include '*.pc' "$prefix" ||
    fail "the package names the place where it was made"

game="$SCRATCH/Kim's gäme (2)"
exits 0 "$prefix/bin/goldframe" new "$game"
says out "CMAKE_PREFIX_PATH='.*/moved prefix'"
builds "$game" -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_C_FLAGS="-Wall -Wextra"
passes "$game" kims-gme-2
has_extras "$game" kims-gme-2

# A script that was written for release 1.0's `new` still works.
exits 0 "$game/build/sokoban" dump sokoban --input "$game/goldens/solution.input" --tick 95
says out '^model sokoban$'
exits 0 "$game/build/sokoban" test "$game/goldens"
[ ! -e "$game/build/kims-gme-2.prg" ] || cmp "$game/build/"{kims-gme-2,sokoban}.prg || fail "no sokoban.prg"

exits 0 goldframe --help
grep -E '^  [a-z]' out >commands
exits 0 "$game/build/kims-gme-2" --help
grep -E '^  [a-z]' out | diff commands - || fail "the game's program lacks commands"

sed -i.old 's/^level.square .*/level.square 5000/' "$game/costs.txt"
sed -i.old 's/BRICK_SHAPE, GF_RED/BRICK_SHAPE, GF_BLUE/' "$game/src/draw.c"
builds "$game"
exits 8 ctest --test-dir "$game/build"
says out 'kims-gme-2.budget.ntsc .*Failed'
says out 'kims-gme-2.goldens .*Failed'
says out 'kims-gme-2.test_rules .*Passed'
