# Our games' models against builds with one line changed. If lockstep passes a build, VICE must draw
# the same pictures for it as for the unchanged one. GOLDFRAME_MUTANTS lists the seeds.
. "$SOURCE_DIR/tests/support/lib.sh"
needs x64sc "$OPEN_ROMS" cl65
needs_translator
GAMES=(lantern blocks sokoban)
TICKS=200
VISIBLE_SEED=2
TORN_SEED=20

compile() {
    cl65 -t c64 -g "${flags[@]}" -I "$SOURCE_DIR/include" -I "$game" -c -o "$2" "$1"
}

# choose GAME: sets `flags` and `model`, a command line with COMMAND in the place of its command.
choose() {
    game=$1
    flags=(-Oirs --codesize 500)
    case $game in
    lantern) flags=(-O) model=(goldframe COMMAND lantern/lantern.c --compiler cc65) ;;
    blocks) model=(goldframe COMMAND blocks) ;;
    sokoban) model=("$BUILD_DIR/tests/starter/sokoban" COMMAND sokoban) ;;
    esac
    model+=(game.prg --input "$game/play.txt")
    [ -d "$game" ] || prepare
}

run() { "${model[@]/#COMMAND/$1}" --ticks $TICKS "${@:2}"; }

# Makes the game's folder, with its sources, objects, script, build and pictures.
prepare() {
    mkdir -p "$game/parts"
    case $game in
    lantern)
        cp "$SOURCE_DIR/examples/lantern/lantern.c" lantern
        cp "$SOURCE_DIR/examples/lantern/goldens/hunt.input" lantern/play.txt
        ;;
    blocks)
        cp "$SOURCE_DIR"/src/models/blocks/*.[ch] blocks
        "$BUILD_DIR/tests/blocks_play" pal 1 $TICKS >blocks/play.txt
        ;;
    sokoban)
        cp -r "$SOURCE_DIR"/assets/starter/src/* "$BUILD_DIR"/tests/starter/generated/sokoban-include/* sokoban
        cp "$SOURCE_DIR/assets/starter/goldens/solution.input" sokoban/play.txt
        ;;
    esac
    [ "$game" = lantern ] || cp "$SOURCE_DIR"/src/parts/{playfield,overlay}.c "$game/parts"
    rm -f "$game/model.c"
    for source in $(find "$game" -name '*.c'); do compile "$source" "${source%c}o"; done
    link
    cp game.prg "$game/usual.prg"
    for region in pal pal-6569; do film $region >"$game/$region.film"; done
    exits 0 run lockstep
}

objects() { find "$game" -name '*.o' | LC_ALL=C sort; }

# link [SOURCE]: writes game.prg, with mutant.o in the place of that source's object.
link() {
    cl65 -t c64 -Ln labels -o game.prg $(objects | sed "s|^${1:-}$|mutant.o|")
}

# film REGION: Lantern has no marks. Its ticks begin at the RTS of its wait, the last byte before main.
film() {
    local place=
    [ "$game" != lantern ] || place=$(printf %x $((0x$(awk '$3 == "._main" { print $2; exit }' labels) - 1)))
    "$BUILD_DIR/tests/film" game.prg "$game/play.txt" $TICKS "$1" $place
}

# mutate SEED: sets `source`. A change that does not build, or builds the same bytes, is drawn again.
mutate() {
    for attempt in $(seq 50); do
        source=$(awk -v seed="$1" -v attempt="$attempt" -f "$SOURCE_DIR/tests/vice/tools/mutate.awk" \
            $(LC_ALL=C ls "$game"/*.c))
        compile mutant.c mutant.o 2>/dev/null && link "${source%c}o" 2>/dev/null &&
            ! cmp -s game.prg "$game/usual.prg" && return
    done
    fail "seed $1 changes nothing"
}

# first_pixel REGION: where the film first differs from the unchanged build's after the boot, or
# else "the boot", or nothing.
first_pixel() {
    film "$1" >other.film || return
    { cmp -l "$game/$1.film" other.film || true; } | awk -v width=384 -v height=272 '
        { tick = int(($1 - 1) / (width * height)); found = "the boot" }
        tick > 0 { found = "tick " tick ", row " int(($1 - 1) / width) % height ", x " ($1 - 1) % width; exit }
        END { print found }'
}

# The later chip draws a grey dot for each store to a colour register. The 6569 does not, and is
# otherwise the same.
difference() {
    local old new
    old=$(first_pixel pal-6569) && new=$(first_pixel pal) || return
    case $old/$new in
    tick*) echo "$old" ;;
    */tick*) echo "grey dots" ;;
    /) echo nothing ;;
    *) echo "the boot" ;;
    esac
}

