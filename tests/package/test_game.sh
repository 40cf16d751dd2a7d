# goldframe_add_game, from an installed package: with the example, and with every keyword.
source "$SOURCE_DIR/tests/package/package.sh"
needs_translator
unset CI

prefix="$SCRATCH/moved prefix"
install_to "$prefix"
game="$SCRATCH/Kim's gäme (2)"
mkdir -p "$game"/{include,more,goldens}
cp -R "$SOURCE_DIR/examples/lantern" "$game"
echo '#define FIRST 8' >"$game/include/letters.h"
echo '#define GAP 4' >"$game/more/spacing.h"
echo 'char second(void) { return 9; }' >"$game/second.c"
echo 'char third(void) { return 33; }' >"$game/third_model.c"
echo 'char third(void) { return 63; }' >"$game/third_real.c"
cat >"$game/main.c" <<'END'
#include <letters.h>
char second(void);
char third(void);
char cells[2];
#include <spacing.h>
static char calls(void) { char count, other; other = ++count; return other; }
int main(void) {
    char *screen = (char *)0x400;
    screen[0] = FIRST;
    screen[1] = second();
    screen[2] = third();
    screen[3] = MARK[0];
    cells[0] = 5;
    screen[GAP] = LAST;
#ifdef __CC65__
    screen[5] = calls() + calls();
#endif
#ifdef OVERRUN
    cells[screen[999]] = 1;
#endif
    return 0;
}
END
printf '%s\n' 'model hi-there' 'fixture own' 'pin cells' 'ticks 1' \
    'fixture path' 'model ../lantern/lantern.c' 'ticks 1' >"$game/goldens/manifest.txt"
project() {
    cat >"$game/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.20)
project(games LANGUAGES C)
find_package(goldframe 1.0 REQUIRED)
enable_testing()
add_subdirectory(lantern)
set(both SOURCES main.c second.c HOST_SOURCES third_model.c C64_SOURCES third_real.c INCLUDES include)
goldframe_add_game(hi-there \${both} DEFINITIONS [[MARK="1"]] COMPILER cc65 GOLDENS goldens
  C64_OPTIONS -Cl -I more -Wc -DLAST=26 $*)
goldframe_add_game(careless \${both} DEFINITIONS [[MARK="2"]] OVERRUN ALLOW_OVERRUNS PRG out/oscar.prg
  C64_OPTIONS -O1 -i=more -dLAST=25)
END
}
project
builds "$game" -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_C_FLAGS="-Wall -Wextra"
passes_lantern "$game/build"
has_extras "$game" hi-there
if command -v oscar64 >/dev/null; then
    [ -s "$game/build/out/oscar.prg" ] || fail "Oscar64 built nothing"
else
    says configured "not building out/oscar.prg, which needs oscar64"
fi
[ -z "$(find "$game" -name build -prune -o -name '*.[so]' -print)" ] || fail "it wrote among the sources"

exits 8 ctest --test-dir "$game/build" -R hi-there.goldens
exits 0 ctest --test-dir "$game/build" -R hi-there.goldens
says "$game/goldens/own.pal.tick-00001.txt" '^00 \|HI!1ZC'
says "$game/goldens/own.pal.tick-00001.txt" '^cells = "5 0"$'
exits 0 "$game/build/careless" dump --tick 1
says out '^00 \|HI!2Y'
says err 'a store outside cells'
exits 0 "$game/build/careless" list
says out '^careless: a C program'

# An edit needs no build for the model, and the next build brings the real program up to date.
echo '#define FIRST 15' >"$game/include/letters.h"
sed -i.old 's/FLY_FUEL = 24/FLY_FUEL = 25/' "$game/lantern/lantern.c"
exits 8 ctest --test-dir "$game/build" --output-on-failure
says out 'hi-there.goldens .*Failed'
says out 'a_firefly_scores_and_feeds_the_flame.*== 125'
if command -v cl65 >/dev/null; then
    cp "$game/build/hi-there.prg" before.prg
    builds "$game"
    ! cmp -s before.prg "$game/build/hi-there.prg" || fail "the .prg is stale"
    builds "$game" -DGOLDFRAME_CL65=OFF
    [ ! -e "$game/build/hi-there.prg" ] || fail "an old .prg was left"
fi

project 'C64_OPTIONS -C c64.cfg'
exits 0 cmake "$game/build"
says err 'the model does not follow -C c64.cfg'

refused() {
    project "$1"
    exits 1 cmake "$game/build"
    tr -s ' \n' ' ' <err >message
    says message "goldframe_add_game\(hi-there\): $2"
}
refused 'COMPILER gcc' "COMPILER is oscar64 or cc65, not 'gcc'"
refused 'C64_OPTIONS -O -j' '-j changes what the source means'
refused 'C64_OPTIONS -t c128' '-t c128 changes what the source means'
refused 'BUDGET --ticks 5' 'BUDGET sets no limit'
refused 'SOURCES gone.c' 'there is no file .*gone.c'
refused 'SOURCES include/letters.h' '.*letters.h is not C'
