# The real build's captures that show Commodore's character ROM.
source "$SOURCE_DIR/tests/support/lib.sh"
source "$SOURCE_DIR/tests/verify/captures.sh"
ROM=$THIRD_PARTY/chargen-901225-01.bin
[ -e "$ROM" ] || skip "$ROM is missing"

verify_captures commodore --chargen "$ROM"
C64_CHARGEN=$ROM exits 0 goldframe verify overlay "$REFERENCE/overlay/pal-99.png"

mkdir -p .local/share/vice/C64
cp "$ROM" .local/share/vice/C64/chargen-901225-01.bin
HOME=$PWD exits 0 goldframe verify overlay "$REFERENCE/overlay/pal-99.png"
says out "Font: VICE"

# The rarer chips.
exits 0 goldframe verify blocks "$REFERENCE/faults/blocks-pal-n.png" --chargen "$ROM"
says out "^MATCH.*\(pal-n\)"
exits 0 "$BUILD_DIR/tests/small_models" verify dots "$REFERENCE/faults/dots-8562.png" --chargen "$ROM"
says out "^MATCH.*\(ntsc-8562\)"
