# What the stand-ins for cc65's library cannot do, they say.
. "$SOURCE_DIR/tests/support/lib.sh"
needs_translator
needs cl65

# program HEADER STATEMENTS: the statements are on line 3.
program() { printf '#include <%s>\nint main(void) {\n%s\n}\n' "$1" "$2" >game.c; }
dump=(dump game.c --compiler cc65 --tick 1)

program cbm.h 'cbm_load("level", 8, 0);'
refuses "game.c:3: .*cbm_load, which uses the disk" "${dump[@]}"
program joystick.h 'joy_load_driver(joy_stddrv);'
refuses "game.c:3: .*joy_install\(joy_static_stddrv\)" "${dump[@]}"

program stdlib.h '*(unsigned *)0x0400 = _heapmemavail();'
exits 0 goldframe "${dump[@]}"
cat out err >said
says said "_heapmemavail depends on the size of the real build"
