# Every form of #embed gives the bytes that its format calls for, and a bad file gets a clear error.
. "$SOURCE_DIR/tests/support/lib.sh"
needs_translator
. "$SOURCE_DIR/tests/oscar64/pads.sh"

hex 0102030405060708 >count.bin
hex 01020304 01020304 01020304 09 >again.bin
hex 07070707 0102 080808080808080808 0304 >runs.bin

# Each case stores its own number in the next cell of the screen if it holds.
cases=0
gives() {
    printf '{ static const unsigned got[] = {\n#embed %s\n}, want[] = {%s};\n' "$1" "$2"
    echo "CELL[$((cases++))] = sizeof got == sizeof want && same(got, want, sizeof got / 2) ? 25 : 14; }"
}
{
    echo '#define CELL ((char *)0x400)
    static char same(const unsigned *a, const unsigned *b, unsigned n) {
        while (n--) if (a[n] != b[n]) return 0;
        return 1;
    }
    int main(void) {'
    gives '"count.bin"' 1,2,3,4,5,6,7,8
    gives '2 5 <count.bin>' 6,7
    gives '4 2 word "count.bin"' 0x403,0x605
    gives 'lzo "again.bin"' 4,1,2,3,4,0x88,4,1,9,0
    gives '3 1 lzo "again.bin"' 3,2,3,4,0
    gives 'rle "runs.bin"' 0xB1,7,1,2,8,8,0x41,3,4,0
    gives 'ctm_chars "plain.ctm"' 1,2,3,4,5,6,7,8,17,18,19,20,21,22,23,24
    gives 'ctm_attr1 "plain.ctm"' 0x10,0x20
    gives 'ctm_attr1 "by-char.ctm"' 0x19,0x2A
    gives 'ctm_attr1 "by-tile.ctm"' 11,12
    gives 'ctm_attr1 "bitmap.ctm"' 0x13,0x26
    gives 'ctm_attr2 "bitmap.ctm"' 0x54,0x87
    gives 'ctm_attr2 "bitmap-tiles.ctm"' 0x54,0x87
    gives 'ctm_tiles8 "by-char.ctm"' 0,1,2,3,4,5
    gives 'ctm_tiles8sw "by-tile.ctm"' 0,3,1,4,2,5
    gives 'ctm_tiles16 word "by-tile.ctm"' 0,1,0x102,3,4,5
    for file in *.ctm; do gives "ctm_map8 \"$file\"" 1,0; done
    gives 'ctm_map16 word "by-tile.ctm"' 1,0x300
    for file in *.spd; do gives "spd_sprites rle \"$file\"" 0x40,1,61,0,0x40,0x8E,0; done
    gives 'spd_tiles "five.spd"' 7,8
    gives '"count.bin"' 1,2,3,4,5,6,7,9
    echo 'for (;;); }'
} >cases.c
exits 0 goldframe dump cases.c --frame 20
says out "Y{$((cases - 1))}N"

rejects() {
    printf 'const char data[] = {\n#embed %s\n};\nint main(void) { return data[0]; }\n' "$1" >bad.c
    refuses "bad.c:2: .*$2" dump bad.c --tick 0
}
head -c 30 plain.ctm >short.ctm
head -c 50 five.spd >short.spd
{ printf CTM; hex 05; tail -c +5 plain.ctm; } >early.ctm
{ head -c 20 plain.ctm; tail -c +22 plain.ctm; } >shifted.ctm
rejects 'ctm_chars "short.ctm"' 'short.ctm is cut short or damaged: it ends in its characters'
rejects 'spd_sprites "short.spd"' 'it ends in its sprites'
rejects 'ctm_chars "early.ctm"' 'has version 5; save it as version 8 or 9'
rejects 'ctm_map8 "shifted.ctm"' 'byte 34 does not begin its materials'
rejects 'ctm_chars "five.spd"' 'is not a CharPad file'
rejects 'spd_sprites "plain.ctm"' 'is not a SpritePad file'
rejects 'ctm_tiles8 "plain.ctm"' 'has no tiles'
rejects 'ctm_attr2 "by-char.ctm"' 'has no screen colours'
rejects 'zip "count.bin"' "cannot do 'zip'.*lzo, rle"
rejects 'lzo' 'ends with the name of a file'
rejects '"absent.bin"' 'cannot find absent.bin'
