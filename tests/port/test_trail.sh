# A program that does not use our header, against a model of it, as docs/models.md describes.
. "$SOURCE_DIR/tests/support/lib.sh"
needs x64sc "$OPEN_ROMS" ca65 ld65
goldframe() { "$BUILD_DIR/tests/port/trail/trail" "$@"; }

# build NAME [SED-SCRIPT]: NAME.prg, and its labels in NAME.names.
build() {
    sed "${2:-}" "$SOURCE_DIR/tests/port/trail/trail.s" >"$1.s"
    ca65 "$1.s" && ld65 -t none -Ln "$1.names" -o "$1.prg" "$1.o"
}
build trail
address=$(sed -n 's/^al 00\(....\) \.tick$/\1/p' trail.names)
printf '%s\n' '5..20 left' '30 fire' '40..90 right' '60..62 left' '150..151 fire right' >play.txt
run=(--input play.txt --ticks 300)

exits 0 goldframe lockstep trail trail.prg "${run[@]}" --sync "\$$address"
says out "^lost frames: 3 in VICE, 0 in the model"
exits 1 goldframe lockstep trail trail.prg "${run[@]}" --keep-up
says out "^too slow from tick 30:"
exits 0 goldframe lockstep trail trail.prg "${run[@]}" --sync tick --labels trail.names --region ntsc
cp trail.names trail.lbl
exits 0 goldframe lockstep trail trail.prg --ticks 20 --sync .tick --start start

# The KERNAL's interrupt may strike at the very start of a tick.
build interrupted 's/sei/cli/'
exits 0 goldframe lockstep trail interrupted.prg --input play.txt --ticks 1200 --sync "$address"

build swapped 's/inc pen/dec pen/'
exits 1 goldframe lockstep trail swapped.prg "${run[@]}" --sync "0x$address"
says out "^differs at tick 40:"
build sprite 's/sta $D021/&\n sta $D027/'
exits 1 goldframe lockstep trail sprite.prg --ticks 5 --sync tick --labels sprite.names
says out "d027"

# The expected cycles are counted from the source. A tick is 18 to count, 27 to steer and 27 to draw.
# The wipe adds 6 + 20 + 4 * (256 * 21 + 14) - 1 + 43 + 6, less 1 for the branch not taken.
exits 0 goldframe calibrate trail trail.prg "${run[@]}" --sync tick --idle wait -o by-label.txt
says out "^lost frames: 3 in VICE, 3 in the model$"
says by-label.txt "^tick.fixed +72$"
says by-label.txt "^tick.carry +27$"
says by-label.txt "^tick.move +5$"
says by-label.txt "^wipe.screen +216(2[5-9]|3[0-9]|4[01])$" # 21,633; a write can end a stall early

# Without --idle the work ends at the first poll, which is one LDA later.
exits 0 goldframe calibrate trail trail.prg "${run[@]}" --sync tick -o found.txt
says found.txt "^tick.fixed +74$"
printf '%s\n' '3..200 right' '7 fire' '99 fire left' >other.txt
exits 0 goldframe calibrate trail trail.prg --input other.txt --ticks 250 --sync tick \
    --region ntsc --costs found.txt --check
says out "^lost frames: 2 in VICE, 2 in the model$"

# A wait on the KERNAL's clock has no raster poll to find.
build clocked 's/sei/cli/; s/lda #251/lda $A2/; /cmp $D012/{N;s/D012.*/A2\n beq :-/}'
clocked=(calibrate trail clocked.prg --ticks 50 --sync tick --labels clocked.names -o clocked.txt)
refuses "tick 1 did not end by polling.*--idle" "${clocked[@]}"
exits 0 goldframe "${clocked[@]}" --idle wait
says clocked.txt "^tick.carry +[0-9]+$"

exits 0 goldframe lockstep trail trail.prg "${run[@]}"
refuses "trail.lbl: it has no label 'tock'" lockstep trail trail.prg --ticks 5 --sync tock
refuses "needs --labels" lockstep trail swapped.prg --ticks 5 --sync tick
refuses "just after the wait" calibrate trail trail.prg --ticks 5 --sync wait -o none.txt
refuses "tick 1 did not pass" calibrate trail trail.prg --ticks 5 --sync tick --idle start -o none.txt
refuses 'did not reach the start of tick 1 at \$C000' lockstep trail trail.prg --ticks 5 \
    --sync c000 --timeout 15
build jammed 's/dec pen/.byte 2, 2, 2/'
refuses "jammed at .* did not reach the start of tick 6" lockstep trail jammed.prg "${run[@]}" \
    --sync "$address"
