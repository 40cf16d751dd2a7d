# Fresh captures from the installed VICE, of a program that puts up one of the overlay's screens.
source "$SOURCE_DIR/tests/support/lib.sh"
needs x64sc x64 cl65 "$OPEN_ROMS/chargen" /usr/share/vice/C64/colodore.vpl

build() {
    cp "$SOURCE_DIR/tests/capture/screen.s" .
    cl65 -t c64 -C c64-asm.cfg screen.s -o screen.prg
}

# capture EMULATOR MODEL FLAG...: leaves shot.png.
capture() {
    local emulator=$1 model=$2
    shift 2
    rm -f shot.png shot.vsf
    "$emulator" -default -console -silent ${model:+-model "$model"} -kernal "$OPEN_ROMS/kernal" \
        -basic "$OPEN_ROMS/basic" -chargen "$OPEN_ROMS/chargen" -drive8type 0 -warp +sound \
        -sounddev dummy +autostart-delay-random -autostartprgmode 1 -limitcycles 3250000 \
        "$@" -exitscreenshot shot.png -autostart screen.prg >vice.log 2>&1 </dev/null || true
    [ -e shot.png ] || fail "$emulator: $(tail vice.log)"
}

goldframe dump overlay --tick 2000 -o screen.bin
build
palettes=0
for file in /usr/share/vice/C64/*.vpl; do
    capture x64sc "" -VICIIextpal -VICIIpalette "$(basename "$file" .vpl)"
    exits 0 goldframe verify overlay shot.png
    says out "^MATCH.* tick 2000 .*inferred"
    exits 0 goldframe verify overlay shot.png --palette "$file" --tick 2000
    lacks out inferred
    palettes=$((palettes + 1))
done
[ $palettes -ge 19 ] || fail "only $palettes palettes"

printf 'trace store cfff\ncommand 1 "dump \\"shot.vsf\\""\n' >monitor.txt
for case in pal-6569:pal:1:full ntsc:ntsc:2:debug ntsc:ntsc:3:none pal-n:drean:1:full \
    ntsc-8562:newntsc:0:normal ntsc-old:oldntsc:0:normal; do
    IFS=: read -r region model borders view <<<"$case"
    goldframe dump overlay --tick 700 --region "$region" -o screen.bin
    build
    capture x64sc "$model" -VICIIborders "$borders" -moncommands monitor.txt
    exits 0 goldframe verify overlay shot.png
    says out "tick 700 \($region\)"
    says out "Borders: $view"
    exits 0 goldframe verify overlay shot.vsf
    says out "tick 700 \($region\)"
    lacks out "drawn picture"
done
# x64 saves its timing, but not its chip.
for case in pal:pal:pal-6569 ntsc:ntsc:ntsc-8562 ntsc-old:oldntsc:ntsc-old pal-n:drean:pal-n; do
    IFS=: read -r region model variant <<<"$case"
    goldframe dump overlay --tick 700 --region "$region" -o screen.bin
    build
    capture x64 "$model" -moncommands monitor.txt
    exits 0 goldframe verify overlay shot.vsf
    says out "tick 700 \($region\)"
    says out "Not compared: .*drawn picture"
    exits 0 goldframe verify overlay shot.vsf --region "$variant"
done
refuses "of region pal-n, not ntsc" verify overlay shot.vsf --region ntsc

# A wrong colour, in a palette that was not named: the O pieces light green instead of yellow.
goldframe dump overlay --tick 2000 --region ntsc -o right.bin
{ head -c 1000 right.bin; tail -c 1000 right.bin | tr '\7' '\15'; } >screen.bin
build
capture x64sc ntsc -VICIIextpal -VICIIpalette ptoing
exits 1 goldframe verify overlay shot.png --tick 2000
says out "in yellow, found .* in light green"
