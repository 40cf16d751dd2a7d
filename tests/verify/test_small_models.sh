# Screens that tell little: one letter, mostly blocks, or dots that the model cannot place.
source "$SOURCE_DIR/tests/support/lib.sh"
needs convert
goldframe() { "$BUILD_DIR/tests/small_models" "$@"; }
F=$REFERENCE/faults

# One letter is too few to recognise a font by, but enough to prefer one.
exits 1 goldframe verify hud "$F/hud-no-sprite.png" --tick 3
says out "^MISMATCH: .* in 504 border pixels$"
says out "^Font: built-in"
if [ -e "$OPEN_ROMS/chargen" ]; then
    goldframe dump hud --tick 3 --chargen "$OPEN_ROMS/chargen" -o hud.png
    convert hud.png -fill white -draw "point 0,0" hud.png
    exits 1 goldframe verify hud hud.png --tick 3
    says out "^MISMATCH: .* in 1 border pixel$"
fi

goldframe dump snow --tick 1 -o snow.png
exits 0 goldframe show snow.png
says err "^Background: black, .*--background"
says out "^00 \|ABCDE  "
says out "^03 \|████"
for white in white WHITE 1; do
    exits 0 goldframe show snow.png --background $white
    says err "^Background: white\.$"
    says out "^03 \|    "
done
refuses "'pink' is not a colour" show snow.png --background pink
exits 0 goldframe show snow.png --background light-blue
says err "^Background: light blue"
refuses "--background is for a screenshot" show "$REFERENCE/overlay/pal-654.vsf" --background 0

# VICE's picture of `dots` has Commodore's letters in its last nine rows. These get ours.
goldframe dump dots --tick 5 --region ntsc-8562 -o ours.png
convert "$F/dots-8562.png" \( ours.png -crop 320x72+32+151 \) -flatten dots.png
exits 0 goldframe verify dots dots.png --tick 5
says out "^MATCH: .*\(ntsc-8562\)"
says out "Not compared: .*grey dots"
exits 0 goldframe verify dots ours.png --tick 5
lacks out "grey dots"
exits 1 goldframe verify dot dots.png --tick 5
says out "in 39 border pixels"
# A dot starts a cycle, and shows only on the colour that was written.
for point in 97,1 32,23; do
    convert dots.png -fill '#cdcdcd' -draw "point $point" wrong.png
    exits 1 goldframe verify dots wrong.png --tick 5
done
