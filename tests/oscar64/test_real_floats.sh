# Floats have the same bits as in the real build.
. "$SOURCE_DIR/tests/oscar64/real.sh"

cp "$SOURCE_DIR/tests/oscar64/programs/floats.c" .
agrees floats.c 16
