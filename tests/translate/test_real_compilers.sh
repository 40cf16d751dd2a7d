# The real compilers agree with what the programs in programs/ expect. cc65's builds run in its own
# simulator, which has no PETSCII, and Oscar64's in the one that it has built in.
source "$SOURCE_DIR/tests/translate/lib.sh"
needs cl65 sim65

cp "$PROGRAMS"/* .
cl65 -t sim6502 -o language language.c
exits 0 sim65 language
grep -v "'a'" cc65.c >ascii.c
cl65 -t sim6502 -o ascii ascii.c
exits 0 sim65 ascii

command -v oscar64 >/dev/null || exit 0
for program in language oscar64; do
    exits 0 oscar64 -O0 -e "$program.c"
    says out 'Emulation result 0$'
done
