# A new project fetches goldframe from a git URL, with nothing installed.
source "$SOURCE_DIR/tests/package/package.sh"
needs git

# From the working tree, so that changes are tested before they are committed.
mkdir origin
cp -R "$SOURCE_DIR"/{CMakeLists.txt,assets,cmake,include,src} origin
unset "${!GIT_@}"
export GIT_CONFIG_GLOBAL=/dev/null
git init -q origin
git -C origin add .
git -C origin -c user.name=test -c user.email=test@example.invalid commit -q -m "The working tree"

exits 0 goldframe new "my game"
cp -R "$SOURCE_DIR/examples/lantern" "my game"
builds "my game" -DGOLDFRAME_GIT_URL="file://$SCRATCH/origin" -DCMAKE_BUILD_TYPE=Debug
passes "my game" my-game
says out "out of 5$" # none of goldframe's own
has_extras "my game" my-game

[ -z "$(find "my game/build" -name goldframe-translate)" ] || fail "the translator was built in vain"

echo 'add_subdirectory(lantern)' >>"my game/CMakeLists.txt"
has_translator || without=-DGOLDFRAME_TRANSLATOR=OFF
builds "my game" ${without:-}
passes_lantern "my game/build"

# Without LLVM the rest still builds, and the game says what to install.
builds "my game" -DGOLDFRAME_TRANSLATOR=OFF
says configured "lantern cannot run"
exits 0 ctest --test-dir "my game/build"
says out "lantern.test_rules .*Not Run"
says out "my-game.goldens .*Passed"
PATH=/nowhere exits 2 "my game/build/lantern/lantern" dump --tick 1
says err "lantern.c: goldframe-translate is missing.*clang and llvm-dev"

exits 0 cmake --install "my game/build" --prefix unwanted
[ ! -e unwanted ] || fail "the game's install includes goldframe"
