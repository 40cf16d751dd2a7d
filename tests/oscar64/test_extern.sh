# Oscar64 gives room to a variable that is only declared, and so does the model, with a warning.
. "$SOURCE_DIR/tests/support/lib.sh"
needs_translator

printf 'extern int score;\nint main(void) {\n    *(char *)0x400 = score += 17;\n    for (;;);\n}\n' >game.c
exits 0 goldframe dump game.c --frame 2
says out '^00 \|Q'
says err 'game.c:3: .*score is only declared'
refuses 'game.c:3: score is not defined' dump game.c --frame 2 --compiler cc65
