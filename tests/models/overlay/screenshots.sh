# dump's pictures against VICE's, compared by ImageMagick and not by goldframe.
source "$SOURCE_DIR/tests/support/lib.sh"
needs convert compare

# differences CAPTURE DUMP-ARGUMENT...: the pixels that differ, with both readouts painted over.
differences() {
    local capture=$REFERENCE/overlay/$1$SUFFIX.png top=227 picture
    [[ $1 != ntsc* ]] || top=215
    goldframe dump overlay "${@:2}" --chargen "$FONT" -o dumped.png
    for picture in "$capture" dumped.png; do
        convert "$picture" -alpha off +antialias -fill black \
            -draw "rectangle 120,$top 151,$((top + 7))" -draw "rectangle 288,$top 303,$((top + 7))" \
            "$(basename "$picture").ppm"
    done
    compare -metric AE "$(basename "$capture").ppm" dumped.png.ppm null: 2>&1 || true
}

equals() { [ "$(differences "$@")" = 0 ] || fail "$*: $(differences "$@") pixels differ"; }

check_screenshots() {
    local region tick cycle frame
    while read -r region tick cycle; do
        equals "$region-$tick" --region "$region" --tick "$tick"
        equals "$region-$tick" --region "$region" --cycle "$cycle"
    done <<<"pal 99 5000000
             pal 250 8000000
             pal 654 16000000
             pal 2867 60000000
             ntsc 281 8000000"
    equals fault-no-erase-250 --tick 250 --set fault=no-erase
    equals fault-ungated-2867 --tick 2867 --set fault=ungated
    for frame in 60 61 220 221; do
        equals "fault-redraw-pal-frame$frame" --frame $frame --set fault=redraw
    done
    [ "$(differences pal-250 --tick 251)" -gt 0 ] || fail "the next tick passed too"
}
