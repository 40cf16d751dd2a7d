# Sourced by the tests that use goldframe as another project would.
source "$SOURCE_DIR/tests/support/lib.sh"
needs cmake ctest pkg-config
unset MAKEFLAGS CMAKE_PREFIX_PATH

# install_to PREFIX: installs somewhere else and moves it, which a package must survive.
install_to() {
    exits 0 cmake --install "$BUILD_DIR" --prefix "$SCRATCH/first"
    mv "$SCRATCH/first" "$1"
}

# builds PROJECT CMAKE-ARGUMENT...: leaves what CMake said while configuring in the file configured.
builds() {
    local project=$1
    shift
    exits 0 cmake -S "$project" -B "$project/build" "$@"
    cat out err >configured
    lacks configured "CMake Warning"
    exits 0 cmake --build "$project/build" -j 2
    lacks err "[Ww]arning"
}

# passes PROJECT NAME: the five tests of a new project.
passes() {
    exits 0 ctest --test-dir "$1/build" --output-on-failure
    for name in test_rules test_screen goldens budget.pal budget.ntsc; do
        says out "$2.$name \.* *Passed"
    done
}

has_translator() { [ -e "$BUILD_DIR/goldframe-translate" ]; }

# passes_lantern BUILD: the tests of the example, which are not run without the translator.
passes_lantern() {
    local result="Not Run"
    ! has_translator || result=Passed
    exits 0 ctest --test-dir "$1" -R lantern --output-on-failure
    for name in test_rules goldens budget.pal budget.ntsc; do
        says out "lantern.$name [. *]*$result"
    done
}

# has_extras PROJECT NAME: the preview and the .prg, wherever this machine can build them.
has_extras() {
    [ ! -e "$BUILD_DIR/goldframe-preview" ] || [ -x "$1/build/$2-preview" ] || fail "no preview"
    ! command -v cl65 >/dev/null || [ -s "$1/build/$2.prg" ] || fail "no .prg"
}
