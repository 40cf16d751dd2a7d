# `new DIR GAME.c` writes a project around a game, with all its settings, and never harms a file.
source "$SOURCE_DIR/tests/package/package.sh"
needs_translator

mkdir -p "my src/include"
echo '#define COLOUR 5' >"my src/include/colour.h"
echo 'void paint(char colour) { *(char *)0xD020 = colour; }' >"my src/paint.c"
cat >"my src/Two Words.c" <<'END'
#include "colour.h"
void paint(char colour);
char cells[4], ticks;
int main(void) {
    cells[0] = 0;
    paint(COLOUR);
    *(char *)0x0400 = LETTER[0];
    for (;;) {
        while (*(volatile char *)0xD012 != 250) {}
#ifdef METER
        for (cells[0] = 0; cells[0] < 200; ++cells[0]) {}
        *(char *)0x0401 = *(volatile char *)0xD012;
#endif
#ifdef OVERRUN
        cells[++ticks / 32] = 1;
#endif
        while (*(volatile char *)0xD012 == 250) {}
    }
    return 0;
}
END
game=("my src/Two Words.c" --compiler cc65 -I "my src/include" -D 'LETTER="$"' --with "my src/paint.c")

CI=1 exits 0 goldframe new checks "${game[@]}"
says out "build/two-words play"
lacks checks/goldens/manifest.txt "allow"
says checks/goldens/play.pal.tick-00500.txt '^00 \|\$'
says checks/goldens/play.pal.tick-00500.txt 'd020=05'
mkdir moved && mv checks "my src" moved && cd moved
builds checks -DCMAKE_PREFIX_PATH="$BUILD_DIR"
exits 0 ctest --test-dir checks/build
says out "0 tests failed out of 2"
exits 0 checks/build/two-words dump --tick 1
says out '^00 \|\$'
echo '#define COLOUR 6' >"my src/include/colour.h"
exits 1 goldframe test checks/goldens

exits 0 goldframe new doubtful "${game[@]}" -D METER
says out "depends on costs that are estimates"
says out "allow doubts"
exits 0 goldframe test doubtful/goldens

refuses "Two Words.c:15" new refused "${game[@]}" -D OVERRUN
refuses "missing.c" new refused missing.c
refuses "give the folder first" new refused "my src"
refuses "new \. my src/paint.c" new "my src/paint.c"
refuses "--compiler is only for" new refused --compiler cc65
[ ! -e refused ] || fail "a refused project left a folder"
refuses "cannot hold its ';'" new refused "${game[@]}" -D 'END=;'

mkdir -p taken/tests pinned/goldens && echo mine >taken/tests/test_rules.c
refuses "taken/tests/test_rules.c already exists" new taken "${game[@]}"
refuses "pinned/goldens already exists" new pinned "${game[@]}"
[ "$(find refused taken pinned -type f)" = taken/tests/test_rules.c ] || fail "it left files behind"
says taken/tests/test_rules.c '^mine$'
