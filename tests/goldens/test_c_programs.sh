# Manifests, and the small commands, with a C program as the model.
source "$SOURCE_DIR/tests/support/lib.sh"
needs_translator
unset CI

mkdir -p project/{src,"my headers",goldens}
cd project
echo '#define FROM_HEADER 8' >"my headers/letters.h"
echo 'char letter(void) { return 9; }' >src/other.c
cat >src/game.c <<'END'
#include <letters.h>
#ifndef MARK
#define MARK 46
#endif
char letter(void);
char cells[2];
int main(void) {
    char *screen = (char *)0x400;
    screen[0] = FROM_HEADER;
    screen[1] = letter();
    screen[2] = MARK;
    screen[3] = 'a';
#ifdef OVERRUN
    cells[screen[1]] = 1;
#endif
    for (;;) {
        while (*(volatile char *)0xd012 != 255) {}
        ++cells[0];
        while (*(volatile char *)0xd012 == 255) {}
    }
}
END
cat >goldens/manifest.txt <<'END'
model ../src/game.c
compiler cc65
include ../my headers
with ../src/other.c
fixture plain
    regions pal ntsc
    ticks 3
fixture marked
    compiler oscar64
    define MARK=30 + 3
    pin cells
    ticks 3
END
exits 1 goldframe test
says out '^3 new$'
says goldens/plain.pal.tick-00003.txt '^model game.c$'
says goldens/plain.pal.tick-00003.txt '^00 \|HI\.♠'
says goldens/marked.pal.tick-00003.txt '^00 \|HI!▌'
says goldens/marked.pal.tick-00003.txt '^cells = "[1-3] 0"$'
lacks goldens/plain.pal.tick-00003.txt 'cells'
cd ..
mv project moved
exits 0 goldframe test moved/goldens
says out '^3 matched$'

cd moved
cp src/game.c kept.c
sed 's/++cells\[0\]/++cells[1]/' kept.c >src/game.c
exits 1 goldframe test
says out '^2 matched, 1 different$'
mv kept.c src/game.c
sed -i.old 's/8/15/' "my headers/letters.h"
exits 1 goldframe test --only marked
says out '^1 different$'
exits 0 goldframe accept
says goldens/marked.pal.tick-00003.txt '^00 \|OI!'

fixture() {
    mkdir -p other
    printf '%s\n' 'fixture a' 'ticks 3' "$@" >other/manifest.txt
}
game=('model ../src/game.c' 'include ../my headers' 'with ../src/other.c')
fixture "${game[@]}" 'define OVERRUN'
refuses 'game.c:14: a store at byte 9 of cells' test other
fixture "${game[@]}" 'define OVERRUN' 'allow overruns' 'allow doubts'
exits 1 goldframe test other
exits 0 goldframe test other
says out 'a store outside cells'
fixture "${game[@]}" 'define A B'
refuses "line 6: 'A B' is not one NAME or NAME=VALUE" test other
fixture "${game[@]}" 'pin cells[1], cell'
refuses "fixture a: pin: the program has no variable 'cell'; it has: cells" test other
fixture "${game[@]}" 'compiler gcc'
refuses "fixture a: the compiler is oscar64 or cc65, not 'gcc'" test other
fixture 'model ../src/game.c'
refuses 'fixture a: .*game.c:1: .*letters.h' test other
fixture 'model gone.c'
refuses 'fixture a: .*other/gone.c' test other
fixture 'model overlay' 'define A'
refuses 'only for a model that is a C program' test other

mkdir unpacked
cp "$BUILD_DIR/goldframe" unpacked
exits 2 env PATH=/nowhere unpacked/goldframe test
says err 'fixture plain: .*goldframe-translate is missing.*clang and llvm-dev'
printf '#!/bin/sh\necho "error while loading shared libraries: libLLVM-14.so.1" >&2; exit 127\n' \
    >unpacked/goldframe-translate
chmod +x unpacked/goldframe-translate
exits 2 unpacked/goldframe test
says err 'needs the clang and LLVM that goldframe was built with; install them: .*libLLVM-14'

game=(src/game.c -I 'my headers' --with src/other.c)
exits 0 goldframe list "${game[@]}"
says out '^game.c: a C program'
exits 0 goldframe costs "${game[@]}" -o costs.txt
says costs.txt '^main\.0 [0-9]+'
exits 0 goldframe dump "${game[@]}" --costs costs.txt --tick 3 -o pal.png
exits 0 goldframe dump "${game[@]}" --region ntsc --tick 3 -o ntsc.png
exits 0 goldframe expect "${game[@]}" --tick 3 -o expect.json
exits 0 goldframe check expect.json pal.png ntsc.png
exits 0 goldframe dump "${game[@]}" --tick 3 -o game.scene
exits 0 goldframe render game.scene -o scene.png
cmp pal.png scene.png
