source "$SOURCE_DIR/tests/models/overlay/screenshots.sh"

FONT=$THIRD_PARTY/chargen-901225-01.bin
[ -e "$FONT" ] || skip "Commodore's character ROM is absent"
SUFFIX='' check_screenshots
