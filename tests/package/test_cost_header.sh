# A cost is named once, in a cost file that may be typed in any way that goldframe reads.
source "$SOURCE_DIR/tests/package/package.sh"

mkdir game
cat >game/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(game C)
find_package(goldframe REQUIRED)
goldframe_add_model(2-up HOST_SOURCES model.c COSTS costs.txt)
END
cat >game/model.c <<'END'
#include <goldframe/c64.h>
#include <goldframe/costs/_2_up.h>
static void tick(gf_system *system, void *state) {
    gf_spend_times(system, COST_ENEMY_SIDE_STEP, GF_COST_COUNT);
}
const gf_model _2_up_model = {.name = "2-up", .machine = &gf_c64, .tick = tick,
                              .cost_names = GF_COST_NAMES, .costs = _2_up_costs};
END

# takes CYCLES COST-FILE: a tick spends the cost once for each cost there is.
takes() {
    printf "$2" >game/costs.txt
    builds game -DCMAKE_PREFIX_PATH="$BUILD_DIR"
    exits 0 game/build/2-up dump 2-up --tick 1 --format json
    says out "\"cycles\": $1,"
}
takes 14 'boot 5\nenemy.side-step 7\n'
takes 21 '\xef\xbb\xbfgoldframe-costs 1\r\n# a [note; "x\r\nBasis: [me];\r\n\r\n\tEnemy.Side-Step=7 # x\r\nb: 1\rc\t2'

refused() {
    printf "enemy.side-step 7\n$2" >game/costs.txt
    exits 0 cmake game/build
    ! cmake --build game/build >out 2>&1 || fail "it built with $2"
    says out "$1"
}
refused "'a.b' and 'a_b' would both be COST_A_B" 'a.b 1\na_b 2\n'
refused "name the cost 'a\+b' with" 'a+b 1\n'
