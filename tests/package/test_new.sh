# `new` writes the starter into a folder of any name, names it after that, and never harms a file.
source "$SOURCE_DIR/tests/support/lib.sh"

# same_as_starter FOLDER NAME [SYMBOL]
same_as_starter() {
    rm -rf expected && cp -R "$SOURCE_DIR/assets/starter" expected
    grep -rlI sokoban expected | xargs sed -E -i.old "s/sokoban(_|\.h)/${3:-$2}\1/g; s/sokoban/$2/g"
    printf '\n# %s\nif(NOT TARGET sokoban)\n  goldframe_add_alias(sokoban %s)\nendif()\n' >>expected/CMakeLists.txt \
        'For scripts that expect every new game to be build/sokoban. Delete it if you have none.' "$2"
    diff -r -x 'build*' -x '*.candidate.*' -x '*.diff.png' -x '*.old' expected "$1" ||
        fail "$1 is not the starter"
}

for case in "game|game|" "2048|2048|_2048" "a/b/c/|c|" "My Game|my-game|my_game" "a_b|a_b|" \
    "it's \$HOME; 100%s|its-home-100-s|its_home_100_s" "Käärme|krme|" "-dash|dash|" "-|game|" \
    "test|test-game|test_game"; do
    IFS='|' read -r name word symbol <<<"$case"
    exits 0 goldframe new -- "$name"
    says out "build/$word play"
    same_as_starter "./$name" "$word" "$symbol"
    # The advice can be pasted into a shell.
    (eval "$(grep '^    cd ' out)" && [ -f CMakeLists.txt ]) || fail "bad advice: $(cat out)"
done

lacks out "Rename"
exits 0 goldframe new "game #2"
says out "cannot build under a name with '#'"

mkdir beside && echo mine >beside/notes.txt
(cd beside && goldframe new . >/dev/null)
says beside/notes.txt mine
rm beside/notes.txt
same_as_starter beside beside

mkdir -p taken/src && echo mine >taken/src/rules.c
refuses "taken/src/rules.c already exists, so nothing was written" new taken
[ "$(find taken -type f)" = taken/src/rules.c ] || fail "it wrote beside a file in its way"
says taken/src/rules.c '^mine$'

# Obstacles that show only while writing: what was written by then is taken back.
mkdir -p linked/src && ln -s ../../elsewhere linked/src/rules.c
refuses "linked/src/rules.c: cannot write" new linked
[ ! -e elsewhere ] && [ -z "$(find linked -type f)" ] || fail "it left files behind"
mkdir blocked && echo mine >blocked/tests
refuses "blocked/tests: cannot make the folder" new blocked
[ "$(find blocked -type f)" = blocked/tests ] || fail "it left files behind"

echo mine >file
refuses "file: cannot make the folder" new file
refuses "name is empty" new ""
refuses "DIR" new
