# A file is not a dump just because it has a dump's size.
source "$SOURCE_DIR/tests/support/lib.sh"
R=$REFERENCE/overlay

refuses 'text.seq: .*\$9A93, and no screen lies there' show "$REFERENCE/faults/text.seq"
refuses 'no screen lies there' verify overlay "$REFERENCE/faults/text.seq"
{ printf '\x01\x08' && goldframe dump overlay --tick 5 --format bin -o -; } >program.prg
refuses '\$0801, and no screen' show program.prg
{ printf '\x00\xcc' && head -c 1000 "$R/pal-654-screen.bin"; } >high.prg
exits 0 goldframe verify overlay high.prg --tick 654

{ printf '\x00\x04' && cat "$R/pal-654-ram.bin"; } >ram.prg
refuses 'not a dump of all RAM.*\$0400' show ram.prg
{ printf '\x00\x00' && cat "$R/pal-654-ram.bin"; } >ram.prg
exits 0 goldframe show ram.prg --screen 0x400
refuses 'screen is for a dump of all RAM' show high.prg --screen 0x400
