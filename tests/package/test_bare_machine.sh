# A package that was made with SDL2 serves a machine without SDL2, cc65 or Check.
source "$SOURCE_DIR/tests/package/package.sh"

install_to prefix
mkdir packages
cp "$(pkg-config --variable=pcfiledir jansson)/jansson.pc" packages
export PKG_CONFIG_LIBDIR=$SCRATCH/packages PKG_CONFIG_PATH=

exits 0 prefix/bin/goldframe new game
builds game -DCMAKE_PREFIX_PATH="$SCRATCH/prefix" -DGOLDFRAME_CL65=OFF
says configured "needs SDL2"
says configured "needs cc65"
says configured "needs Check"
[ ! -e game/build/game-preview ] && [ ! -e game/build/game.prg ] || fail "it built too much"

exits 0 ctest --test-dir game/build
says out 'game.goldens .*Passed'
says out 'game.test_rules .*Not Run'
exits 2 game/build/game play game
says err "SDL2"
