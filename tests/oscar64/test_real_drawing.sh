# The stand-ins for gfx/ set the same pixels as the code that the real library generates.
. "$SOURCE_DIR/tests/oscar64/real.sh"

cp "$SOURCE_DIR/tests/oscar64/programs/drawing.c" .
agrees drawing.c 33
