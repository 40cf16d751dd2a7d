# Captures as other programs save them again, and files that are no capture.
source "$SOURCE_DIR/tests/support/lib.sh"
needs convert "$OPEN_ROMS/chargen"
R=$REFERENCE/overlay
SHOT=$R/pal-654-open.png

passes() {
    convert "$SHOT" "$@"
    exits 0 goldframe verify overlay saved.png --tick 654
}
passes PNG24:saved.png
passes PNG48:saved.png
passes PNG64:saved.png
passes PNG8:saved.png
passes -interlace PNG PNG32:saved.png
for format in BMP BMP3 GIF GIF87; do
    passes -compress none $format:saved.png
done
passes -type TrueColor BMP3:saved.png
passes -type TrueColorAlpha BMP:saved.png
passes -interlace GIF GIF:saved.png
passes -crop 380x270+2+1 +repage saved.png
passes -sample 200%x100% saved.png
says out "Borders: normal. Scale: 2 across, 1 down"
passes -set gamma 0.7 PNG24:saved.png
passes -crop 320x200+32+35 +repage saved.png
passes -background black -extent 504x312-104-16 saved.png
says out "Borders: debug"
passes -sample 300% saved.png
says out "Scale: 3"
convert saved.png -fill white -draw "point 4,4" saved.png
exits 1 goldframe verify overlay saved.png --tick 654

# Another monitor's colours, which are no palette's that goldframe knows.
convert "$REFERENCE/scenes/text-pal.png" -modulate 88,75 -gamma 1.1 PNG24:saved.png
exits 1 goldframe verify overlay saved.png --tick 654
says out "inferred; the colours are most like"
# With only eight of them, that monitor's white could as well be light grey.
convert "$SHOT" -modulate 88,75 -gamma 1.1 PNG24:saved.png
refuses "more than one way, and tick 654 matches under only one" verify overlay saved.png --tick 654

is_refused() {
    local cause=$1
    shift
    convert "$SHOT" "$@"
    refuses "bad\....: .*$cause" verify overlay bad.* --tick 654
    rm bad.*
}
is_refused JPEG bad.jpg
is_refused JPEG JPEG:bad.png
is_refused "not a PNG, BMP, GIF" bad.tif
SHOT=$REFERENCE/faults/blocks-300-scanlines.png is_refused "compressed BMP" -type Palette -compress RLE bad.bmp
is_refused "cropped .* 380 x 199" -crop 380x199+2+35 +repage bad.png
is_refused "shrunk" -sample 50% bad.png
for scale in 125% 150% 250% 200%x240% 280%x300%; do
    is_refused "no whole factor" -sample $scale bad.png
    SHOT=$REFERENCE/faults/blocks-300-376x270.png is_refused "no whole factor" -sample $scale bad.png
done
is_refused blurred -blur 0x1 bad.png
is_refused blurred -blur 0x0.4 bad.png
is_refused blurred -filter triangle -resize 200% bad.png
is_refused blurred -morphology convolve "2x1:0.5,0.5" bad.png
is_refused "blurred or shifted" -sample 200% -roll +1+0 bad.png
is_refused transparent -transparent black bad.png
SHOT=$R/pal-99-open.png is_refused blurred -morphology convolve "2x1:0.5,0.5" bad.png
convert "$SHOT" lossy.jpg
SHOT=lossy.jpg is_refused blurred bad.png
convert -size 9000x1 xc:black wide.png
refuses "limit of 8192" verify overlay wide.png

head -c 900 "$SHOT" >cut.png
head -c 100000 "$R/pal-654.vsf" >cut.vsf
head -c 999 "$R/pal-654-screen.bin" >cut.bin
: >empty
refuses "cut.png: a damaged PNG" verify overlay cut.png
{ head -c 200 "$SHOT"; echo -n '?'; tail -c +202 "$SHOT"; } >flipped.png
refuses "flipped.png: a damaged PNG: .*checksum" verify overlay flipped.png
for format in bmp gif; do
    convert "$SHOT" -compress none whole.$format
    head -c -20 whole.$format >cut.$format
    refuses "cut.$format: .*cut short" verify overlay cut.$format
done
refuses "cut.vsf: byte [0-9]+: .*cut short" verify overlay cut.vsf
refuses "cut.bin: .*999 bytes" verify overlay cut.bin
refuses "empty: the file is empty" show empty
refuses "missing.png" verify overlay missing.png
refuses "screen's dump first" verify overlay "$R"/pal-654-{colour,screen}.prg
refuses "saved from .0400" verify overlay "$R"/pal-654-screen.prg "$R"/pal-654-screen.prg
refuses "one capture at a time" verify overlay "$SHOT" "$SHOT"
refuses "size of region ntsc" verify overlay "$R/ntsc-281-open.png" --region pal
refuses "of region pal, not ntsc" verify overlay "$R/pal-654.vsf" --region ntsc
refuses "limit" verify overlay "$SHOT" --tick 100000001
cp "$SHOT" mine.png
refuses "would replace the capture" verify overlay mine.png --diff ./mine.png
cmp "$SHOT" mine.png

goldframe dump overlay --tick 5 -o golden.txt
head -n 40 golden.txt >cut.txt
sed '1s/1$/2/' golden.txt >newer.txt
sed 's/^03 | /03 |/' golden.txt >narrow.txt
refuses "cut.txt: line 40: .*cut short" verify overlay cut.txt
refuses "newer.txt: line 1: .*version" verify overlay newer.txt
refuses "narrow.txt: line 12: .*fewer than 40" verify overlay narrow.txt

# Other machines.
for model in structris tilemap; do
    for format in png txt; do
        goldframe dump $model --tick 30 -o $model.$format
        exits 0 goldframe verify $model $model.$format --tick 0..40 --diff diff.png
    done
    goldframe show $model.txt | cmp - $model.txt
    refuses "snapshot is no capture of the" verify $model "$R/pal-654.vsf"
    refuses "only captures of the" verify $model "$R/pal-654-screen.bin"
    refuses "of machine 'c64'" verify $model golden.txt
    refuses "has its own" verify $model $model.png --palette colodore
done
