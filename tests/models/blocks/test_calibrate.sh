# Costs measured on one script predict another's tick times and lost frames.
. "$SOURCE_DIR/tests/models/blocks/lib.sh"

# The built-in costs are already right, so the fit starts from ones that know nothing.
goldframe costs blocks | sed -nE 's/^([a-z]+\.[a-z]+) .*/\1 1000/p' >guess.txt
play pal 3 2000
exits 0 goldframe calibrate blocks "$GAME" --input play.txt --costs guess.txt -o fitted.txt
says out "^could not tell apart: rows.wipe, rows.copy, rows.empty, draw.paint$"

play ntsc 4 2000
exits 0 goldframe calibrate blocks "$GAME" --region ntsc --input play.txt --costs fitted.txt --check
says out "median 0\.[0-9]+%, worst [0-4]\.[0-9]+%"
says out "^lost frames: 0 in VICE, 0 in the model$"
cat out

# The built-in costs still describe the game.
exits 0 goldframe calibrate blocks "$GAME" --region ntsc --input play.txt --ticks 1000 --check
exits 1 goldframe calibrate blocks "$GAME" --input play.txt --ticks 50 --costs guess.txt --check
says out "miss the limits"

# Nothing is pressed, so only the title is measured.
exits 0 goldframe calibrate blocks "$GAME" --ticks 50 --costs guess.txt -o title.txt
says out "^never exercised.*: phase.sweep, .*move.kick"
says title.txt "^move.kick +1000 +# never exercised"

exits 1 goldframe calibrate blocks "$GAME" --set seed=2 -o other.txt
[ ! -e other.txt ] || fail "costs were written for a model that differs"
