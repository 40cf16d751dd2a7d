# What cannot be translated is refused with the user's file, line and cause.
source "$SOURCE_DIR/tests/translate/lib.sh"

# rejects PATTERN SOURCE [FLAG...]
rejects() {
    printf '%b\n' "$2" >game.c
    refuses "^goldframe dump: $1" dump game.c --tick 0 "${@:3}"
    [ "$(wc -l <err)" = 1 ] || fail "more than one message: $(cat err)"
}

refuses 'absent.c: .*No such file' dump absent.c --tick 0
refuses 'only for a MODEL that is a C program' dump overlay --tick 0 --compiler cc65
rejects "the compiler is oscar64 or cc65, not 'gcc'" '' --compiler gcc
rejects 'sound.s: only C files can be translated' '' --with sound.s
rejects 'game.c: it has no function main' 'int other;'
rejects "game.c:3: use of undeclared identifier 'lives'" '\nint main(void) {\nreturn lives;\n}'
rejects "game.c:2: expected ';' after '1'" 'int main(void) {\nint a = 1) ;\n}'
rejects 'game.c:2: the file ends too soon' 'int main(void) {\nif (1) {'
rejects "game.c:1: 'byte' is not a type" 'byte lives;'
rejects 'game.c:2: a " is not closed' '\nchar *a = "open;'
rejects 'game.c:1: this comment never ends' '/* open\n\n'
rejects 'game.c:1: the character .*\$C2' 'int\302\240lives;'
rejects 'game.c:1: .*UTF-16' '\377\376i\0n\0t\0'
rejects 'game.c:2: cannot find level.h' '\n#include "level.h"'
rejects 'game.c:2: #error no such level' '#if LEVEL > 2\n#error no such level\n#endif' -DLEVEL=3
rejects 'game.c:1: cc65 has no #assign' '#assign a 1' --compiler cc65
rejects 'game.c:1: cc65 has no literals that begin with s' 'char *a = s"A";' --compiler cc65
rejects 'game.c:1: #pragma region: .*cartridge' '#pragma region(a, 0x8000, 0xa000, , 1, {code})'
rejects 'game.c:1: #pragma data: .*FONT' '#pragma data-name(push, "FONT")' --compiler cc65
rejects 'game.c:1: no region has room for big' 'char big[50000];\nint main(void) { return big[1]; }'
rejects 'game.c:3: play is not defined in C' 'void play(void);\nint main(void) {\nplay();\n}'
rejects 'game.c:2: .*\$FFD5: LOAD' 'int main(void) {\n((void (*)(void))0xFFD5)();\n}'

# The line is the user's, after a header, a macro of several lines and a loop of the preprocessor.
printf '\n\nint wrong = missing;\n' >header.h
rejects 'header.h:3: ' '#include "header.h"'
rejects 'game.c:8: ' '#define A \\\n 1\n#assign i 0\n#repeat\n#assign i i + 1\n#until i == 9\n\nint a = b;'
rejects 'level.txt:41: ' '#line 40 "level.txt"\n\nint a = b;'

rejects 'game.c:[12]: .*limit of 4000000 tokens' '#repeat\n#until 0'
rejects 'game.c:1: #include is nested more than 64' '#include "game.c"'
rejects 'game.c:1: this is nested more than 200' "int a = $(printf '(%.0s' {1..5000})"
rejects 'game.c:41: .*limit of 4000000 tokens' \
    "$(for i in {1..40}; do echo "#define M$i M$((i + 1)) M$((i + 1))"; done)\nM1"
head -c 5000000 /dev/zero | tr '\0' ' ' >huge.c
refuses 'huge.c:1: .*at most 4 MB' dump huge.c --tick 0

# Only what main can reach is refused, and any function can have a stand-in, even a static one.
load='static int load(void) { ((void (*)(void))0xFFD5)(); return 1; }'
echo "$load int main(void) { return 3; }" >unused.c
returns 3 unused.c
echo "$load int main(void) { return load(); }" >used.c
echo 'int load(void) { return 4; }' >stand_in.c
returns 4 used.c --with stand_in.c
lacks err .
# A static function stays, where the other file has its own use for the name.
echo 'static int own(void) { return 1; } int other(void); int main(void) { return own() + other(); }' >two.c
echo 'int own(void) { return 10; } int other(void) { return own(); }' >second.c
returns 11 two.c --with second.c
# A file that adds to the program may be a part of the real build, so what it replaces is named.
echo 'int own(void) { return 10; } int other(void) { return 20; }' >second.c
returns 30 two.c --with second.c
says err 'warning: second.c:1: this is taken for a stand-in for the own of two.c:1'
echo 'int own(int n) { return n; } int other(void) { return 20; }' >second.c
returns 21 two.c --with second.c
# What the real linker refuses is refused.
rejects 'game.c:2: other is also defined at second.c:1' '#pragma compile("second.c")\nint other(void) { return 1; }'
rejects 'second.c:1: other is also defined at game.c:2' '\nint other;' --with second.c
echo 'int lives = 3;' >lives.c
rejects 'game.c:2: lives is also defined at lives.c:1' '#pragma compile("lives.c")\nint lives = 0;'

# Machine code in the program's data is skipped, with one warning.
cat >music.c <<'END'
#pragma section(music, 0)
#pragma region(music, 0xC000, 0xC100, , , {music})
#pragma data(music)
__export char player[] = {0x60, 0, 0, 0x60};
int main(void) {
    ((void (*)(void))0xC000)();
    ((void (*)(void))0xC003)();
    return 0;
}
END
returns 0 music.c
says err 'warning: music.c:6: this calls machine code in player, which is skipped at 1200 cycles'
[ "$(wc -l <err)" = 1 ] || fail "more than one warning: $(cat err)"

# Where the compiler's order of evaluation cannot be followed, the line is named. So is a
# read of an array that nothing has set.
printf '%s\n' 'int n, a[9], count(void); int next(void) { return ++n & 1; } int main(void) {' \
    'a[next() ? next() : n] = next() && n;' 'return (int)n + next() + count(); }' \
    'int count(void) { char i, seen[4]; for (i = 0; i < 4; i++) seen[i]++; return seen[n & 3]; }' >order.c
exits 0 goldframe dump order.c --tick 0 --compiler cc65
says err 'warning: order.c:2: .*cc65 may take them in another order'
exits 0 goldframe dump order.c --tick 0
says err 'warning: order.c:3: .*oscar64 may take them in another order'
lacks err order.c:2
says err 'warning: order.c:4: seen is read before it is set'

GOLDFRAME_CLANG=/absent/clang refuses 'needs clang; install it' dump music.c --tick 0