# Lockstep lets a build be slow, even so slow that it tears, unless it is told to keep up. Even
# then it cannot judge a row that the model tears too, so this plays on to meet others.
is_slower() {
    local TICKS=$((2 * TICKS))
    cp game.prg mutant.prg
    cp "$game/usual.prg" game.prg
    exits 0 run lockstep --keep-up
    cp mutant.prg game.prg
    ! run lockstep --keep-up >out && grep -q "^too slow" out
}

# sound_build DIFFERENCE: game.prg has no mutation, so it must pass, and yet it differs in that.
sound_build() {
    exits 0 run lockstep
    seen=$(difference)
    [[ $seen = "$1"* ]] || fail "a sound build of $game differs in $seen, not in $1"
}
# Some pixels prove no fault, since they move whenever the code's timing does: grey dots, the boot's
# picture, and cells whose stores race the beam.
choose blocks
printf '.code\n.res 5\n' >padding.s
ca65 -o padding.o padding.s
cl65 -t c64 -o game.prg padding.o $(objects)
sound_build "grey dots"
cp -r blocks plainer
(
    game=plainer flags=(-Or)
    for source in $(find plainer -name '*.c'); do compile "$source" "${source%c}o"; done
    link
)
sound_build tick
choose lantern
cl65 -t c64 -g -O -Cl -c -o mutant.o lantern/lantern.c
link lantern/lantern.o
sound_build "the boot"

caught=0 unseen=0 slow=0 same=0 shifted=0 missed=()
for seed in ${GOLDFRAME_MUTANTS:-1 2 3 20}; do
    choose "${GAMES[seed % ${#GAMES[@]}]}"
    mutate "$seed"
    status=0
    run lockstep >out 2>err || status=$?
    if [ $status = 1 ]; then
        verdict=$(grep -o '^differs at tick [0-9]*' out)
        seen=$(difference 2>err) || seen="a hang or a crash"
        verdict+="; VICE differs in $seen"
        # The oracle must be able to see a change too.
        [[ $seed != "$VISIBLE_SEED" || $seen = tick* ]] || fail "seed $seed differs in $seen"
        case $seen in
        nothing | *dots | *boot) unseen=$((unseen + 1)) ;;
        *) caught=$((caught + 1)) ;;
        esac
    elif [ $status != 0 ]; then
        says err "did not reach"
        exits 1 film pal
        verdict="hangs"
        caught=$((caught + 1))
    else
        seen=$(difference)
        verdict="passes; VICE differs in $seen"
        case $verdict in
        *nothing) same=$((same + 1)) ;;
        *dots | *boot) shifted=$((shifted + 1)) ;;
        *)
            if is_slower; then
                verdict+="; --keep-up fails it"
                slow=$((slow + 1))
            else
                missed+=("$seed")
            fi
            ;;
        esac
    fi
    [[ $seed != "$TORN_SEED" || $verdict = *keep-up* ]] || fail "seed $seed $verdict"
    echo "$seed $verdict: $source: $(diff "$source" mutant.c | tr -s ' \n' ' ' || true)"
done
echo "change the pictures: $caught caught, $slow only slower, ${#missed[@]} missed"
echo "do not: $unseen caught all the same, $same with the same pictures, $shifted only shifted in time"
[ ${#missed[@]} = 0 ] || fail "these seeds change a pixel, and pass: ${missed[*]}"
