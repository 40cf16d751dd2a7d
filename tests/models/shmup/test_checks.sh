# The project's own checks of the graded run, in the built-in font.
source "$SOURCE_DIR/tests/support/lib.sh"
source "$SOURCE_DIR/tests/models/shmup/checks.sh"

passes_only_graded "$SOURCE_DIR/tests/models/shmup/graded-checks.json"

exits 0 goldframe budget shmup --set autopilot=graded --ticks 300 --max-lost-frames 0
says out 'estimates'
exits 0 goldframe dump shmup --set autopilot=graded --tick 41 --format json
says out '"frame": 37,'
says out '"score": 50,'
