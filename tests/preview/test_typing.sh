# The C64's keyboard and port 1, from real keys into a recording, a golden and a rewind.
source "$SOURCE_DIR/tests/preview/window.sh"

open_window overlay --record game.txt --tick 20
paused_at 'tick 20'
step() { for ((i = 0; i < $1; i++)); do press Next; done; }
recorded() { eventually grep -qxE "$1" game.txt; }

# Q would quit and P would play on, but now they are the C64's. Each change gets a tick.
press t q p
step 4
recorded '21 +key:q'
recorded '23 +key:p'

# The colon needs Shift here but not there; the apostrophe the other way round.
press colon apostrophe ctrl+1 Up End
step 14
recorded '[0-9]+ +key:colon'
recorded '[0-9]+ +key:shift key:7'
recorded '[0-9]+ +key:1 key:ctrl'
recorded '[0-9]+ +key:down key:shift'
recorded '[0-9]+ +key:stop'

press Escape
go_to 50
press j space period j Left period
recorded '51 +joy1:fire'
recorded '52 +left'
press k
eventually test -e goldens/manifest.txt
exits 0 goldframe test
says goldens/saved-1.input '^21 +key:q$'
says goldens/saved-1.input '^51 +joy1:fire$'

go_to 22
press t x Next Escape
recorded '23 +key:x'
lacks game.txt 'key:p|joy1'
close_window
