# A pass is one tick, whichever of the library's waits it uses.
source "$SOURCE_DIR/tests/translate/lib.sh"
needs_oscar64

# takes FRAMES BODY: ten ticks of a loop with that body take so many frames.
# The KERNAL's interrupt is off, since it can make a wait miss its line.
takes() {
    printf '#include <c64/vic.h>\nint main(void) { __asm { sei } for (char i = 0;; i++) { %s } }\n' "$2" >game.c
    goldframe budget game.c --ticks 20 --csv >budget.csv 2>err
    local frames
    frames=$(awk -F, '$1 == 10 { first = $2 } $1 == 20 { print $2 - first }' budget.csv)
    [ "$frames" = "$1" ] || fail "'$2' takes $frames frames, not $1"
}
takes 10 'vic_waitFrame(); vic.color_border++;'
takes 10 'vic_waitFrame();'
takes 30 'vic_waitFrames(3); vic.color_border++;'
takes 30 'vic_waitFrames(3);'
takes 10 'vic_waitLine(100); for (char k = 0; k < 20; k++) vic.color_border++;'
takes 10 'vic_waitBottom(); vic.color_border++; vic_waitTop();'
