# Captures in Commodore's font, verified with another.
source "$SOURCE_DIR/tests/support/lib.sh"
needs "$OPEN_ROMS/chargen"
export C64_CHARGEN=$OPEN_ROMS/chargen
R=$REFERENCE/overlay

for name in pal-99 pal-2867 ntsc-745-midframe pal-80-midframe pal-2000-colodore pal-1200-none; do
    refuses "only the font differs.*--chargen" verify overlay "$R/$name.png" --tick 0..3000
done
refuses "only the font differs" verify overlay "$R/pal-654.png" --tick 654
refuses "not hires text in a font" show "$R/pal-654.png"

exits 0 goldframe verify overlay "$R/pal-654.vsf"
says out "tick 654 "
says out "Not compared: .*font differs"

exits 1 goldframe verify overlay "$R/fault-no-erase-250.png" --tick 0..3000
says out "tick 250 .* in 96 cells"
says out "Diagnosis: no-erase"
exits 1 goldframe verify overlay "$R/fault-ungated-2867.png" --tick 2867
says out "in 8 cells"
says out "Diagnosis: ungated"
