# The two dialects, with programs that check themselves.
source "$SOURCE_DIR/tests/translate/lib.sh"

returns 0 "$PROGRAMS/language.c"
returns 0 "$PROGRAMS/language.c" --compiler cc65
returns 0 "$PROGRAMS/oscar64.c"
returns 0 "$PROGRAMS/cc65.c" --compiler cc65

# A check can fail, and names its line.
sed 's/== 24464U/== 90000L/' "$PROGRAMS/language.c" >wrong.c
returns "$(grep -n 90000L wrong.c | cut -d: -f1)" wrong.c

# As Windows editors save it, and with a comment in Latin-1.
{ printf '\357\273\277/* \351 */' && sed 's/$/\r/' wrong.c; } >windows.c
returns "$(grep -n 90000L wrong.c | cut -d: -f1)" windows.c

mkdir 'my headers'
printf '#define BASE 40\n#define ON 1\n#ifndef BY\n#define BY 9\n#endif\n' >'my headers/base.h'
printf '#include <base.h>\nint more(void);\nint main(void) { return BASE + ON + BY + more(); }\n' >flags.c
printf '#include <base.h>\nint more(void) { return 100; }\n' >more.c
returns 146 flags.c -I 'my headers' -D ON -DBY=5 -DBASE=41 --with more.c
says err 'warning: my headers/base.h:1: this #define overrides -D BASE'
[ "$(wc -l <err)" = 1 ] || fail "more than one warning: $(cat err)"
