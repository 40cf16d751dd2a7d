# What `new` writes builds with MinGW against the zip, and passes its tests.
source "$SOURCE_DIR/tests/support/lib.sh"
source "$SOURCE_DIR/tests/windows/zip.sh"
unpack

# builds FOLDER: the zip has no Check, so that comes from where the zip's other libraries did.
libraries=$(sed -n 's/^GOLDFRAME_BUNDLE:PATH=//p' "$BUILD_DIR/CMakeCache.txt")
builds() {
    exits 0 cmake -S "$1" -B "$SCRATCH/$1" --toolchain "$SOURCE_DIR/cmake/windows/Toolchain.cmake" \
        "-DCMAKE_PREFIX_PATH=$home/goldframe${2:+;$2}" "-DCMAKE_CROSSCOMPILING_EMULATOR=$BUILD_DIR/wine"
    exits 0 cmake --build "$SCRATCH/$1"
    lacks err warning
    exits 0 ctest --test-dir "$SCRATCH/$1" --output-on-failure --no-tests=error
}

exits 0 goldframe new crates
says out '^    cmake -S . -B build -G "MinGW Makefiles" "-DCMAKE_PREFIX_PATH=C:/Zoë Жук .*/goldframe"$'
says out '^    build\\crates play$'
builds crates
says out 'crates.goldens .*Passed'
[ -e "$SCRATCH/crates/crates-preview.exe" ] || fail "there is no preview"

mkdir src
cp "$SOURCE_DIR/examples/lantern/lantern.c" src
exits 0 goldframe new checks 'src\lantern.c'
builds checks "$libraries"
says out 'lantern.test_rules .*Passed'
says out 'lantern.goldens .*Passed'
