# The budget of a C program with thousands of costs, by function and by line.
source "$SOURCE_DIR/tests/support/lib.sh"
needs_translator
needs cc65

{
    cat <<'END'
#include <string.h>
static unsigned char sums[200], blank[200];
static void heavy(void) {
    unsigned char i;
    for (i = 0; i < 150; i++)
        sums[i] += i ^ blank[i];
}
END
    for f in $(seq 200); do
        echo "static void light$f(void) {"
        for line in $(seq 10); do echo "    sums[$line] += $f;"; done
        echo "}"
    done
    echo "static void some_light(unsigned char which) { switch (which) {"
    for f in $(seq 200); do echo "case $f: light$f(); break;"; done
    cat <<'END'
}}
int main(void) {
    unsigned char tick;
    for (tick = 1;; tick++) {
        while (*(volatile unsigned char *)0xD012 != 251) {}
        *(unsigned char *)0x0400 = tick;
        heavy();
        memset(blank, 0, sizeof blank);
        some_light(tick);
        *(unsigned char *)0x0401 = tick;
    }
}
END
} >many.c
budget() { exits "$1" goldframe budget many.c --compiler cc65 --ticks 200 "${@:2}"; }

budget 0 --plot plot.png
says plot.png PNG
says out "These cycles are estimates"
grep -A1 "cycles by function" out | tail -1 >first
says first "^  heavy +200 "
grep -A1 "cycles by line" out | tail -1 >first
says first "^  many.c:6 heavy +200 "
says out "^  memset \(library\) +200 "
says out "^  \(KERNAL\) +200 "
says out "and 19[0-9] more, with .*--all"
says out "late store.* row 0, column 1 \(.0401\), by main at many.c:$(grep -n 0x0401 many.c | cut -d: -f1)\."
[ "$(wc -l <out)" -lt 70 ] || fail "the report is too long"
budget 1 --max-torn-ticks 0

budget 0 --all
says out "^  light200 +1 "
[ "$(grep -c '^  many.c:' out)" -gt 2000 ] || fail "lines are missing"

# The functions and the KERNAL add up to the lines and the KERNAL, and cover the tick's work.
budget 0 --csv --all
says err "estimates"
awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) name[i] = $i; columns = NF; next }
    { functions = lines = 0
      for (i = 9; i <= NF; i++) {
          if (name[i] ~ /^function:/) functions += $i
          if (name[i] ~ /^line:|KERNAL/) lines += $i
      }
      if (NF != columns || functions != lines || functions < $3 || (NR > 2 && functions > $3 + $6)) exit 1 }' out ||
    fail "the columns do not add up"
budget 0 --csv --each-cost
says out ",cost:heavy\.[0-9]+,"

goldframe costs many.c --compiler cc65 | sed 's/^basis.*/basis measured/' >all.costs
budget 0 --costs all.costs
lacks out estimate
refuses "--all has no effect" budget overlay --ticks 1 --all
