# Sourced after support/lib.sh. The zip is unpacked on Wine's drive C, in a folder whose name has
# a space and accents.
needs unzip
unset CI

wine() { "$BUILD_DIR/wine" "$@"; }
LINUX_PROGRAM=${GOLDFRAME_LINUX_BUILD:-$SOURCE_DIR/build}/goldframe
on_linux() { "$LINUX_PROGRAM" "$@"; }

# unpack: sets $home and $HOME_ON_WINDOWS, goes there, and makes `goldframe` the zip's program.
unpack() {
    home=$(mktemp -d "$BUILD_DIR/wine-prefix/drive_c/Zoë Жук XXXXXX")
    HOME_ON_WINDOWS="C:\\${home##*/}"
    trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$SCRATCH" "$home"' EXIT
    cd "$home"
    unzip -q "$BUILD_DIR"/goldframe-*-win64.zip
    mv goldframe-*-win64 goldframe
    goldframe() { wine "$HOME_ON_WINDOWS\\goldframe\\bin\\goldframe.exe" "$@"; }
}
