# A handler's music shows any frame by which the two sides fall out of step.
. "$SOURCE_DIR/tests/support/lib.sh"
needs x64sc "$OPEN_ROMS" cl65
needs_translator
cp "$SOURCE_DIR"/tests/vice/programs/{jukebox,timed}.c .

# against STATUS SOURCE 'DEFINES FOR BOTH' 'FOR THE BUILD ALONE' LOCKSTEP-FLAG...
against() {
    cl65 -t c64 -Oirs -o game.prg $3 $4 "$2"
    exits "$1" goldframe lockstep "$2" game.prg --compiler cc65 $3 "${@:5}"
}
# in_step SOURCE DEFINES NOTE LOCKSTEP-FLAG...: all is compared, and that one wrong note is caught.
in_step() {
    against 0 "$1" "$2" "" "${@:4}"
    lacks out "compared except|not compared|left out"
    against 1 "$1" "$2" "-D WRONG=$3" "${@:4}"
    says out 'SID differs, first at \$D401'
}

# The first wait on a flag follows long work.
in_step jukebox.c "" 30 --ticks 30
says out "^differs at tick [12][0-9]:"

# The wait for fire ends no tick of its own.
echo '5 fire' >fire.input
in_step jukebox.c "-D TITLE" 35 --ticks 30 --input fire.input

# Waits are short and ticks lose frames, which calibrate must follow too.
in_step jukebox.c "-D BUSY" 150 --ticks 150
against 0 jukebox.c "-D BUSY" "" --ticks 150
says out "^made as long in the model as in VICE"
exits 0 goldframe calibrate jukebox.c game.prg --compiler cc65 -D BUSY --ticks 150 -o busy.costs

# The beam and the KERNAL's timer are where the model starts, so the first interrupt is the same.
for line in 20 100 180; do
    against 0 jukebox.c "-D AT_ONCE -D LINE=$line" "" --ticks 5
    lacks out "made as long|compared except"
done
for region in pal ntsc; do
    in_step timed.c "" 40 --ticks 60 --region $region
done

# The tenth pass pauses for five frames, of which only the last is seen.
against 0 jukebox.c "" "" --ticks 15
says out "^not seen, as a tick's picture is that of its last frame: 4 frames$"

# Without music, only the time tells a pause of another length.
sed -i '/0xD40/d' jukebox.c
for pause in 2 9; do
    against 1 jukebox.c "" "-D PAUSE=$pause" --ticks 15
    says out "^differs at tick 10:"
    says out "^the tick waits for $pause.0 frames in VICE, and for 5.0 in the model$"
done
