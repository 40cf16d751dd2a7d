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
builds "my game" -DGOLDFRAME_GIT_URL="file://$SCRATCH/origin" -DCMAKE_BUILD_TYPE=Debug
passes "my game" my-game
says out "out of 5$" # none of goldframe's own
has_extras "my game" my-game

exits 0 cmake --install "my game/build" --prefix unwanted
[ ! -e unwanted ] || fail "the game's install includes goldframe"
