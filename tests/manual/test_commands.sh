# Runs every command that a page shows. To run only some pages, name them in GOLDFRAME_PAGES.
source "$SOURCE_DIR/tests/preview/window.sh"
source "$SOURCE_DIR/tests/manual/page.sh"
needs_translator
needs cmake ctest make cc pkg-config cl65 x64sc "$OPEN_ROMS"
unset -f goldframe
unset CI MAKEFLAGS CMAKE_PREFIX_PATH
export PATH=$BUILD_DIR:$PATH

use_installed_package() {
    cmake --install "$BUILD_DIR" --prefix "$PWD/prefix"
    PKG_CONFIG_PATH=$(dirname "$(find "$PWD/prefix" -name goldframe.pc)"):${PKG_CONFIG_PATH:-}
    export PKG_CONFIG_PATH
}

# The starter's own page has the commands that docs/models.md runs in a project made from it.
for page in ${GOLDFRAME_PAGES:-$(all_pages | grep -v '^assets/')}; do
    (run_page "$SOURCE_DIR/$page")
done
