# Pictures in other sizes, framings and palettes than VICE's, and the advice that verify gives.
source "$SOURCE_DIR/tests/support/lib.sh"
needs convert "$OPEN_ROMS/chargen"
F=$REFERENCE/faults
BLACK=$REFERENCE/overlay/pal-654-open.png # its border is the colour of its background
packed() { tr -d ' \n' <out >packed; says packed "$1"; }
advice() { cat out err | grep -oE -m1 -- "--$1 [a-z0-9][a-z0-9.,-]*" | head -n 1; }

# Hoxs64's and VirtualC64's sizes.
for case in 376x270:28:28 383x270:32:29; do
    IFS=: read -r size x y <<<"$case"
    exits 0 goldframe verify blocks "$F/blocks-300-$size.png" --tick 300
    says out "Display window: at x $x, y $y, where the border ends"
    exits 0 goldframe verify blocks "$F/blocks-300-$size.png" --json
    packed "\"window\":\{\"x\":$x,\"y\":$y,\"placed_by\":\"border\"\}"
    convert "$F/blocks-300-$size.png" -fill black -draw "point 1,269" wrong.png
    exits 1 goldframe verify blocks wrong.png --tick 300 --diff diff.png
    says out "^1 pixel in all; the first in the border, at x 1, y 269"
done

# In one of VICE's sizes the window has its place, even where no border shows it.
for tick in "" --tick=300; do
    exits 1 goldframe verify blocks "$F/blocks-300-one-line-low.png" $tick
    says out "Diagnosis: shifted. .*, but one line low\."
    exits 0 goldframe verify blocks "$F/blocks-300-one-line-low.png" $tick $(advice window)
done
convert "$BLACK" -roll +0+1 low.png
exits 1 goldframe verify overlay low.png
says out "shifted. The capture shows tick 654, but one line low\."
convert "$BLACK" -roll -3-8 -sample 200% moved.png
exits 1 goldframe verify overlay moved.png --tick 654 --json
packed '"diagnosis":\["shifted"\].*"diagnosed_shift":\{"x":-3,"y":-8\}'
exits 1 goldframe verify overlay moved.png --tick 654
says out "8 lines high and 3 pixels to the left"
exits 0 goldframe verify overlay moved.png --tick 654 $(advice window)

# In any size, a border that shows holds the window, so a wrong fine scroll is a difference.
convert "$F/blocks-300-376x270.png" \( +clone -crop 320x199+28+28 +repage \) -geometry +28+29 -composite scrolled.png
exits 1 goldframe verify blocks scrolled.png --tick 300
says out "Diagnosis: scrolled. .* inside the border, but one line low\."

# Each tick of a scroller is another one shifted, which explains a shift but not a few wrong pixels.
goldframe dump tilemap --tick 30 -o scroller.png
convert scroller.png -roll +0+1 scroller-low.png
exits 1 goldframe verify tilemap scroller-low.png --tick 0..60
says out "Diagnosis: scrolled. .*one line low"
convert scroller.png \( +clone -crop 6x4+100+180 +repage \) -geometry +100+10 -composite scroller-spot.png
exits 1 goldframe verify tilemap scroller-spot.png --tick 0..60 --json
packed '"diagnosis":\[\]'
packed '"tick":30,'

# Without either, the place is assumed, and --window makes it strict.
convert low.png -crop 376x270+4+1 +repage low-cropped.png
exits 0 goldframe verify overlay low-cropped.png
says out "Display window: at x 28, y 35, assumed"
says out "Not compared: .*where the picture lies on the screen"
exits 0 goldframe verify overlay low-cropped.png --json
packed '"placed_by":"model"'
exits 1 goldframe verify overlay low-cropped.png --window 28,34
says out "one line low"
refuses "from 0,0 to 56,70" verify overlay low-cropped.png --window 57,0
refuses "is not X,Y" verify overlay low-cropped.png --window 28
refuses "for a screenshot" verify overlay "$REFERENCE/overlay/pal-654.vsf" --window 0,0

# A whole monitor. What lies beyond the raster is no part of the screen, and must be plain.
convert "$F/blocks-300-383x270.png" -sample 400%x300% -background black -gravity center -extent 2560x1080 wide.png
exits 0 goldframe verify blocks wide.png --tick 300
says out "Scale: 4 across, 3 down"
says out "Not compared: .*plain margin"
convert "$BLACK" -background black -extent 600x400-150-100 -fill white -draw "point 30,200" speck.png
refuses "something at x 30, y 200, which is outside" verify overlay speck.png --tick 654

# Palettes.
exits 0 goldframe verify blocks "$F/blocks-300-colodore-com.png" --tick 300
for flag in "$(advice palette)" "--palette colodore"; do
    exits 0 goldframe verify blocks "$F/blocks-300-colodore-com.png" --tick 300 $flag
    says out "Palette: colodore.com\.$"
done
refuses "not those of the palette frodo" verify blocks "$F/blocks-300-colodore-com.png" --palette frodo
exits 0 goldframe verify blocks "$F/blocks-300-colodore-com.png" $(advice palette)
for palette in ultimate ultimate.stream lemon64 the64 palette_6569R1_v1r palette_6569R5_v1r \
    palette_8565R2_v1r palette_C64_{amber,cyan,green}; do
    goldframe dump blocks --tick 300 --palette $palette -o own.png
    exits 0 goldframe verify blocks own.png --tick 300
    exits 0 goldframe verify blocks own.png --tick 300 $(grep -oE -- "--palette [^ ]+" out)
    lacks out inferred
done

# Scanlines, whatever the scale, the darkness and the size.
refuses "scanlines of a CRT filter" verify blocks "$F/blocks-300-scanlines.png" --tick 300
for case in 2:black 3:gray50 4:gray85; do
    convert -size 1x${case%:*} xc:white -fill ${case#*:} -draw "point 0,1" line.png
    for picture in "$BLACK" "$F/blocks-300-376x270.png"; do
        convert "$picture" -sample ${case%:*}00% \( +clone -tile line.png -draw "color 0,0 reset" \) \
            -compose multiply -composite lines.png
        refuses "scanlines of a CRT filter" show lines.png
    done
done

# show reads the same text wherever the window is, and says when it had to assume the place.
goldframe show "$F/blocks-300-colodore-com.png" | grep '|' >expected.txt
goldframe show wide.png | grep '|' | cmp - expected.txt
goldframe show "$BLACK" | grep '|' >expected.txt
exits 0 goldframe show low-cropped.png
says err "Display window: assumed at x 28, y 35"
grep '|' out | cmp - expected.txt
exits 0 goldframe show low-cropped.png --window 28,35
lacks err assumed
grep '|' out | cmp - expected.txt

# check takes a window that the border shows, and assumes none.
goldframe expect blocks --tick 300 -o expect.json
goldframe dump blocks --tick 300 --region ntsc -o ntsc.png
convert ntsc.png -background "$(convert ntsc.png -format '%[pixel:p{0,0}]' info:)" -extent 400x250-9-2 -sample 200% ntsc.bmp
goldframe dump blocks --tick 300 --borders full -o pal.png
convert pal.png -crop 403x284+2+3 +repage pal.gif
exits 0 goldframe check expect.json pal.gif ntsc.bmp
refuses "given as both" check expect.json pal.gif pal.gif
refuses "given as the PAL picture" check expect.json ntsc.bmp pal.gif
refuses "nothing tells where the display window is" check expect.json low-cropped.png ntsc.png
