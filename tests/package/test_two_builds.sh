# The host's build and the C64's are of the same sources, as they are now.
source "$SOURCE_DIR/tests/package/package.sh"
needs cl65

mkdir -p "a game/art/deep" && cd "a game"
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(both C)
find_package(goldframe REQUIRED)
enable_testing()
goldframe_add_model(both SOURCES game.c HOST_SOURCES model.c C64_SOURCES data.s
  C64_OPTIONS -Cl ${FLAGS} PRG both.prg BUDGET --ticks 5 --max-lost-frames 0)
END
cat >game.c <<'END'
#include <goldframe/target.h>
#include "art/deep/quoted.h"
#include <art/angled.h>
void tick(gf_system *system, void *state) {
    char *high = state;
    *high = (char)200;
    GF_STORE(system, 0x400, *high > 127 ? 21 : 19); /* U for unsigned, or S */
    GF_STORE(system, 0x401, QUOTED);
    GF_STORE(system, 0x402, ANGLED);
}
GF_MAIN(char, tick, tick)
END
cat >model.c <<'END'
#include <goldframe/c64.h>
gf_routine tick;
const gf_model both_model = {.name = "both", .machine = &gf_c64, .state_size = 1, .tick = tick};
END
printf '.rodata\n.include "art/table.inc"\n.incbin "art/shape.bin"\n' >data.s
cd ..

edit() { echo "$2" >"a game/$1"; }

for generator in "Unix Makefiles" Ninja; do
    [ "$generator" != Ninja ] || command -v ninja >/dev/null || continue
    rm -rf "a game/build"
    edit art/deep/quoted.h '#define QUOTED 1'
    edit art/angled.h '#define ANGLED 2'
    edit art/table.inc '.byte 3'
    edit art/shape.bin 'four'
    builds "a game" -G "$generator" -DCMAKE_PREFIX_PATH="$BUILD_DIR"
    for change in 'art/deep/quoted.h|#define QUOTED 5' 'art/angled.h|#define ANGLED 6' \
        'art/table.inc|.byte 7' 'art/shape.bin|eight'; do
        cp "a game/build/both.prg" before.prg
        sleep 1 # for a file system that keeps whole seconds
        edit "${change%|*}" "${change#*|}"
        exits 0 cmake --build "a game/build" --target both-prg
        ! cmp -s before.prg "a game/build/both.prg" || fail "$generator: stale after ${change%|*}"
    done
    exits 0 cmake --build "a game/build" --target both-prg
    lacks out "Compiling|Assembling|Linking"
done

(cd "a game/build" && ctest --show-only=json-v1) >tests.json
says tests.json '"TIMEOUT"'

builds "a game"
exits 0 "a game/build/both" dump both --tick 1
says out '^00 \|UEF'
builds "a game" -DFLAGS=--signed-chars
exits 0 "a game/build/both" dump both --tick 1
says out '^00 \|SEF'

builds "a game" -DGOLDFRAME_CL65=OFF
[ ! -e "a game/build/both.prg" ] || fail "a .prg that is no longer built was left to go stale"
