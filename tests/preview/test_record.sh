# A game played with real keys, partly taken back, replays to the screen that the window showed.
source "$SOURCE_DIR/tests/preview/window.sh"

open_window bintris --record game.txt --tick 20
paused_at 'tick 20'
press b space period Left period
paused_at 'tick 22'
press comma Right period
eventually grep -qE '^22 +right$' game.txt
says game.txt '^21 +fire$'
lacks game.txt left

# A tap is far shorter than a tick.
press p
xdotool key --delay 0 Down
eventually grep -q down game.txt
xdotool keydown Left
eventually grep -qE '^[0-9]+\.\.[0-9]+ +left$' game.txt
xdotool keyup Left
pause
shows bintris --input game.txt --tick "$tick"
cp dumped.png played.png
goldframe dump bintris --tick "$tick" -o unplayed.png
window_is_not unplayed.png || fail "the keys made no difference"
close_window
says game.txt "^# .*bintris --region pal --tick $tick$"

open_window bintris --input game.txt --tick "$tick" --record again.txt
press b
eventually window_is played.png
go_to 22
press k
eventually test -e goldens/manifest.txt
exits 0 goldframe test
says goldens/saved-1.input '^22 +right$'
lacks goldens/saved-1.input down
go_to "$tick"
kill -TERM "$preview"
wait "$preview" || fail "the preview exited $? when it was told to end"
cmp game.txt again.txt
