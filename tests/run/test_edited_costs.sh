# After an edit, a cost file still holds for the functions that have not changed.
. "$SOURCE_DIR/tests/support/lib.sh"
needs_translator

cat >game.c <<'C'
#define SCREEN ((char *)0x0400)
#define CONTROL (*(volatile char *)0xD011)
void left(void) { SCREEN[0] += 3; }
void right(void) { SCREEN[39] += 3; }
void Right(void) { SCREEN[79] += 3; }
int main(void) {
    __asm { sei }
    for (;;) {
        while (CONTROL & 0x80) {}
        while (!(CONTROL & 0x80)) {}
        left(); right(); Right();
    }
}
C
exits 0 goldframe costs game.c
{ echo goldframe-costs 2; grep -E '^(function (left|right) |(left|right)\.)' out; } |
    sed -E 's/^(left\.0) .*/\1 1000/; s/^(right\.0) .*/\1 2000/' >game.costs
budget() { exits 0 goldframe budget game.c --ticks 5 --costs "${1:-game.costs}"; }

budget
says out "typical \(median\) +3,0[0-9][0-9] "
says out "Of the ticks' cycles, 99\.[0-9]% are measured or exact; the rest are estimates"

# Moving a function, in the file or in memory, does not change it.
sed -i '1i /* A comment. */\nchar first[100] = {1};' game.c
budget
says out "typical \(median\) +3,0[0-9][0-9] "
[ ! -s err ] || fail "it warned: $(cat err)"

sed -i 's/SCREEN\[39\] += 3/SCREEN[39] ^= 3/' game.c
budget
says out "typical \(median\) +1,0[0-9][0-9] "
says err "^warning: game.costs: .* estimates again: right$"

sed -i 's/left(/west(/' game.c
budget
says err "estimates again: left, right$"
says out "These cycles are estimates"

printf 'goldframe-costs 1\nwest.0 500\n' >first.costs
budget first.costs
says out "typical \(median\) +5[0-9][0-9] "

printf 'function west\nwest.0 500\n' >bad.costs
refuses "bad.costs.*needs a name and the digest" budget game.c --ticks 1 --costs bad.costs
