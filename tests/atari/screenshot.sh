#!/bin/bash
# screenshot.sh REGION SECONDS: runs scene.xex in atari800 for that long and saves shot.png.
# It needs an X server to itself.
set -eu
echo 'Atari 800 Emulator, Version 5.0.0' >atari800.cfg
rm -f shot.png
atari800 -config atari800.cfg -atari -800-rev altirra -nobasic "-$1" -nosound -no-video-accel \
    -windowed -screenshots shot.png -run scene.xex >atari800.log 2>&1 </dev/null &
trap 'kill -9 $!' EXIT
window=$(timeout 60 xdotool search --sync --onlyvisible --name 'Atari 800')
sleep "$2"
xdotool mousemove --window "$window" 50 50 keydown F10 sleep 0.2 keyup F10 sleep "$2"
