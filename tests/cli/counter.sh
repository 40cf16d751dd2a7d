# For scripts that run tools/misbehaving.c, with a folder g of goldens that pass.
source "$SOURCE_DIR/tests/support/lib.sh"
unset CI BAD N GOLDFRAME_HANG_SECONDS

counter() { "$BUILD_DIR/tests/misbehaving" "$@"; }

# fixture FOLDER TICKS: writes a manifest.
fixture() {
    mkdir -p "$1"
    printf 'fixture play\nmodel counter\nregions pal ntsc\nticks %s\n' "$2" >"$1/manifest.txt"
}

fixture g '10 150 200'
exits 0 counter accept g --fresh
