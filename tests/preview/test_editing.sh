# A C program in the real window: played with real keys, then edited while the window is open.
source "$SOURCE_DIR/tests/preview/window.sh"
needs_translator
cp "$SOURCE_DIR"/tests/preview/programs/* .

open_window walker.c -D SPEED=3 --record game.txt --tick 20
paused_at 'tick 20'
press b Right period period Right period period
paused_at 'tick 24'
eventually grep -qE '^23 +right$' game.txt
shows walker.c --input game.txt --tick 24
cp dumped.png first.png

sed -i 's/LETTER 1/LETTER 2/' walker.h
shows walker.c --input game.txt --tick 24
window_is_not first.png || fail "the edit made no difference"
paused_at 'tick 24'

echo '#define LETTER missing' >walker.h
eventually titled 'build failed'
says preview.log 'walker\.c:14.*missing'
press period
paused_at 'tick 25'
echo '#define LETTER 1' >walker.h
shows walker.c --input game.txt --tick 25
press k
eventually test -e goldens/manifest.txt
close_window
says goldens/manifest.txt 'SPEED=3'
exits 0 goldframe test

printf 'const char data[] = {\n#embed "data.bin"\n};\n' >embeds.c
echo 'int main(void) { *(volatile char *)0x0400 = data[0]; return 0; }' >>embeds.c
printf A >data.bin
open_window embeds.c --tick 3
press b
shows embeds.c --tick 3
cp dumped.png first.png
printf B >data.bin
shows embeds.c --tick 3
window_is_not first.png || fail "the embedded file made no difference"
close_window

# Its first tick takes hundreds of frames.
open_window paces.c --tick 0
paused_at 'tick 0'
press b r
paused_at 'frame 0'
press shift+period shift+period
paused_at 'frame 2'
shows paces.c --frame 2
press period
paused_at 'tick 0'
shows paces.c --tick 0
close_window
