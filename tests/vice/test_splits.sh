# What a split has switched away from when the tick ends is compared all the same.
. "$SOURCE_DIR/tests/support/lib.sh"
needs x64sc "$OPEN_ROMS" cl65
needs_translator
cp "$SOURCE_DIR/tests/vice/programs/panel.c" .

# against STATUS FAULT [DEFINE...]
against() {
    cl65 -t c64 -O -o game.prg -DFAULT="$2" "${@:3}" panel.c
    exits "$1" goldframe lockstep panel.c game.prg --compiler cc65 --ticks 15 "${@:3}"
}
# caught FAULT STORE MESSAGE
caught() {
    against 1 "$1"
    says out '^differs at tick 10:'
    says out "^on the other side of a split, $3"
    says out "^panel.c:$(grep -n "is_wrong($2)" panel.c | cut -d: -f1) last stored to"
}

against 0 0
caught 1 IN_CODE 'the screen at \$7000 differs, first in row 3, column 10: expected \$02, found \$03'
caught 2 IN_FONT 'the font differs, first in character \$01, byte 1: expected \$0A, found \$0B'
caught 3 IN_SHAPE 'the shape of sprite 0 differs, first in byte 30: expected \$0A, found \$0B'
caught 4 IN_POINTER 'the pointer of sprite 0 differs: expected \$80, found \$81'

# Nobody sees that row of the playfield.
against 0 5

# Nor the shape of a sprite that the game has never set.
against 0 0 -D BANK=0

# One row is enough.
against 0 0 -D SPLIT=54
against 1 2 -D SPLIT=54
says out '^on the other side of a split, the font differs'

# A sprite that is moved down ten lines ahead of the beam is in no race with it.
cp "$SOURCE_DIR/tests/vice/programs/reused.c" .
reused() {
    cl65 -t c64 -O -o game.prg "${@:2}" reused.c
    exits "$1" goldframe lockstep reused.c game.prg --compiler cc65 --ticks 10
}
reused 0
lacks out "compared except" # not even whether the handler has run by the end of the boot
for fault in -DLOWER_Y=131 -DLOWER_SHAPE=13; do
    reused 1 $fault
    says out '^the picture differs in .* first on raster line 13[12] '
    lacks out 'D021'
done
