# The real build's captures that need no ROM of Commodore's.
source "$SOURCE_DIR/tests/support/lib.sh"
source "$SOURCE_DIR/tests/verify/captures.sh"
needs "$OPEN_ROMS/chargen"
R=$REFERENCE/overlay

verify_captures ""
verify_captures open-roms

# What a verdict says.
exits 0 goldframe verify overlay "$R/pal-80-midframe-open.png"
says out "seam at line 147 \(or up to 155\): tick 80" # it was taken on line 150
says out "Font: open-roms"
says out "ticks 0\.\.20000"
exits 0 goldframe verify overlay "$R/pal-2000-c64hq-open.png"
says out "^MATCH.*inferred"
exits 0 goldframe verify overlay "$R/pal-2000-c64hq-open.png" --palette c64hq
lacks out inferred
refuses "not those of the palette ptoing" verify overlay "$R/pal-2000-c64hq-open.png" --palette ptoing
exits 0 goldframe verify overlay "$R/pal-654-screen.bin"
says out "Not compared: colours; registers"
exits 1 goldframe verify overlay "$R/fault-ungated-2867-open.png" --tick 2867 --diff diff.png
says out "^03 .*GAME OVER.*GAM████ER.* < 18-21"
says out "row 3, column 18: expected 'E' \(\\\$05\) in white, found '█' \(\\\$a0\) in red"
says out "Usual cure: "
says diff.png PNG
exits 1 goldframe verify overlay "$R/ntsc-281-screen.prg" --tick 281
says out "other-region.*--region ntsc"
exits 1 goldframe verify overlay "$R/pal-250-open.png" --set fault=no-erase
says out "Diagnosis: no-fault"

# The range, and the nearest tick when nothing explains the capture.
exits 1 goldframe verify overlay "$R/pal-654-open.png" --tick 0..600
exits 1 goldframe verify overlay "$R/pal-654-open.png" --tick 0..1000 --set lines-per-frame=300
says out "Diagnosis: none"
says out "tick 654 "
says out "nearest among ticks 0\.\.1000"

# Frames of a tick that loses one.
for frame in 60 61 220 221; do
    exits 0 goldframe verify overlay "$R/fault-redraw-pal-frame$frame-open.png" --set fault=redraw --frame $frame
    exits 1 goldframe verify overlay "$R/fault-redraw-pal-frame$frame-open.png" --tick 0..300
    says out "Diagnosis: redraw"
done
exits 0 goldframe verify overlay "$R/pal-250-open.png" --cycle 8000000

# A font that is not the one given: no verdict, unless more is wrong.
goldframe dump overlay --tick 654 -o ours.png
refuses "only the font differs.*built-in" verify overlay ours.png --tick 654 --chargen "$OPEN_ROMS/chargen"
C64_CHARGEN=$OPEN_ROMS/chargen refuses "only the font differs" verify overlay ours.png
exits 1 goldframe verify overlay ours.png --tick 654 --set gravity=7 --chargen "$OPEN_ROMS/chargen"
goldframe dump overlay --tick 100 -o ours.png
exits 1 goldframe verify overlay ours.png --tick 101 --chargen "$OPEN_ROMS/chargen"
says out "in 1 cell"

# Our own output is a capture too, and so is what `show` prints.
goldframe dump overlay --tick 654 -o golden.txt
goldframe dump overlay --tick 654 -o golden.bin
goldframe dump overlay --cycle 16000700 -o cycle.txt
{ head -n 10 golden.txt | unexpand -a; tail -n +11 golden.txt; } >tabs.txt
for capture in "$R"/pal-654{-open.png,.vsf,-ram.bin,-screen.prg} golden.bin golden.txt tabs.txt; do
    goldframe show "$capture" -o shown.txt
    diff <(grep '|' shown.txt) <(grep '|' golden.txt) || fail "show misread $capture"
    exits 0 goldframe verify overlay shown.txt
    says out "tick 654 "
done
cmp golden.txt shown.txt
exits 0 goldframe verify overlay cycle.txt
goldframe show "$R"/pal-654-{screen,colour}.prg >shown.txt
diff <(grep '^.. \$' shown.txt) <(grep '^.. \$' golden.txt)
sed 's/d020=00/d020=02/' golden.txt >border.txt
exits 1 goldframe verify overlay border.txt --tick 654
says out "register d020: expected .00, found .02"
