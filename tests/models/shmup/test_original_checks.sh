# The checks that come with the original game, in Commodore's font.
source "$SOURCE_DIR/tests/support/lib.sh"
source "$SOURCE_DIR/tests/models/shmup/checks.sh"

checks=$THIRD_PARTY/shmup/expect.json
export C64_CHARGEN=$THIRD_PARTY/chargen-901225-01.bin
[ -e "$checks" ] && [ -e "$C64_CHARGEN" ] || skip "the original's checks or the ROM are missing"

passes_only_graded "$checks" --chargen "$C64_CHARGEN"
