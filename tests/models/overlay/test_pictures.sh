source "$SOURCE_DIR/tests/models/overlay/screenshots.sh"
needs "$OPEN_ROMS/chargen"

FONT=$OPEN_ROMS/chargen SUFFIX=-open check_screenshots
