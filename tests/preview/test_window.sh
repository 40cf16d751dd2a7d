# The real window under real key events, compared with what `dump` writes.
source "$SOURCE_DIR/tests/preview/window.sh"

open_window overlay --tick 250 --goldens kept
paused_at 'tick 250'
press b
shows overlay --tick 250
cp dumped.png 250.png

press period
shows overlay --tick 251
window_is_not 250.png || fail "ticks 250 and 251 look the same to this test"
press comma comma
shows overlay --tick 249

frame=$(goldframe budget overlay --ticks 249 --csv | awk -F, 'NR == 1 { while ($++c != "frame"); } END { print $c }')
press shift+period shift+period shift+comma
paused_at "frame $((frame + 2))"
shows overlay --frame $((frame + 2))

go_to 250
press h
eventually window_is_not 250.png
press Escape
eventually window_is 250.png
press c
eventually window_is_not 250.png
press c
eventually window_is 250.png

press p
eventually window_is_not 250.png
pause
[ "$tick" -gt 250 ] || fail "playing on from tick 250 came to $tick"
shows overlay --tick "$tick"

xdotool keydown BackSpace
shows overlay --frame 0
xdotool keyup BackSpace
paused_at 'tick 0'
press End
eventually titled "paused at tick ($tick|$((tick + 1))) "

press n
eventually titled '\(ntsc\), paused at tick 0 '
go_to 281
xdotool windowsize "$window" 1230 799 windowmove "$window" 0 0
shows overlay --region ntsc --tick 281

press k
eventually test -e kept/manifest.txt
close_window
exits 0 goldframe test kept
says kept/manifest.txt '\b281\b'
says kept/manifest.txt '\bntsc\b'
