# The saved file's default place, and sound, in the real program.
source "$SOURCE_DIR/tests/preview/window.sh"

saved_files() { find "$XDG_DATA_HOME" -name shmup.sav 2>/dev/null; }
is_saved() { [ -n "$(saved_files)" ]; }
is_heard() { [ -s sound.raw ] && [ "$(tr -d '\0' <sound.raw | wc -c)" -gt 10000 ]; }

refuses 'leave out --set hiscore' play shmup --record game.txt --set hiscore=mine.sav

# There is no audio device here, and the game plays all the same.
open_window shmup --record game.txt --tick 100
paused_at 'tick 100'
press b space p
eventually grep -q fire game.txt
pause
shows shmup --input game.txt --tick "$tick"
close_window
! is_saved || fail "a recorded game used the saved file"
[ ! -s preview.log ] || fail "the preview complained: $(cat preview.log)"

SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw open_window shmup --tick 100
paused_at 'tick 100'
press space p
eventually is_heard
close_window
[ "$(head -c 2 "$(saved_files)")" = SV ] || fail "no high score file in $XDG_DATA_HOME"
