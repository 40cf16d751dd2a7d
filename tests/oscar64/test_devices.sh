# A program that needs a device which is not modelled is refused, at the user's own line.
. "$SOURCE_DIR/tests/support/lib.sh"
needs_translator
needs_oscar64

rejects() {
    printf '#include <c64/%s.h>\nint main(void) {\n    %s;\n    return 0;\n}\n' "$1" "$2" >game.c
    refuses "game.c:3: .*$3 cannot be translated" dump game.c --tick 0
}
rejects kernalio 'krnio_open(2, 8, 2)' 'krnio_open: access to a disk or another device'
rejects iecbus 'iec_talk(8, 2)' 'the serial bus'
rejects flossiec 'flosskio_init(8)' 'fast loader for disks'
rejects reu 'reu_fill(0, 0, 9)' 'RAM expansion unit'
rejects mouse 'mouse_init()' 'reading the mouse'

printf '#pragma region(startup, 0x100, 0x200, , , {startup})\nint main(void) { return 0; }\n' >game.c
refuses 'game.c:1: .*such as a cartridge' dump game.c --tick 0

# Without the library, only the run can tell a cartridge's register from the RAM beneath it.
printf '#include <c64/easyflash.h>\nint main(void) { eflash.bank = 1; return 0; }\n' >game.c
exits 0 goldframe dump game.c --frame 2
says err 'a store to a cartridge'
