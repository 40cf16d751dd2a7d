# dump's GIFs, as ImageMagick reads them.
source "$SOURCE_DIR/tests/support/lib.sh"
needs convert identify compare

# lasts FILE HUNDREDTHS: to within one, with no delay that a browser would stretch.
lasts() {
    local sum=0 delay
    for delay in $(identify -format '%T ' "$1"); do
        [ "$delay" -ge 2 ] || fail "$1 has a delay of $delay"
        sum=$((sum + delay))
    done
    [ $((sum - $2)) -ge -1 ] && [ $((sum - $2)) -le 1 ] || fail "$1 lasts $sum, not $2"
}
same() { compare -metric AE "$1" "$2" null: 2>/dev/null || fail "$1 differs from $2"; }

# A frame is 19,656 / 985,248 s on PAL and 17,095 / 1,022,730 s on NTSC, too short for a GIF.
goldframe dump shmup --frame 101..700 --borders none -o pal.gif
lasts pal.gif 1197
goldframe dump shmup --frame 101..700 --region ntsc -o ntsc.gif
lasts ntsc.gif 1003
[ "$(identify -format '%W %H' 'pal.gif[0]')" = "320 200" ] || fail "--borders was ignored"
says pal.gif NETSCAPE2.0

goldframe dump overlay --tick 100..400/50 -o steps.gif
goldframe dump overlay --tick 100..400/50 -o 'tick-{tick}.png'
lasts steps.gif 702 # 7 times 50 frames, and the two that ticks 152 and 288 lose
convert steps.gif -coalesce shown-%d.png
for i in 0 1 2 3 4 5 6; do same shown-$i.png "tick-00$((100 + 50 * i)).png"; done
[ ! -e shown-7.png ] || fail "too many pictures"

# Each tick of this fault loses a frame.
goldframe dump overlay --tick 1..50 --set fault=redraw -o slow.gif
lasts slow.gif 200
# No delay can be longer than 65,535.
goldframe dump overlay --frame 100000..140000/40000 -o long.gif
lasts long.gif 159603

goldframe dump overlay --tick 100..150/50 -o 'each-{tick}.gif'
same each-00150.gif tick-00150.png
exits 0 goldframe verify overlay each-00150.gif --tick 150
goldframe dump overlay --tick 100..400/50 --format gif | cmp - steps.gif
for model in structris tilemap; do
    goldframe dump $model --tick 20..30 -o other.gif
    goldframe dump $model --tick 30 -o other.png
    convert other.gif -coalesce -delete 0--2 last.png
    same last.png other.png
done
