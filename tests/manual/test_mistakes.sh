# The test of the manual's commands passes a right page, and fails each kind of wrong one.
source "$SOURCE_DIR/tests/support/lib.sh"
source "$SOURCE_DIR/tests/manual/page.sh"

cat >right.md <<'END'
<!-- file: moves.input -->
```plain
3 fire
```
<!-- test: mv moves.input fire.input -->
```sh
goldframe dump overlay --tick 3 \
    --input fire.input
goldframe dump overlay      # exits 2
make quick
```
```text
tick    3
...
00 |TICK 00003 ...
```
<!-- needs: no-such-program -->
```sh
no-such-program
```
```text
never printed
```
<!-- not run: it would fail -->
```sh
false
```
END

in_subshell() { (run_page "$SCRATCH/$1"); }
exits 0 in_subshell right.md

# fails EDIT MESSAGE
fails() {
    sed "$1" right.md >wrong.md
    exits 1 in_subshell wrong.md
    says err "$2"
}
fails 's/--input/--inptu/' "wrong.md:8: it exited 2, not 0"
fails 's/3 fire/3 fier/' "wrong.md:8: it exited 2, not 0"
fails 's/mv moves/mv missing/' "wrong.md:5: it exited 1, not 0"
fails 's/overlay   /overlay --tick 1/' "it exited 0, not 2"
fails 's/make quick/make quack/' "it exited 2, not 0"
fails 's/00003/00004/' "wrong.md:15: it did not print"
fails 's/TICK 00003/TICK 0000./' "it did not print"
fails 's/^00 |TICK.*/model overlay/' "it did not print 'model overlay'"
fails 's/needs: no-such-program/needs: sh/' "it exited 127"
fails '/not run/d' "it exited 1, not 0"
fails 's/not run: it would fail/not run:/' "cannot tell"
fails 's/```sh/```bash/' "cannot tell"
fails '1s/.*/    goldframe list/' "indented block"
fails '$d' "not closed"
