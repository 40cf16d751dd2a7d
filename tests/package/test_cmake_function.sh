# goldframe_add_model beyond the starter's use of it, with the build folder as the package.
source "$SOURCE_DIR/tests/package/package.sh"

exits 0 goldframe new sokoban
mv sokoban game
says out "CMAKE_PREFIX_PATH="

lists() {
    printf '%s\n' 'cmake_minimum_required(VERSION 3.20)' 'project(game C)' 'enable_testing()' \
        'find_package(goldframe REQUIRED)' 'find_package(goldframe REQUIRED)' "$@" >game/CMakeLists.txt
}

# Two programs, one of them in a subfolder, and neither named after its model.
cat >game/src/CMakeLists.txt <<'END'
goldframe_add_model(crate-pusher MODEL sokoban COSTS ../costs.txt
  SOURCES game.c rules.c levels.c draw.c model.c
  GOLDENS ../goldens BUDGET --ticks 20 --max-cycles 100)
END
lists 'add_subdirectory(src)' 'file(GLOB sources src/*.c)' \
    'goldframe_add_model(second MODEL sokoban SOURCES ${sources} COSTS costs.txt)' \
    'add_executable(own tests/test_rules.c)' 'target_include_directories(own PRIVATE src)' \
    'target_link_libraries(own second-model PkgConfig::GOLDFRAME_CHECK)'
builds game -DCMAKE_PREFIX_PATH="$BUILD_DIR"
exits 8 ctest --test-dir game/build
says out 'crate-pusher.goldens .*Passed'
says out 'crate-pusher.budget .*Failed'
exits 0 game/build/own
exits 0 game/build/second list sokoban

refused() {
    lists "goldframe_add_model(wrong $2)"
    exits 1 cmake game/build
    says err "$1"
}
refused "no SOURCES" "COSTS costs.txt"
refused "unexpected 'src/game.c'" "src/game.c"
refused "no value after GOLDENS" "SOURCES src/game.c GOLDENS"
refused "BUDGET sets no limit" "SOURCES src/game.c BUDGET --ticks 10"
