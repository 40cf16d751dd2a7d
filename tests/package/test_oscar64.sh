# Oscar64 builds the starter, and that build plays as the model does.
source "$SOURCE_DIR/tests/package/package.sh"
needs_oscar64
needs x64sc "$OPEN_ROMS"

exits 0 goldframe new game
builds game -DCMAKE_PREFIX_PATH="$BUILD_DIR" -DGOLDFRAME_MODEL_COMPILER=oscar64 -DGOLDFRAME_CL65=OFF
exits 0 game/build/game lockstep game game/build/game.prg --input game/goldens/solution.input --ticks 700

exits 1 cmake game/build -DGOLDFRAME_MODEL_COMPILER=gcc
says err "is oscar64 or cc65, not 'gcc'"
