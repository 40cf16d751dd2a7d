# An unchanged C program's costs, measured on one script, predict another's ticks.
. "$SOURCE_DIR/tests/support/lib.sh"
needs_translator
needs cl65 x64sc "$OPEN_ROMS"

cp "$SOURCE_DIR/examples/lantern/lantern.c" .
cl65 -t c64 -Oirs -o lantern.prg lantern.c
printf '%s\n' '5 fire' '10..70 down right' '71..150 left' '151..230 up' '231..400 right' >other.txt
calibrate() { goldframe calibrate lantern.c lantern.prg --compiler cc65 "$@"; }
exits 1 calibrate --input other.txt --ticks 100 --check
exits 0 calibrate --input "$SOURCE_DIR/examples/lantern/goldens/hunt.input" --ticks 800 -o lantern.costs
exits 0 calibrate --input other.txt --ticks 400 --costs lantern.costs --check
says out "median 0\.[0-9]+%"
cat out

# An edit takes away the measurements of one function, and leaves the rest.
budget() { exits 0 goldframe budget lantern.c --compiler cc65 --input other.txt --ticks 100 --costs lantern.costs; }
budget
says out "Of the ticks' cycles, (99\.[0-9]|100\.0)% are measured"
sed -i 's/high >> 1 | 0x80/high >> 1 ^ 0x80/' lantern.c
budget
says err "estimates again: draw_sprites$"
says out "Of the ticks' cycles, [5-8][0-9]\.[0-9]% are measured"

# A program that never waits has no tick to time, so its costs neither pass nor are written.
cp "$SOURCE_DIR/tests/vice/programs/restless.c" .
sed -i 's/^#define \(SCREEN\|COLOURS\) .*/static unsigned char \1[1000];/' restless.c
cl65 -t c64 -Oirs -o restless.prg restless.c
for task in --check "-o restless.costs"; do
    refuses "nothing could be timed" calibrate restless.c restless.prg --compiler cc65 --ticks 5 $task
done
[ ! -e restless.costs ] || fail "costs were written that were never measured"

# Damaged libraries hide the sound ones. The cause is named before VICE starts.
if [ "$(uname)" = Linux ]; then
    touch liblapack.so.3 libopenblas.so.0
    LD_LIBRARY_PATH=$PWD refuses "needs LAPACK, and cannot load liblapack.so.3 .*liblapack3" \
        calibrate lantern.c lantern.prg --compiler cc65 --vice none -o none.costs
fi
