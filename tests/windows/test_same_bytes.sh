# Windows and Linux write the same bytes, to files and to standard output.
source "$SOURCE_DIR/tests/support/lib.sh"
source "$SOURCE_DIR/tests/windows/zip.sh"
needs "$OPEN_ROMS" "$LINUX_PROGRAM"

write_all() {
    local run=$1
    for model in "$SOURCE_DIR"/tests/models/*/goldens; do
        cp -r "$model" "$(basename "$(dirname "$model")")"
    done
    cp -r "$SOURCE_DIR/examples/lantern" .
    find . -name '*-[0-9][0-9][0-9][0-9][0-9].*' -delete
    $run accept --fresh . >accepted.txt
    $run test overlay --junit report.xml >/dev/null
    $run dump shmup --tick 300 --format json -o - >still.json
    $run dump blocks --tick 40 --format png -o - >still.png
    $run dump overlay --tick 654 --format bin -o - >still.bin
    $run dump blocks --tick 30..40 -o play.gif >/dev/null
    $run verify blocks "$REFERENCE/faults/blocks-300-383x270.png" --tick 300 --json >cropped.json
    $run budget overlay --ticks 300 --plot budget.png >budget.txt
    $run budget lantern/lantern.c --ticks 50 >lantern.txt
    $run expect overlay --tick 250 -o expect.json >/dev/null
    $run verify overlay "$REFERENCE/overlay/pal-250-open.png" --tick 240..260 --json >verdict.json
    $run verify overlay "$REFERENCE/overlay/fault-no-erase-250-open.png" --tick 250 --diff diff.png >verdict.txt || [ $? = 1 ]
    $run new game >/dev/null
}

mkdir linux windows
(cd linux && write_all on_linux)
(cd windows && write_all goldframe)
[ "$(find windows -name '*.tick-*.png' | wc -l)" -gt 50 ] || fail "too few goldens were written"
diff -r linux windows || fail "they differ"
