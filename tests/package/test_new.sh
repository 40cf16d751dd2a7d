# `new` writes the starter as it is, into a folder of any name, and never harms a file.
source "$SOURCE_DIR/tests/support/lib.sh"

same_as_starter() {
    diff -r -x 'build*' -x '*.candidate.*' -x '*.diff.png' "$SOURCE_DIR/assets/starter" "$1" ||
        fail "$1 is not the starter"
}

for name in game 2048 "a/b/c/" "my game" "it's \$HOME; 100%s" "Käärme" "-dash" "-"; do
    exits 0 goldframe new -- "$name"
    same_as_starter "./$name"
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
same_as_starter beside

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
