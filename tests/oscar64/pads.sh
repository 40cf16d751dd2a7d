# Writes tiny CharPad and SpritePad files into the current folder.

hex() { printf "$(tr -d ' ' <<<"$*" | sed 's/../\\x&/g')"; }
zeros() { head -c "$1" /dev/zero; }

# Two characters, with materials 1 and 2.
characters() { hex dab0 0100 0102030405060708 1112131415161718 dab1 0102; }
# Two tiles of three cells, and their tags and names.
tiles() { hex dab3 0100 0301 0000 0100 0201 0300 0400 0500; }
tile_notes() { hex dab5 0000 dab6 6100 00; }
map() { hex dab7 0200 0100 0100 0003; }

# After the version come the display mode, what has a colour, and whether there are tiles.
{ printf CTM; hex 08 000000; zeros 7; characters; map; } >plain.ctm
{ printf CTM; hex 08 010201; zeros 7; characters; hex dab2 090a; tiles; tile_notes; map; } >by-char.ctm
{ printf CTM; hex 09 010101; zeros 12; characters; tiles; hex dab4 0b0c; tile_notes; map; } >by-tile.ctm
{ printf CTM; hex 09 040200; zeros 12; characters; hex dab2 030405 060708; map; } >bitmap.ctm
{ printf CTM; hex 08 040101; zeros 7; characters; tiles; hex dab4 030405 060708; tile_notes; map; } >bitmap-tiles.ctm
{ printf CTM; hex 08 030200; zeros 7; characters; hex dab2 01020304; map; } >hires.ctm
{ printf CTT; hex 09 000000; zeros 11; characters; map; } >ted.ctm

sprite() { hex 01; zeros 62; hex 8e; }
{ printf SPD; hex 01 0000 000000; sprite; } >old.spd
{ printf SPD; hex 03 00 0100 0100 0000 0201 000000; sprite; hex 0700 0801; } >three.spd
{ printf SPD; hex 05 00 0100 0100 0000 0201 000000 01000100; sprite; hex 0700 0801; } >five.spd
